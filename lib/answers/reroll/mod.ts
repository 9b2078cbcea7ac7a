/** The charts and tables of any reroll game, which a notebook calls `games`. */
import { gameAlone } from "../../engines/reroll/alone.ts";
import { type GameOdds, gameOdds } from "../../engines/reroll/odds.ts";
import { type GameStrategy, gameStrategy } from "../../engines/reroll/table.ts";
import { GAMES } from "../../games/named.ts";
import { listed } from "../subject.ts";
import * as exhibits from "./exhibits.ts";

const game = { ...GAMES["dice-poker"], dice: 3, order: "simultaneous" } as const;
const odds = (): [GameOdds] => [gameOdds(game, ["123", "456"])];
const solved = (): [GameStrategy] => [gameStrategy(game)];

export const games: typeof exhibits = listed(exhibits, {
  categoryTable: [1, () => [game]],
  keepsTable: [2, odds],
  keepsChart: [1, odds],
  winHeatmap: [1, solved],
  winHeatmaps: [1, () => [solved()]],
  categoryHeatmap: [1, solved],
  rerollMap: [1, solved],
  rerollChart: [1, solved],
  rerollsByCategory: [1, solved],
  keepChangeMap: [2, () => [...solved(), [gameStrategy({ ...game, order: "open" })]]],
  mixMap: [1, solved],
  scoresChart: [1, () => [gameAlone(GAMES.chicago)]],
  seatsChart: [2, () => [{ Three: game }]],
});
