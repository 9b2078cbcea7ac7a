/** A game of unlike seats, with every die rolled and kept by its position, in fractions. */
import { Fraction } from "../../../lib/mod.ts";

export interface SmallSeat {
  /** Each die's sides, ascending. */
  dice: number[][];
  score(faces: number[]): number | Fraction;
  mayKeep?(kept: number[], hand: number[]): boolean;
  locks: boolean;
  rerolls: number;
}

export interface SeatedGame {
  seats: SmallSeat[];
  order: "open" | "in-turn" | "leader-caps" | "simultaneous";
  ties: "later" | "split" | "first";
}

/** The finished scores, the rerolls that later seats may take, and the hands already rolled. */
export type Table = { scores: Fraction[]; cap: number; openings: number[][] };

export const mean = (results: Fraction[][]) =>
  results[0]!.map((_, i) =>
    results.reduce((sum, result) => sum.plus(result[i]!), new Fraction(0)).dividedBy(results.length)
  );

const has = (mask: number, die: number) => (mask >> die & 1) === 1;

/** Every outcome of rolling the dice that `mask` does not keep. */
export function rolls(dice: number[][], hand: number[] = [], mask = 0): number[][] {
  return dice.reduce<number[][]>(
    (soFar, sides, die) =>
      soFar.flatMap((roll) => (has(mask, die) ? [hand[die]!] : sides).map((x) => [...roll, x])),
    [[]],
  );
}

/** As a game's functions get them: equal dice are sorted among their own places. */
export function shown(dice: number[][], hand: number[], mask = -1): number[] {
  const alike = (die: number) => [...dice.keys()].filter((i) => `${dice[i]}` === `${dice[die]}`);
  return dice.flatMap((_, die) => {
    const own = alike(die).filter((i) => has(mask, i)).map((i) => hand[i]!).sort((x, y) => x - y);
    return own[alike(die).indexOf(die)] ?? [];
  });
}

export function byPosition({ seats, order, ties }: SeatedGame) {
  const known = new Map<string, Fraction[]>();
  const scoreOf = (seat: number, hand: number[]) =>
    Fraction.from(seats[seat]!.score(shown(seats[seat]!.dice, hand)));

  function showdown(scores: Fraction[]) {
    if (scores.length === 1) return scores;
    const best = [...scores.keys()].filter((i) => scores.every((x) => x.compare(scores[i]!) <= 0));
    const winners = { first: best.slice(0, 1), later: best.slice(-1), split: best }[ties];
    return scores.map((_, i) => new Fraction(Number(winners.includes(i)), winners.length));
  }

  function nextSeat(table: Table): Fraction[] {
    const seat = table.scores.length;
    if (seat === seats.length) return showdown(table.scores);
    const { dice, rerolls } = seats[seat]!;
    const hands = table.openings[seat] ? [table.openings[seat]] : rolls(dice);
    return mean(hands.map((hand) => play(table, hand, Math.min(rerolls, table.cap), 0)));
  }

  function masksOf(seat: number, hand: number[], locked = 0) {
    const { dice, mayKeep } = seats[seat]!;
    const all = 2 ** dice.length - 1;
    return Array.from({ length: all + 1 }, (_, mask) => all - mask).filter((mask) =>
      (mask & locked) === locked &&
      (mask === all || !mayKeep || mayKeep(shown(dice, hand, mask), shown(dice, hand)))
    );
  }

  function options(table: Table, hand: number[], left: number, locked: number) {
    const seat = table.scores.length;
    const { dice, locks, rerolls } = seats[seat]!;
    const all = 2 ** dice.length - 1;
    return (left === 0 ? [all] : masksOf(seat, hand, locked)).map((mask) => {
      const caps = order === "leader-caps";
      const cap = caps && seat === 0 ? rerolls - left : table.cap;
      const result = left === 0 || (caps && mask === all)
        ? nextSeat({ ...table, scores: [...table.scores, scoreOf(seat, hand)], cap })
        : mean(rolls(dice, hand, mask).map((x) => play(table, x, left - 1, locks ? mask : 0)));
      return { mask, result, value: result[seat]! };
    }).sort((x, y) => y.value.compare(x.value));
  }

  function play(table: Table, hand: number[], left: number, locked: number): Fraction[] {
    const key = JSON.stringify([table, hand, left, locked]);
    if (!known.has(key)) known.set(key, options(table, hand, left, locked)[0]!.result);
    return known.get(key)!;
  }

  return {
    options,
    masksOf,
    scoreOf,
    beforeAnyRoll: (openings: number[][] = []) => nextSeat({ scores: [], cap: 9, openings }),
    /** A's payoff when both roll at once from these keeps. */
    atOnce: ([a, b]: number[][], mine: number, theirs: number) =>
      mean(
        rolls(seats[0]!.dice, a, mine).flatMap((x) =>
          rolls(seats[1]!.dice, b, theirs).map((y) => showdown([scoreOf(0, x), scoreOf(1, y)]))
        ),
      )[0]!,
  };
}
