/** Any reroll game, played out roll by roll in fractions. It shares no code with the solvers. */
import { Fraction } from "../../../lib/mod.ts";

export interface SmallGame {
  dice: number;
  /** Ascending, with repeats. */
  faces: number[];
  score(faces: number[]): number;
  mayKeep(kept: number[]): boolean;
  rerolls: number[];
  order: "open" | "in-turn" | "leader-caps" | "simultaneous";
  ties: "later" | "split" | "first";
}

const ascending = (x: number, y: number) => x - y;
const mean = (results: Fraction[][]) =>
  results[0]!.map((_, i) =>
    results.reduce((sum, result) => sum.plus(result[i]!), new Fraction(0)).dividedBy(results.length)
  );

export function bruteForce(game: SmallGame) {
  const { dice, faces, rerolls, order, ties } = game;
  const rolls = (kept: number[]): number[][] =>
    kept.length === dice
      ? [kept.toSorted(ascending)]
      : faces.flatMap((face) => rolls([...kept, face]));

  /** The most dice first, then the highest faces. */
  function keepsOf(hand: number[]) {
    const subsets = Array.from(
      { length: 2 ** dice },
      (_, mask) => hand.filter((_, i) => mask >> i & 1),
    );
    const height = (keep: number[]) => keep.reduceRight((sum, face) => sum * 10 + face, 0);
    return [...new Map(subsets.map((keep) => [`${keep}`, keep])).values()]
      .filter((keep) => keep.length === dice || game.mayKeep(keep))
      .sort((x, y) => y.length - x.length || height(y) - height(x));
  }

  /** Each seat's payoff, then whether the first seat is level with the best of the others. */
  function showdown(scores: number[]) {
    if (scores.length === 1) return [Fraction.from(scores[0]!), new Fraction(0)];
    const best = [...scores.keys()].filter((i) => scores[i] === Math.max(...scores));
    const winners = { first: best.slice(0, 1), later: best.slice(-1), split: best }[ties];
    const payoffs = scores.map((_, i) => new Fraction(Number(winners.includes(i)), winners.length));
    return [...payoffs, new Fraction(Number(best[0] === 0 && best.length > 1))];
  }

  /** The finished scores, the rerolls that later seats may take, and the hands already rolled. */
  type Table = { scores: number[]; cap: number; openings: number[][] };
  const known = new Map<string, Fraction[]>();

  function nextSeat(table: Table): Fraction[] {
    const seat = table.scores.length;
    if (seat === rerolls.length) return showdown(table.scores);
    const hands = table.openings[seat] ? [table.openings[seat]] : rolls([]);
    return mean(hands.map((hand) => play(table, hand, Math.min(rerolls[seat]!, table.cap))));
  }

  function stand(table: Table, hand: number[], left: number) {
    const leads = order === "leader-caps" && table.scores.length === 0;
    const cap = leads ? rerolls[0]! - left : table.cap;
    return nextSeat({ ...table, scores: [...table.scores, game.score(hand)], cap });
  }

  function options(table: Table, hand: number[], left: number) {
    const seat = table.scores.length;
    return (left === 0 ? [hand] : keepsOf(hand)).map((keep) => {
      const ends = left === 0 || (keep.length === dice && order === "leader-caps");
      const result = ends
        ? stand(table, hand, left)
        : mean(rolls(keep).map((next) => play(table, next, left - 1)));
      return { keep, result, value: result[seat]! };
    }).sort((x, y) => y.value.compare(x.value));
  }

  function play(table: Table, hand: number[], left: number): Fraction[] {
    const key = JSON.stringify([table, hand, left]);
    if (!known.has(key)) known.set(key, options(table, hand, left)[0]!.result);
    return known.get(key)!;
  }

  return {
    rolls,
    keepsOf,
    options,
    beforeAnyRoll: () => nextSeat({ scores: [], cap: 9, openings: [] }),
    /** A's payoff and the chance of a tie, when both roll at once from these keeps. */
    atOnce: (a: number[], b: number[]) =>
      mean(rolls(a).flatMap((x) => rolls(b).map((y) => showdown([game.score(x), game.score(y)])))),
  };
}
