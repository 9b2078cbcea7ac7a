/** The charts and tables of any reroll game, dice poker included. */
import type { Chart } from "../answers/charts/chart.ts";
import * as summaries from "../answers/reroll/charts.ts";
import * as maps from "../answers/reroll/deal_maps.ts";
import {
  type AnyStrategy,
  type AnyTable,
  categoriesTable,
  type DealGrid,
  dealGrid,
  matchupRows,
} from "../answers/reroll/every_deal.ts";
import { adviceTable, type AnyOdds, checkOdds } from "../answers/reroll/position.ts";
import { gameSubject, subjectOf } from "../answers/reroll/subject.ts";
import type { Table } from "../answers/table.ts";
import { checkInteger, checkOptions } from "../common/checks.ts";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { progressOf, type ProgressOptions, stepOf } from "../common/progress.ts";
import type { GameAlone } from "../engines/reroll/alone.ts";
import { gameFairness } from "../engines/reroll/fairness.ts";
import { checkGame, type Game } from "../engines/reroll/game.ts";
import { Lattice } from "../engines/reroll/lattice.ts";
import { isRecord } from "../exact/values.ts";
import { checkList, takesNoOptions } from "./arguments.ts";
import { checkStrategy, unlessUsual } from "./variants.ts";

/** More than this leave no room for their names. */
const MAX_CATEGORIES = 12;
const USUAL_REROLLS = ["no rerolls", "contest rules", "2 rerolls", "3 rerolls"];
const USUAL_STRAIGHTS = ["contest rules", "straight above full house", "no straights"];

/** The categories from the top down. */
export function categoryTable(game: Game, ...extra: unknown[]): Table {
  takesNoOptions("categoryTable", extra);
  const checked = checkGame(game);
  return categoriesTable(new Lattice(checked), gameSubject(checked.rules));
}

/** The best keeps of the player whom `odds` advises. */
export function keepsTable(odds: AnyOdds, shown: number = 5): Table {
  checkInteger("the rows shown", shown, 0, Infinity);
  return adviceTable(checkOdds(odds), subjectOf(odds), shown);
}

/** Every keep in one position, best first. */
export function keepsChart(odds: AnyOdds, ...extra: unknown[]): Chart {
  takesNoOptions("keepsChart", extra);
  return summaries.keepsChart(checkOdds(odds), subjectOf(odds));
}

/** A's payoff in every deal. Pointing at a deal shows its hands, its chance and A's best keep. */
export function winHeatmap(strategy: AnyStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("winHeatmap", extra);
  return maps.winHeatmap(playGrid(strategy));
}

/** The heatmaps of several sets of rules, side by side. */
export function winHeatmaps(strategies: readonly AnyStrategy[], ...extra: unknown[]): Chart {
  takesNoOptions("winHeatmaps", extra);
  const subjects = checkList("the strategies", strategies).map(checkStrategy);
  const grids = strategies.map((each, i) =>
    dealGrid(each, subjects[i]!, (a, b) => ({ payoff: each.at(a, b) }))
  );
  return maps.winHeatmaps(grids, unlessUsual(subjects, USUAL_REROLLS));
}

/** How many dice A rerolls in each deal. */
export function rerollMap(strategy: AnyStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("rerollMap", extra);
  return maps.rerollMap(playGrid(strategy));
}

/** The deals of a simultaneous game in which the players must mix their keeps. */
export function mixMap(strategy: AnyStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("mixMap", extra);
  const subject = checkStrategy(strategy);
  const { mix } = strategy;
  if (!mix) throw new InputError(`mixMap is for a simultaneous game, found ${subject.order}`);
  return maps.mixMap(dealGrid(strategy, subject, (a, b) => ({ mix: mix(a, b) })));
}

/** The deals in which A's best keep under each of `variants` differs from that under `base`. */
export function keepChangeMap(
  base: AnyStrategy,
  variants: readonly AnyStrategy[],
  ...extra: unknown[]
): Chart {
  takesNoOptions("keepChangeMap", extra);
  const subjects = [base, ...checkList("the variants", variants)].map(checkStrategy);
  const grids = variants.map((variant, i) =>
    dealGrid(
      base,
      subjects[i + 1]!,
      (a, b) => ({ keepBefore: base.keep(a, b), keepAfter: variant.keep(a, b) }),
    )
  );
  return maps.keepChangeMap(subjects[0]!, grids, unlessUsual(subjects, USUAL_STRAIGHTS));
}

/** A's payoff by the categories of the two opening hands. */
export function categoryHeatmap(table: AnyTable, ...extra: unknown[]): Chart {
  takesNoOptions("categoryHeatmap", extra);
  if (typeof table?.overall !== "function") {
    throw new InputError(
      `expected the result of dicePokerTable or gameTable, found ${describe(table)}`,
    );
  }
  checkInteger(
    "the number of the game's categories",
    new Set(table.categories).size,
    1,
    MAX_CATEGORIES,
  );
  return summaries.categoryHeatmap(matchupRows(table), subjectOf(table));
}

/** How often each player rerolls how many dice. */
export function rerollChart(strategy: AnyStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("rerollChart", extra);
  const subject = checkStrategy(strategy);
  return summaries.rerollChart(strategy.rerolls, subject);
}

/** The same, for each category of opening hand. */
export function rerollsByCategory(strategy: AnyStrategy, ...extra: unknown[]): Chart {
  takesNoOptions("rerollsByCategory", extra);
  const subject = checkStrategy(strategy);
  return summaries.rerollsByCategory(strategy.rerolls, subject);
}

/** How often one player alone ends on each score. */
export function scoresChart(alone: GameAlone, ...extra: unknown[]): Chart {
  takesNoOptions("scoresChart", extra);
  if (Array.isArray(alone?.distribution)) return summaries.scoresChart(alone);
  throw new InputError(`expected the result of gameAlone, found ${describe(alone)}`);
}

/** Each seat's payoff before any roll, in each of some games, by the names given to them. */
export function seatsChart(
  games: Readonly<Record<string, Game>>,
  options: { players?: number } & ProgressOptions = {},
): Chart {
  checkOptions(options, ["players", "onProgress"]);
  if (!isRecord(games) || typeof games.score === "function") {
    throw new InputError(
      'seatsChart takes an object of name to game, such as { "As played": game }',
    );
  }
  const named = checkList("the games", Object.entries(games));
  const solved = named.map(([name, game], i) => {
    const onProgress = stepOf(progressOf(options), i, named.length);
    return [name, gameFairness(game, { ...options, onProgress })] as const;
  });
  const sizes = (options.players ?? 2) > 2 ? [`${options.players} players`] : [];
  return summaries.seatsChart(solved, [...sizes, ...Object.keys(games)]);
}

function playGrid(strategy: AnyStrategy): DealGrid<maps.Play> {
  const subject = checkStrategy(strategy);
  return dealGrid(
    strategy,
    subject,
    (a, b) => ({ payoff: strategy.at(a, b), keep: strategy.keep(a, b) }),
  );
}
