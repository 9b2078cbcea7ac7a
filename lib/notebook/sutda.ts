/** The charts and tables of Sutda, each solved and drawn in one call. */
import type { Chart } from "../answers/charts/chart.ts";
import { variantName, variantTitle } from "../answers/names.ts";
import * as bars from "../answers/sutda/bars.ts";
import * as bettingCharts from "../answers/sutda/betting_charts.ts";
import { oddsTable } from "../answers/sutda/hand.ts";
import * as heatmaps from "../answers/sutda/heatmaps.ts";
import {
  byName,
  byOpponents,
  type CardEffectRow,
  cardEffectRows,
  frequencyRows,
  handRow,
  type RankRow,
  rankRows,
  type RivalRow,
  rivalRows,
  type SpecialRow,
  specialRows,
  weakestFavourite,
} from "../answers/sutda/rows.ts";
import {
  chartName,
  describeSetting,
  describeTable,
  tableChanges,
} from "../answers/sutda/setting.ts";
import type { Table } from "../answers/table.ts";
import { checkChoice, checkInteger, checkKeys, checkOptions, counted } from "../common/checks.ts";
import { InputError } from "../common/input_error.ts";
import type { BettingRow } from "../engines/betting/advice.ts";
import type { BettingPlan } from "../engines/betting/solve.ts";
import { actionsByHand, settingOf } from "../games/sutda/betting.ts";
import { cardText, listCards, readCard, type SutdaCard } from "../games/sutda/cards.ts";
import { sutdaOdds, sutdaTable } from "../games/sutda/odds.ts";
import {
  resolveSetting,
  rivalHands,
  type Setting,
  SUTDA_DEFAULTS,
  type SutdaOptions,
} from "../games/sutda/rules.ts";
import {
  type ShownRow,
  shownRows,
  type SurpriseRow,
  surpriseRows,
  type ThirdCardRow,
  thirdCardRows,
} from "../games/sutda/three_cards.ts";
import { checkList, refuseVaried, takesNoOptions } from "./arguments.ts";

type TypedCards = string | readonly SutdaCard[];

const SPECIAL_HANDS_AND_PREY = ["3b 7a", "4a 7a", "4a 9a", "4r 9r", "9a 9r", "1b 8b"];
const USUAL_TABLE_SIZES = [1, 5];

/** The chances of one hand. */
export function handTable(
  hand: TypedCards,
  options: SutdaOptions = {},
  ...extra: unknown[]
): Table {
  takesNoOptions("handTable", extra);
  const odds = sutdaOdds(hand, options);
  const cards = listCards("a hand", hand).map(readCard);
  return oddsTable(odds, cards, resolveSetting(options, cards.length));
}

/** The same as a chart, with a bar for each way to play three cards. */
export function handChart(
  hand: TypedCards,
  options: SutdaOptions = {},
  ...extra: unknown[]
): Chart {
  takesNoOptions("handChart", extra);
  const odds = sutdaOdds(hand, options);
  const cards = listCards("a hand", hand).map(readCard);
  const setting = resolveSetting(options, cards.length);
  const plays = odds.options ?? [{ ...odds, play: cards.map(cardText) }];
  return bars.handChart(oddsTable(odds, cards, setting), plays, setting);
}

/** What one opponent can hold against a hand, under the simple rules. */
export function rivalsTable(
  hand: TypedCards,
  given: Pick<SutdaOptions, "seen"> | number = {},
): Table<RivalRow> {
  // `Array.map` passes an index.
  const options = typeof given === "number" ? {} : given;
  const setting = simpleDuel("rivalsTable", options);
  const rows = rivalRows(hand, options.seen);
  const cards = listCards("a hand", hand);
  const title = `The ${rivalHands(setting)} hands an opponent can hold when you have ${
    cards.join(" and ")
  }`;
  return {
    name: variantName("sutda/opponent-hands", [cards.join(" "), ...tableChanges(setting)]),
    title: variantTitle(title, tableChanges(setting)),
    rows,
  };
}

/** The chance to win for every two cards: 10 x 10 under the simple rules, 20 x 20 under the full. */
export function cardHeatmap(options: SutdaOptions = {}, ...extra: unknown[]): Chart {
  takesNoOptions("cardHeatmap", extra);
  return heatmaps.cardHeatmap(sutdaTable(options).map(handRow), resolveSetting(options));
}

