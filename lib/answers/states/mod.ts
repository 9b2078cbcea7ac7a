/** The charts of a whole game, which a notebook calls `wholeGames`. */
import type { SolvedGame } from "../../engines/states/solve.ts";
import { liarsDice } from "../../games/whole/liars_dice.ts";
import { pig } from "../../games/whole/pig.ts";
import { solveGame } from "../../games/whole_games.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

HEADINGS.set("pig", {
  heading: "Pig",
  line: "Roll a die to add to your turn's points, or hold to bank them. A 1 loses them.",
  alsoLists: ["pig-to-10", "pig-to-25", "pig-to-100"],
});

HEADINGS.set("secrets", {
  heading: "Secrets",
  line: "Moves that are made at once, and hands that the others cannot see.",
  alsoLists: ["guess-the-hand", "kuhn-poker", "liars-dice-1d6-against-1d6-6-wild", "higher-die"],
});

const solved = (): SolvedGame => solveGame(pig({ goal: 6 }));

export const wholeGames: typeof exhibits = listed(exhibits, {
  valueHeatmap: [2, () => [solved(), { x: "mine", y: "turn" }]],
  moveHeatmap: [2, () => [solved(), { x: "mine", y: "turn" }]],
  strategyHeatmap: [
    2,
    () => [solveGame(liarsDice({ sides: 2 })), { x: "dice", where: { bids: [] } }],
  ],
  tallyChart: [1, () => [solved().tally(() => true)]],
});
