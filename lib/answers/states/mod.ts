/** The charts of a whole game, which a notebook calls `wholeGames`. */
import { solveGame } from "../../engines/states/solve.ts";
import { pig } from "../../games/whole/pig.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as maps from "./maps.ts";

HEADINGS.set("pig", {
  heading: "Pig",
  line: "Roll a die to add to your turn's points, or hold to bank them. A 1 loses them.",
  alsoLists: ["pig-to-10", "pig-to-100"],
});

const example = (): Parameters<
  typeof maps.valueHeatmap
> => [solveGame(pig({ goal: 6 })), { x: "mine", y: "turn" }];

export const valueHeatmap: typeof maps.valueHeatmap = listed(maps.valueHeatmap, 2, example);
export const moveHeatmap: typeof maps.moveHeatmap = listed(maps.moveHeatmap, 2, example);
