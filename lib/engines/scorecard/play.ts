/** How whole games go, for a player with one way of playing. */
import { type OnProgress, progressIn, type ProgressOptions } from "../../common/progress.ts";
import { asChances, type Bounds, outward, shifted } from "../../exact/bounds.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import type { ScorecardRules } from "./card.ts";
import type { Filled } from "./filled.ts";
import { Flow } from "./flow.ts";
import { boundsAfter, tightTotal } from "./rounding.ts";
import type { CardSolution } from "./solution.ts";
import { type TotalRow, totalRows } from "./totals.ts";
import { Turns } from "./turns.ts";

export const CARD_HABITS = ["best", "greedy"] as const;

/** Its own bounds are on the mean final total. */
export interface ScorecardPlay extends Bounds {
  /** `greedy` plays each turn for the most points in that turn. */
  habit: typeof CARD_HABITS[number];
  /** For each box that was open, its mean score and its chance to hold 0. */
  boxes: { box: string; mean: Bounds; zero: Bounds }[];
  /** The chance to earn the bonus, if there is one. */
  bonus?: Bounds;
  /** The mean points still to come from wild hands, if there are any. */
  extra?: Bounds;
  /** The share of turns in which a reroll, counted from 1, takes so many dice. */
  rerolls: { reroll: number; dice: number; chance: Bounds }[];
  /** The chance of each final total. It takes as long again as `play` did, or longer. */
  totals(options?: ProgressOptions): TotalRow[];
  /** What was assumed. */
  aim: "mean";
  filled: Filled;
  rules: ScorecardRules;
}

/** The total of some bounds, each times a factor. */
function weighted(terms: readonly (readonly [Bounds, Fraction | number])[]): Bounds {
  const ends = terms.map(([{ lower, upper }, factor]) =>
    [lower.times(factor), upper.times(factor)].sort((x, y) => x.compare(y))
  );
  return {
    lower: sumFractions(ends.map(([least]) => least!)),
    upper: sumFractions(ends.map(([, most]) => most!)),
  };
}

function greedyTurns({ positions, turns, card }: CardSolution): Turns {
  const points = Float64Array.from(card.entries, ({ points }) => points.toNumber());
  return new Turns(positions, turns.passes, points);
}

export function playOf(
  solution: CardSolution,
  habit: ScorecardPlay["habit"],
  onProgress: OnProgress,
): ScorecardPlay {
  const { card, start, positions } = solution;
  const { rules, entries, wild, bonus } = card;
  const turns = habit === "best" ? solution.turns : greedyTurns(solution);
  const flow = new Flow(turns, onProgress);
  let totals: TotalRow[] | undefined;
  const bounds = (result: number): Bounds => boundsAfter(flow.roundings, result);
  const overBox = (box: number, factorOf: (points: Fraction) => Fraction | number): Bounds => {
    const { sums } = flow.written;
    const own = card.boxes[box]!.entries;
    return weighted(own.map((entry) => [bounds(sums[entry]!), factorOf(entries[entry]!.points)]));
  };
  const isZero = ({ numerator }: Fraction): number => Number(numerator === 0n);
  const open = positions.boxes.toSorted((x, y) => x - y);
  const means = open.map((box) => overBox(box, (points) => points));

  const last = positions.stages - 1;
  const ends = flow.reached.sums.subarray(positions.firsts[last]);
  const atMark = positions.standingsAt(last).map(({ total }) => total === bonus.at);
  const earned = weighted(atMark.map((isAt, i) => [bounds(ends[i]!), Number(isAt)]));
  const extra = weighted([[bounds(flow.extras.sums[0]!), wild?.extra ?? 0]]);
  const once = [...means, extra].map((part) => [part, 1] as const);
  const perTurn = (count: number): Bounds => {
    const inAGame = boundsAfter(flow.roundings + card.sets.keeps.length, count);
    return chanceIn(weighted([[inAGame, new Fraction(1, open.length)]]));
  };
  return {
    ...tightTotal(shifted(weighted([...once, [earned, bonus.points]]), start.points)),
    habit,
    boxes: open.map((box, i) => (
      { box: rules.boxes[box]!, mean: outward(means[i]!), zero: chanceIn(overBox(box, isZero)) }
    )),
    ...rules.bonus && { bonus: chanceIn(earned) },
    ...wild && { extra: outward(extra) },
    rerolls: (open.length > 0 ? flow.rerolled : []).flatMap(({ sums }, used) =>
      [...sums].map((turns, dice) => ({ reroll: used + 1, dice, chance: perTurn(turns) }))
    ),
    totals: (options) => [...totals ??= totalRows(turns, start, progressIn(options))],
    aim: "mean",
    filled: start.filled,
    rules,
  };
}

function chanceIn(bounds: Bounds): Bounds {
  return asChances(outward(bounds));
}
