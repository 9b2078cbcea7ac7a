/**
 * The `oddsbook` command. Importing this runs it.
 *
 * @module
 */
import { addCompare } from "./compare.ts";
import { addDicePoker } from "./dice_poker.ts";
import { addExport } from "./export.ts";
import { addGame } from "./game.ts";
import { addJudge } from "./judge.ts";
import { addLab } from "./lab.ts";
import { addNew } from "./new.ts";
import { addLanguage, runCommand } from "./program.ts";
import { addRoll } from "./roll.ts";
import { addSutda } from "./sutda.ts";
import { addSutdaBetting } from "./sutda_betting.ts";
import { addTeamDice } from "./team_dice.ts";

await runCommand("oddsbook", (program) => {
  program.description("Exact odds and best play for dice and card showdowns.");
  addJudge(program);
  addDicePoker(program);
  addGame(program);
  addSutda(program);
  addSutdaBetting(program);
  addTeamDice(program);
  addRoll(program);
  addCompare(program);
  addNew(program);
  addLab(program);
  addLanguage(program);
  addExport(program);
});
