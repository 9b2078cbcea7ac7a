/** Sutda hands by their names: the rows that the charts share, and the tables of them. */
import { InputError } from "../../common/input_error.ts";
import { lastResult } from "../../common/last_result.ts";
import { groupBy } from "../../common/lists.ts";
import { nameInWords } from "../../common/phrases.ts";
import { asChance, type Fraction, sumFractions } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { cardText, type TypedCards } from "../../games/sutda/cards.ts";
import { listingOrder } from "../../games/sutda/hands.ts";
import { type SutdaChances, type SutdaRow, sutdaTables } from "../../games/sutda/odds.ts";
import { rivalsOf } from "../../games/sutda/rivals.ts";
import type { SutdaOptions } from "../../games/sutda/rules.ts";
import { mostOpponents, resolveSetting, rivalHands } from "../../games/sutda/rules.ts";
import type { Outcome } from "../../games/sutda/showdown.ts";
import type { NameColumns } from "../../games/sutda/three_cards.ts";
import { seatHand } from "../../games/sutda/typed_hand.ts";
import { decidedBy } from "../columns.ts";
import { variantTitle } from "../names.ts";
import type { Table } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import {
  describeTable,
  fullByDefault,
  handFileName,
  refuseOptions,
  sweepName,
  tableChanges,
} from "./setting.ts";
import { WORDS } from "./words.ts";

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
      asChance(sumFractions(hands.map((hand) => hand[outcome].times(hand.dealt))).dividedBy(dealt));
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
): Table<{ opponents: number } & RankRow> {
  const full = fullByDefault(options);
  const weakest = (table: SutdaRow[]): RankRow[] =>
    rankRows(table).filter(({ win }) => win.compare(0.5) > 0).slice(-1);
  return {
    name: sweepName("weakest-favourite", full, "full"),
    title: "The weakest hand that wins more than half the time: " +
      describeTable(resolveSetting(full)),
    rows: byOpponents(full, weakest),
    ...decidedBy("korean"),
  };
}

type RivalRow = NameColumns & { hands: number; you: Exclude<Outcome, "loss"> | "lose" };

/** What one opponent can hold against two cards. */
export function rivalsTable(
  typed: TypedCards,
  options: Omit<SutdaOptions, "opponents" | "shown"> = {},
): Table<RivalRow> {
  refuseOptions("rivalsTable", options, "opponents", "shown");
  const hand = seatHand(typed, options);
  const { cards, setting } = hand;
  if (cards.length > 2) {
    throw new InputError(`rivalsTable is for a hand of 2 cards, found ${cards.length}`);
  }
  const title = WORDS.rivalsTitle({
    count: rivalHands(setting),
    cards: cards.map((card) => nameInWords(cardText(card))).join(GENERAL_WORDS.and()),
  });
  const changes = [...setting.rules.full ? [WORDS["rules:full"]()] : [], ...tableChanges(setting)];
  return {
    name: handFileName("opponent-hands", hand),
    title: variantTitle(title, changes),
    rows: rivalsOf(hand).map(({ name, hands, outcome }) => (
      { ...name, hands, you: outcome === "loss" ? "lose" : outcome }
    )),
    ...decidedBy("you"),
  };
}
