/** Sutda hands by their names: the rows that the charts share, and the tables of them. */
import { TERMS } from "../../common/errors.ts";
import { lastResult } from "../../common/last_result.ts";
import { groupBy } from "../../common/lists.ts";
import { type Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { cardText, listCards, type TypedCards } from "../../games/sutda/cards.ts";
import { listingOrder } from "../../games/sutda/hands.ts";
import {
  type SutdaChances,
  sutdaOdds,
  type SutdaRow,
  sutdaTable,
  sutdaTables,
} from "../../games/sutda/odds.ts";
import type { Setting, SutdaOptions } from "../../games/sutda/rules.ts";
import { mostOpponents, resolveSetting, rivalHands } from "../../games/sutda/rules.ts";
import type { Outcome } from "../../games/sutda/showdown.ts";
import type { NameColumns } from "../../games/sutda/three_cards.ts";
import { decidedBy } from "../columns.ts";
import { WORDS } from "../english.ts";
import { MISUSE } from "../errors.ts";
import { variantName, variantTitle } from "../names.ts";
import type { Table } from "../table.ts";
import { describeTable, fullByDefault, sweepName, tableChanges } from "./setting.ts";

type Chances = Pick<SutdaChances, Outcome>;

export type CardsRow = { cards: string[] } & NameColumns & Chances;

export function handRow({ cards, name, win, tie, redeal, loss }: SutdaRow): CardsRow {
  return { cards, ...name, win, tie, redeal, loss };
}

export type RankRow = NameColumns & { dealt: Fraction } & Chances & { share: Fraction };

/** The hands of a table by name, strongest first, with the special hands last. */
export function byName(table: readonly SutdaRow[]): SutdaRow[][] {
  const sorted = table.toSorted((x, y) => listingOrder(x) - listingOrder(y));
  return [...groupBy(sorted, ({ name }) => name.korean).values()];
}

/** A row for each name, averaged over the cards that make it by how often they are dealt. */
export function rankRows(table: readonly SutdaRow[]): RankRow[] {
  return byName(table).map((hands) => {
    const dealt = sumFractions(hands.map((hand) => hand.dealt));
    const mean = (outcome: Outcome | "share"): Fraction =>
      sumFractions(hands.map((hand) => hand[outcome].times(hand.dealt))).dividedBy(dealt);
    return {
      ...hands[0]!.name,
      dealt,
      win: mean("win"),
      tie: mean("tie"),
      redeal: mean("redeal"),
      loss: mean("loss"),
      share: mean("share"),
    };
  });
}

/** The sheet and the favourites are made from the same tables, which take seconds. */
const lastTables = lastResult<SutdaRow[][]>();

/** Rows for each number of opponents that the deck can serve, unless `options` gives one. */
export function byOpponents<T>(
  options: SutdaOptions,
  rowsOf: (table: SutdaRow[]) => T[],
): ({ opponents: number } & T)[] {
  const setting = resolveSetting(options);
  const sizes = options.opponents
    ? [setting.opponents]
    : range(setting.opponents, mostOpponents(setting));
  const tables = lastTables([setting, sizes], () => sutdaTables(options, sizes));
  return tables.flatMap((table, i) =>
    rowsOf(table.map((row) => ({ ...row, cards: [...row.cards] }))).map((row) => ({
      opponents: sizes[i]!,
      ...row,
    }))
  );
}

/** The weakest hand that wins more than half its deals, by opponents. Full rules by default. */
export function favouritesTable(
  options: SutdaOptions = {},
): Table<{ opponents: number } & Omit<RankRow, "dealt">> {
  const full = fullByDefault(options);
  const weakest = (table: SutdaRow[]): RankRow[] =>
    rankRows(table).filter(({ win }) => win.compare(0.5) > 0).slice(-1);
  return {
    name: sweepName("weakest-favourite", full, "full"),
    title: WORDS.favouritesTitle({ rules: describeTable(resolveSetting(full)) }),
    rows: byOpponents(full, weakest).map(({ dealt: _, ...row }) => row),
    ...decidedBy("korean"),
  };
}

type RivalRow = NameColumns & { hands: number; you: "win" | "tie" | "lose" };

/** What one opponent can hold against a hand, under the simple rules. */
export function rivalsTable(
  hand: TypedCards,
  given: Pick<SutdaOptions, "seen"> | number = {},
): Table<RivalRow> {
  // `Array.map` passes an index.
  const options = typeof given === "number" ? {} : given;
  const setting = simpleDuel("rivalsTable", options);
  const { korean } = sutdaOdds(hand, options).names[0]!;
  const { rank } = sutdaTable().find(({ name }) => name.korean === korean)!;
  const cards = listCards(TERMS.hand(), hand);
  const count = rivalHands(setting);
  const title = WORDS.rivalsTitle({ count, cards: cards.join(WORDS.and()) });
  const rivals = sutdaTable({ seen: [...cards, ...setting.seen.map(cardText)] });
  return {
    name: variantName("sutda/opponent-hands", () => [cards.join(" "), ...tableChanges(setting)]),
    title: variantTitle(title, tableChanges(setting)),
    rows: byName(rivals).map((hands) => ({
      ...hands[0]!.name,
      hands: sumFractions(hands.map(({ dealt }) => dealt)).times(count).toNumber(),
      you: (["lose", "tie", "win"] as const)[Math.sign(rank - hands[0]!.rank) + 1]!,
    })),
    ...decidedBy("you"),
  };
}

export function simpleDuel(call: string, options: SutdaOptions): Setting {
  const setting = resolveSetting(options);
  if (!setting.rules.full && setting.opponents === 1 && setting.shown.length === 0) return setting;
  throw MISUSE.notASimpleDuel({ call });
}
