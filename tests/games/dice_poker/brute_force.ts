/** Dice poker played out roll by roll in bigints. It shares no code with the solver. */
import type { DicePokerRules } from "../../../lib/mod.ts";

/**
 * Outcomes in which the first seat is above all, level with the best, and each seat's half-points.
 */
type Result = bigint[];

function memoized<Args extends unknown[], T>(compute: (...args: Args) => T) {
  const known = new Map<string, T>();
  return (...args: Args) => {
    const key = args.join("|");
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key)!;
  };
}

export function bruteForce(hands: number[][], rules: DicePokerRules, rerollsLeft?: number) {
  const { sides = 6, rerolls = 1, ties = "later", straight = "below-full-house", kickers = true } =
    rules;
  const sorted = (dice: number[]) => dice.toSorted((x, y) => x - y);
  const strength = memoized((hand: number[]) => {
    const count = (face: number) => hand.filter((die) => die === face).length;
    const faces = [...new Set(hand)].sort((x, y) => count(y) - count(x) || y - x);
    const run = straight !== "none" && faces.length === 5 && faces[0]! - faces[4]! === 4;
    const middle = straight === "above-full-house" ? ["32", "run"] : ["run", "32"];
    const category = ["11111", "2111", "221", "311", ...middle, "41", "5"].indexOf(
      run ? "run" : faces.map(count).join(""),
    );
    const scoring = faces.filter((face, i) => kickers || i === 0 || count(face) > 1);
    return category * 1e7 +
      parseInt(scoring.map((face) => face.toString(13)).join("").padEnd(5, "0"), 13);
  });
  const finals = memoized((keep: number[]) => {
    let rolls = [keep];
    while (rolls[0]!.length < 5) {
      rolls = rolls.flatMap((roll) =>
        Array.from({ length: sides }, (_, i) => sorted([...roll, i + 1]))
      );
    }
    return [...Map.groupBy(rolls, String).values()].map((same) =>
      [same[0]!, BigInt(same.length * sides ** keep.length)] as const
    );
  });
  const keepsOf = memoized((hand: number[]) => {
    const subsets = Array.from({ length: 32 }, (_, mask) => hand.filter((_, i) => mask >> i & 1));
    const height = (keep: number[]) => keep.reduceRight((sum, face) => sum * 13 + face, 0);
    return [...new Map(subsets.map((keep) => [`${keep}`, keep])).values()]
      .sort((x, y) => y.length - x.length || height(y) - height(x));
  });

  const showdown = (holder: number, level: boolean): Result => {
    const points: bigint[] = hands.map((_, seat) => seat === holder ? 2n : 0n);
    if (level && ties !== "later") [points[0], points[1]] = ties === "split" ? [1n, 1n] : [2n, 0n];
    return [BigInt(holder === 0), BigInt(level), ...points];
  };
  // The table so far is the best strength, who holds it, and whether it ties the first seat's.
  type Table = [best: number, holder: number, level: boolean];
  const afterKeep = memoized((seat: number, keep: number[], left: number, table: Table): Result =>
    finals(keep).map(([hand, ways]) =>
      play(seat, hand, left - 1, table).map((count) => count * ways)
    )
      .reduce((total, next) => total.map((count, i) => count + next[i]!))
  );
  const ranked = (seat: number, hand: number[], left: number, table: Table) =>
    keepsOf(hand).map((keep) => ({ keep, result: afterKeep(seat, keep, left, table) }))
      .sort((x, y) => Number(y.result[2 + seat]! - x.result[2 + seat]!));
  const play = memoized((seat: number, hand: number[], left: number, table: Table): Result => {
    if (left > 0) return ranked(seat, hand, left, table)[0]!.result;
    const [best, holder, level] = table;
    const mine = strength(hand);
    const next: Table = mine < best
      ? table
      : [mine, seat, mine === best && (holder === 0 || level)];
    return seat + 1 < hands.length
      ? play(seat + 1, sorted(hands[seat + 1]!), rerolls, next)
      : showdown(next[1], next[2]);
  });

  const left = rerollsLeft ?? rerolls;
  const hand = sorted(hands[0]!);
  const start: Table = [-1, -1, false];
  const [win, tie, ...seats] = play(0, hand, left, start);
  const options = left > 0
    ? ranked(0, hand, left, start)
    : [{ keep: hand, result: play(0, hand, 0, start) }];
  const total = BigInt(sides) ** BigInt(5 * (left + rerolls * (hands.length - 1)));
  return {
    total,
    win: win!,
    tie: tie!,
    seats,
    options: options.map(({ keep, result }) => ({ keep, points: result[2]! })),
  };
}