/** Win, tie and loss for each rank. */
export function rankChart(options: SutdaOptions = {}, ...extra: unknown[]): Chart<RankRow> {
  takesNoOptions("rankChart", extra);
  return bars.rankChart(rankRows(sutdaTable(options)), resolveSetting(options));
}

/** How simple hands of one rank differ, through the cards they take out of the deck. */
export function cardEffectChart(
  options: Pick<SutdaOptions, "seen"> = {},
  ...extra: unknown[]
): Chart<CardEffectRow> {
  takesNoOptions("cardEffectChart", extra);
  const setting = simpleDuel("cardEffectChart", options);
  return bars.cardEffectChart(cardEffectRows(sutdaTable(options), setting), setting);
}

/** The chance to win for each hand, against each number of opponents unless one is given. */
export function opponentsHeatmap(options: SutdaOptions = {}, ...extra: unknown[]): Chart {
  takesNoOptions("opponentsHeatmap", extra);
  const rows = byOpponents(options, (table) => byName(table).flat().map(handRow));
  const name = sweepName("sutda/by-opponents", options, "simple");
  return heatmaps.opponentsHeatmap(rows, resolveSetting(options), name);
}

/** How often each hand is dealt. The rules are full unless `options` says otherwise. */
export function frequencyChart(options: SutdaOptions = {}, ...extra: unknown[]): Chart {
  takesNoOptions("frequencyChart", extra);
  const full = fullByDefault(options);
  const setting = resolveSetting(full);
  return bars.frequencyChart(frequencyRows(sutdaTable(full), setting), setting);
}

/** The weakest hand that wins more than half its deals, by opponents. Full rules by default. */
export function favouritesTable(
  options: SutdaOptions = {},
  ...extra: unknown[]
): Table<{ opponents: number } & Omit<RankRow, "dealt">> {
  takesNoOptions("favouritesTable", extra);
  const full = fullByDefault(options);
  return {
    name: sweepName("sutda/weakest-favourite", full, "full"),
    title: `The weakest hand that wins more than half the time: ${
      describeTable(resolveSetting(full))
    }`,
    rows: byOpponents(full, (table) => {
      const favourite = weakestFavourite(table);
      if (!favourite) return [];
      const { dealt: _, ...row } = favourite;
      return [row];
    }),
  };
}

/** The four special hands and two of their victims, with the special rules and without. */
export function specialHandsChart(
  tableSizes: readonly number[] = USUAL_TABLE_SIZES,
  options: Omit<SutdaOptions, "opponents" | "specialHands"> = {},
  ...extra: unknown[]
): Chart<SpecialRow> {
  takesNoOptions("specialHandsChart", extra);
  checkList("the numbers of opponents", tableSizes);
  for (const key of ["opponents", "specialHands"]) refuseVaried("specialHandsChart", options, key);
  const full = { ...fullByDefault(options), specialHands: true };
  const setting = resolveSetting(full);
  const held = new Set(sutdaTable(full).map(({ cards }) => cards.join(" ")));
  const hands = SPECIAL_HANDS_AND_PREY.filter((hand) => held.has(hand));
  const sizes = [...new Set(tableSizes)];
  const rows = sizes.flatMap((opponents) => specialRows(hands, { ...full, opponents }));
  const usual = `${sizes}` === `${USUAL_TABLE_SIZES}`;
  return bars.specialHandsChart(rows, setting, usual ? [] : [`${sizes} opponents`]);
}

/** The share of every named hand, in the shape of a sheet of A4. Full rules by default. */
export function oddsChart(options: SutdaOptions = {}, ...extra: unknown[]): Chart {
  takesNoOptions("oddsChart", extra);
  const full = fullByDefault(options);
  const examples = new Map(
    byName(sutdaTable(full)).map((hands) => {
      const { name, cards } = hands[0]!;
      const typed = cards.join(" ");
      return [name.korean, hands.length === 1 ? typed : typed.replace(/[a-z]/g, "")];
    }),
  );
  const name = sweepName("sutda/odds-chart", full, "full");
  return heatmaps.oddsChart(byOpponents(full, rankRows), resolveSetting(full), name, examples);
}

