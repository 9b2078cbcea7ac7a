/** Sutda results as plain rows. */
import { groupBy } from "../../common/lists.ts";
import { type Fraction, sumFractions } from "../../exact/fraction.ts";
import { range, sum } from "../../exact/integers.ts";
import { listCards, type SutdaCard } from "../../games/sutda/cards.ts";
import { listingOrder, type SutdaName } from "../../games/sutda/hands.ts";
import { type SutdaChances, sutdaOdds, type SutdaRow, sutdaTable } from "../../games/sutda/odds.ts";
import {
  mostOpponents,
  resolveSetting,
  rivalHands,
  type Setting,
  type SutdaOptions,
} from "../../games/sutda/rules.ts";
import type { Outcome } from "../../games/sutda/showdown.ts";

type Named = Pick<SutdaName, keyof SutdaName>;
type Chances = Pick<SutdaChances, Outcome>;

export type CardsRow = { cards: string[] } & Named & Chances;

export function handRow({ cards, name, win, tie, redeal, loss }: SutdaRow): CardsRow {
  return { cards, ...name, win, tie, redeal, loss };
}

export type RankRow = Named & { dealt: Fraction } & Chances & { share: Fraction };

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
      sumFractions(hands.map((hand) => hand[outcome].times(hand.dealt)))
        .dividedBy(dealt);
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

/** Rows for each number of opponents that the deck can serve, unless `options` gives one. */
export function byOpponents<T>(
  options: SutdaOptions,
  rowsOf: (table: SutdaRow[]) => T[],
): ({ opponents: number } & T)[] {
  const setting = resolveSetting(options);
  const sizes = options.opponents
    ? [setting.opponents]
    : range(setting.opponents, mostOpponents(setting));
  return sizes.flatMap((opponents) =>
    rowsOf(sutdaTable({ ...options, opponents })).map((row) => ({ opponents, ...row }))
  );
}

/** The lowest-ranked name that wins more than half of its deals, if any does. */
export function weakestFavourite(table: readonly SutdaRow[]): RankRow | undefined {
  return rankRows(table).findLast(({ win }) => win.compare(0.5) > 0);
}

export type FrequencyRow = Named & { ways: number; dealt: Fraction };

/** How often each name is dealt, and how many pairs of cards make it. */
export function frequencyRows(table: readonly SutdaRow[], { rules }: Setting): FrequencyRow[] {
  // A row of the simple table is two months, which four pairs of cards make, or one if they match.
  const waysOf = ({ cards: [x, y] }: SutdaRow): number => rules.full || x === y ? 1 : 4;
  return byName(table).map((hands) => ({
    ...hands[0]!.name,
    ways: sum(hands.map(waysOf)),
    dealt: sumFractions(hands.map(({ dealt }) => dealt)),
  }));
}

export type CardEffectRow = CardsRow & { handsBeaten: number };

/** The non-pairs of a simple table against one opponent, with how many hands each beats. */
export function cardEffectRows(table: readonly SutdaRow[], setting: Setting): CardEffectRow[] {
  return byName(table).flat().filter(({ cards: [x, y] }) => x !== y).map((row) => (
    { ...handRow(row), handsBeaten: row.win.times(rivalHands(setting)).toNumber() }
  ));
}

export type RivalRow = Named & { hands: number; you: "win" | "tie" | "lose" };

/** Under the simple rules, what one opponent can hold once `hand` and `seen` are out of the deck. */
export function rivalRows(
  hand: string | readonly SutdaCard[],
  seen: string | readonly SutdaCard[] = [],
): RivalRow[] {
  const { korean } = sutdaOdds(hand, { seen }).names[0]!;
  const { rank } = sutdaTable().find(({ name }) => name.korean === korean)!;
  const out = [...listCards("a hand", hand), ...listCards("seen", seen)];
  const total = rivalHands(resolveSetting({ seen }));
  return byName(sutdaTable({ seen: out })).map((hands) => {
    const rival = hands[0]!;
    return {
      ...rival.name,
      hands: sumFractions(hands.map(({ dealt }) => dealt)).times(total).toNumber(),
      you: rank > rival.rank ? "win" : rank === rival.rank ? "tie" : "lose",
    };
  });
}

export type SpecialRow =
  & { opponents: number; cards: string; specialHands: boolean }
  & Named
  & Chances;

/** Each hand's chances with the hunters and redeals in play, and without them. */
export function specialRows(hands: readonly string[], options: SutdaOptions): SpecialRow[] {
  const { opponents } = resolveSetting(options);
  return hands.flatMap((cards) => {
    const special = sutdaOdds(cards, options);
    const plain = sutdaOdds(cards, {
      rules: "full",
      opponents,
      seen: options.seen,
      shown: options.shown,
      specialHands: false,
    });
    return [true, false].map((specialHands) => {
      const { win, tie, redeal, loss } = specialHands ? special : plain;
      return { opponents, cards, specialHands, ...special.names[0]!, win, tie, redeal, loss };
    });
  });
}
