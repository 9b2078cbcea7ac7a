/** Sutda results as plain rows. */
import { Fraction, sumFractions } from "../exact/fraction.ts";
import { range } from "../exact/integers.ts";
import { groupBy } from "../group_by.ts";
import type { SutdaCard } from "./cards.ts";
import { isSpecialName, type SutdaName } from "./hands.ts";
import { type SutdaChances, sutdaOdds, type SutdaRow, sutdaTable } from "./odds.ts";
import { MAX_OPPONENTS, type SutdaOptions } from "./rules.ts";
import { type Outcome, OUTCOMES } from "./showdown.ts";

/** The hands that one opponent can hold, from the 18 cards you do not. */
export const RIVAL_HANDS: number = 18 * 17 / 2;

type Named = Pick<SutdaName, keyof SutdaName>;
type Chances = Pick<SutdaChances, Outcome>;

export type HandRow = { cards: string[] } & Named & Chances;

export function handRow({ cards, name, win, tie, redeal, loss }: SutdaRow): HandRow {
  return { cards, ...name, win, tie, redeal, loss };
}

/** A row for each outcome that the rules allow. */
export function outcomeRows(
  chances: SutdaChances,
  rules: SutdaOptions["rules"],
): { outcome: Outcome; chance: Fraction }[] {
  return OUTCOMES.filter((outcome) => rules === "full" || outcome !== "redeal")
    .map((outcome) => ({ outcome, chance: chances[outcome] }));
}

export type RankRow = Named & { dealt: Fraction } & Chances;

/** The hands of a table by name, strongest first, with the special hands last. */
export function byName(table: readonly SutdaRow[]): SutdaRow[][] {
  const isSpecial = ({ name }: SutdaRow): number => Number(isSpecialName(name));
  const sorted = table.toSorted((x, y) => isSpecial(x) - isSpecial(y) || y.rank - x.rank);
  return [...groupBy(sorted, ({ name }) => name.korean).values()];
}

/** A row for each name, averaged over the cards that make it by how often they are dealt. */
export function rankRows(table: readonly SutdaRow[]): RankRow[] {
  return byName(table).map((hands) => {
    const dealt = sumFractions(hands.map((hand) => hand.dealt));
    const mean = (outcome: Outcome): Fraction =>
      sumFractions(hands.map((hand) => hand[outcome].times(hand.dealt)))
        .times(new Fraction(dealt.denominator, dealt.numerator));
    return {
      ...hands[0]!.name,
      dealt,
      win: mean("win"),
      tie: mean("tie"),
      redeal: mean("redeal"),
      loss: mean("loss"),
    };
  });
}

/** Rows for one to nine opponents. */
export function byOpponents<T>(
  options: SutdaOptions,
  rowsOf: (table: SutdaRow[]) => T[],
): ({ opponents: number } & T)[] {
  return range(1, MAX_OPPONENTS).flatMap((opponents) =>
    rowsOf(sutdaTable({ ...options, opponents })).map((row) => ({ opponents, ...row }))
  );
}

/** The lowest-ranked name that wins more than half of its deals. */
export function weakestFavourite(table: readonly SutdaRow[]): RankRow {
  return rankRows(table).findLast(({ win }) => win.compare(new Fraction(1, 2)) > 0)!;
}

export type RivalRow = Named & { hands: number; you: "win" | "tie" | "lose" };

/** Under the simple rules, what one opponent can hold once `hand` is out of the deck. */
export function rivalRows(hand: string | readonly SutdaCard[]): RivalRow[] {
  const { korean } = sutdaOdds(hand).names[0]!;
  const { rank } = sutdaTable().find(({ name }) => name.korean === korean)!;
  return byName(sutdaTable({ seen: hand })).map((hands) => {
    const [rival] = hands;
    const share = sumFractions(hands.map(({ dealt }) => dealt));
    return {
      ...rival!.name,
      hands: share.times(new Fraction(RIVAL_HANDS)).toNumber(),
      you: rank > rival!.rank ? "win" : rank === rival!.rank ? "tie" : "lose",
    };
  });
}

export type SpecialRow =
  & { opponents: number; cards: string; specialHands: boolean }
  & Named
  & Chances;

/** Each hand's chances with the hunters and redeals in play, and without them. */
export function specialRows(hands: readonly string[], opponents: number): SpecialRow[] {
  return hands.flatMap((cards) => {
    const [name] = sutdaOdds(cards, { rules: "full" }).names;
    return [true, false].map((specialHands) => {
      const { win, tie, redeal, loss } = sutdaOdds(cards, {
        rules: "full",
        opponents,
        specialHands,
      });
      return { opponents, cards, specialHands, ...name!, win, tie, redeal, loss };
    });
  });
}