/** What a third card does to each hand. Full rules by default. */
export function thirdCardChart(
  options: Omit<SutdaOptions, "seen" | "shown"> = {},
): Chart<ThirdCardRow> {
  const setting = everyHandSetting("thirdCardChart", options, 3, ["seen", "shown"]);
  return bars.thirdCardChart(thirdCardRows(setting), setting);
}

/** Each hand against one opponent who shows each card, with 2 or 3 `cards` each. Full rules by default. */
export function shownHeatmap(
  { cards = 2, ...options }: Omit<SutdaOptions, "seen" | "shown" | "opponents"> & {
    cards?: number;
  } = {},
): Chart<ShownRow> {
  const size = checkChoice("cards", cards, [2, 3]);
  const setting = everyHandSetting("shownHeatmap", options, size, ["seen", "shown", "opponents"]);
  return heatmaps.shownHeatmap(shownRows(setting), setting);
}

/** The three cards from which not to play the highest two. Full rules by default. */
export function surprisesTable(
  options: Omit<SutdaOptions, "seen"> = {},
  shown: number = 10,
): Table<SurpriseRow> {
  const setting = everyHandSetting("surprisesTable", options, 3, ["seen"]);
  if (setting.shown.some(({ length }) => length > 1)) {
    throw new InputError("surprisesTable needs shown cards with their kinds, such as 3b");
  }
  return {
    name: chartName("sutda/not-the-highest", setting, "full"),
    title: `When not to play your highest two cards: ${describeSetting(setting)}`,
    rows: surpriseRows(setting),
    shown: checkInteger("the rows shown", shown, 0, Infinity),
  };
}

/** The chance of each action for every two cards, after some betting. */
export function actionHeatmaps(
  plan: BettingPlan,
  history: string = "",
  ...extra: unknown[]
): Chart<BettingRow> {
  takesNoOptions("actionHeatmaps", extra);
  settingOf(plan);
  const rows = plan.at(history);
  if (rows[0]!.cards.includes(" ")) return bettingCharts.actionHeatmaps(plan, rows);
  throw new InputError(
    "in the first of two rounds each player has one card; actionChart shows that",
  );
}

/** The same for each named hand, or for each first card. */
export function actionChart(
  plan: BettingPlan,
  history: string = "",
  ...extra: unknown[]
): Chart<bettingCharts.ActionRow> {
  takesNoOptions("actionChart", extra);
  const setting = settingOf(plan);
  const rows = plan.at(history);
  return bettingCharts.actionChart(plan, rows[0]!.history, actionsByHand(rows, setting));
}

/** All 1,140 hands of three cards are solved, which takes minutes against more than this. */
const MAX_SWEEP_OPPONENTS = 2;

function everyHandSetting(
  call: string,
  options: SutdaOptions,
  size: number,
  refused: (keyof SutdaOptions)[],
): Setting {
  const setting = resolveSetting(fullByDefault(options), size);
  checkKeys(
    `the options of ${call}`,
    options,
    Object.keys(SUTDA_DEFAULTS).filter((key) => !(refused as string[]).includes(key)),
  );
  checkInteger(`opponents in ${call}`, setting.opponents, 1, MAX_SWEEP_OPPONENTS);
  return setting;
}

function fullByDefault(options: SutdaOptions): SutdaOptions {
  checkOptions(options, Object.keys(SUTDA_DEFAULTS));
  return { ...options, rules: options.rules ?? "full" };
}

/** The name of a chart of every table size. One opponent alone is then a variant too. */
function sweepName(path: string, options: SutdaOptions, usual: "simple" | "full"): string {
  const base = options.opponents === 1 ? variantName(path, [counted(1, "opponent")]) : path;
  return chartName(base, resolveSetting(options), usual);
}

function simpleDuel(call: string, options: SutdaOptions): Setting {
  const setting = resolveSetting(options);
  if (!setting.rules.full && setting.opponents === 1 && setting.shown.length === 0) return setting;
  throw new InputError(`${call} is for one opponent under the simple rules; it takes only seen`);
}
