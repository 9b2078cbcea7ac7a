/** The charts of a whole game, which a notebook calls `wholeGames`. */
import { type SolvedGame, solveGame } from "../../engines/states/solve.ts";
import { pig } from "../../games/whole/pig.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

HEADINGS.set("pig", {
  heading: "Pig",
  line: "Roll a die to add to your turn's points, or hold to bank them. A 1 loses them.",
  alsoLists: ["pig-to-10", "pig-to-25", "pig-to-100"],
});

const solved = (): SolvedGame => solveGame(pig({ goal: 6 }));

export const wholeGames: typeof exhibits = listed(exhibits, {
  valueHeatmap: [2, () => [solved(), { x: "mine", y: "turn" }]],
  moveHeatmap: [2, () => [solved(), { x: "mine", y: "turn" }]],
  tallyChart: [1, () => [solved().tally(() => true)]],
});
