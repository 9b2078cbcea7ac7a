/** The charts and tables of Sutda, which a notebook calls `sutda`. */
import { listed } from "../subject.ts";
import { sutdaBetting } from "./betting.ts";
import * as exhibits from "./exhibits.ts";

const seen = { seen: "3" };
const table = { ...seen, opponents: 2 };
const betting = (): [ReturnType<typeof sutdaBetting>] => [sutdaBetting({ cap: 1, accuracy: 0.1 })];

export const sutda: typeof exhibits = listed(exhibits, {
  handTable: [2, () => ["4 5"]],
  handChart: [2, () => ["4 5", table]],
  rivalsTable: [2, () => ["1 2", seen]],
  cardHeatmap: [1, () => [table]],
  rankChart: [1, () => [table]],
  cardEffectChart: [1, () => [seen]],
  opponentsHeatmap: [1, () => [table]],
  oddsChart: [1, () => [table]],
  favouritesTable: [1, () => [table]],
  frequencyChart: [1, () => [seen]],
  specialHandsChart: [2, () => [[1]]],
  thirdCardChart: [1, () => []],
  surprisesTable: [2, () => []],
  shownHeatmap: [1, () => []],
  actionHeatmaps: [2, betting],
  actionChart: [2, betting],
});
