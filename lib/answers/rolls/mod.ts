/** The charts of any roll, which a notebook calls `rolls`. */
import { listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

const settings = { dice: [2, 3], target: [5, 6] };

export const rolls: typeof exhibits = listed(exhibits, {
  distributionChart: [1, () => ["40d20"]],
  atLeastChart: [1, () => [["d4!", "2d6"]]],
  sweep: [3, () => [{ dice: [1, 2, 3] }, ({ dice }) => Number(dice) * 3.5]],
  chanceHeatmap: [3, () => [settings, ({ dice, target }) => `(${dice}d6!)>=${target}`]],
});
