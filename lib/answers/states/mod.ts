/** The charts of a whole game, which a notebook calls `wholeGames`. */
import type { SolvedGame } from "../../engines/states/solve.ts";
import { liarsDice } from "../../games/whole/liars_dice.ts";
import { pig } from "../../games/whole/pig.ts";
import { solveGame } from "../../games/whole_games.ts";
import { listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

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
