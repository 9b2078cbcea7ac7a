/** Every way to play one hand, best first. */
import type { KeptAndRerolled } from "../../dice/cup/keep_sets.ts";
import { type Bounds, costAgainst } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import type { CardAim } from "./aim.ts";
import { type CheckedCard, entriesFor, type ScorecardRules, wildHands } from "./card.ts";
import type { CardSoFar, Filled } from "./filled.ts";
import type { CardPasses } from "./passes.ts";
import { isAbove } from "./turns.ts";

/** Dice to keep for a reroll, or a box to fill now. Its bounds are on what is played for. */
export interface ScorecardOption<F = number> extends Bounds, Partial<KeptAndRerolled<F>> {
  box?: string;
  /** What the hand scores in that box, and what it earns on top as a wild hand. */
  points?: Fraction;
  extra?: Fraction;
  /** What it gives away against the best option. */
  cost: Bounds;
}

/** Its bounds are those of the best option. */
export interface ScorecardAdvice<F = number> extends Bounds, CardAim {
  /** Best first. Among equals a box comes first, and then the keep that rerolls fewest dice. */
  options: ScorecardOption<F>[];
  /** What was assumed. */
  hand: F[];
  rerollsLeft: number;
  filled: Filled;
  rules: ScorecardRules;
}

interface Weighed {
  move: Omit<ScorecardOption<unknown>, "lower" | "upper" | "cost">;
  value: number;
}

/** A turn whose finished hands have their values, in lane 0. */
export interface WeighedTurn {
  passes: CardPasses;
  worthOf(entry: number, hand: number): number;
  boundsOn(value: number): Bounds;
}

/** `node` is that of the hand. */
export function optionsIn(
  card: CheckedCard,
  { passes, worthOf, boundsOn }: WeighedTurn,
  soFar: CardSoFar,
  node: number,
  rerollsLeft: number,
): Pick<ScorecardAdvice<unknown>, "lower" | "upper" | "options"> {
  const { sets, rules, wild } = card;
  const hand = node - sets.firstHand;
  const isExtra = soFar.armed && wildHands(card, soFar.open).includes(hand) &&
    wild!.extra.numerator > 0n;
  const moves = entriesFor(card, soFar.open, hand).map((entry): Weighed => {
    const { box, points } = card.entries[entry]!;
    const move = { box: rules.boxes[box], points, ...isExtra && { extra: wild!.extra } };
    return { move, value: worthOf(entry, hand) };
  });
  for (let left = 1; left <= rerollsLeft; left++) {
    if (left > 1) passes.bestUp();
    passes.averageDown();
  }
  // To keep every die is to choose a box.
  for (const keep of rerollsLeft > 0 ? sets.within(node).slice(1) : []) {
    moves.push({ move: sets.split(node, keep), value: passes.values[keep * passes.lanes]! });
  }
  const ranked = bestFirst(moves);
  const totals = ranked.map(({ value }) => boundsOn(value));
  const best = boundsOn(moves.reduce((most, { value }) => Math.max(most, value), 0));
  return {
    ...best,
    options: ranked.map(({ move }, i) => {
      const total = totals[i]!;
      const isSurelyBest = i === 0 && total.lower.compare(totals[1]?.upper ?? total.lower) >= 0;
      return { ...move, ...total, cost: costAgainst(total, isSurelyBest ? total : best) };
    }),
  };
}

/** Those that differ by rounding alone stay in the order given. */
function bestFirst(moves: readonly Weighed[]): Weighed[] {
  const levelOf = new Map<Weighed, number>();
  let level: number | undefined;
  for (const move of moves.toSorted((x, y) => y.value - x.value)) {
    if (level === undefined || isAbove(level, move.value)) level = move.value;
    levelOf.set(move, level);
  }
  return moves.toSorted((x, y) => levelOf.get(y)! - levelOf.get(x)!);
}
