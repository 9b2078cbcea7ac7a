/** Dice poker has the charts of any reroll game, and these. A notebook calls them `poker`. */
import { dicePokerStrategy } from "../../games/dice_poker/solvers.ts";
import { games } from "../reroll/mod.ts";
import { listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

const rules = { sides: 4 };

const own: typeof exhibits = listed(exhibits, {
  categoryTable: [1, () => [rules]],
  firstMoveTable: [1, () => [[rules]]],
  fairnessByRerolls: [1, () => [{ ...rules, ties: "split" }]],
  fairnessBySides: [1, () => [{ rerolls: 0, ties: "split" }]],
  seatingChart: [2, () => [["11234", "22344"], rules]],
  ruleOfThumbTable: [1, () => [rules]],
  skillChart: [1, () => [rules]],
  mistakesTable: [2, () => [dicePokerStrategy(rules)]],
  bettingMap: [2, () => [dicePokerStrategy(rules)]],
});

export const poker: Omit<typeof games, keyof typeof own> & typeof own = { ...games, ...own };
