/**
 * The sum of the highest dice of a pool, without listing its rolls.
 *
 * The last die kept shows some `floor` exactly when fewer than `kept` dice are above the floor, but
 * not fewer than `kept` reach it. The sum is then `kept` floors, and what the dice exceed it by.
 */
import { binomial } from "../exact/integers.ts";
import { multiplyExactly } from "./arithmetic.ts";
import { fromPolynomial, isWhole, spacingOf } from "./grid.ts";
import { addInto, Multiplier, type Polynomial, zeros } from "./polynomial.ts";
import { Weighted } from "./weighted.ts";
import { bitsIn, checkWork, MAX_OUTCOMES } from "./work.ts";

/** Some like dice in a pool. */
export interface LikeDice<T = number> {
  readonly die: Weighted<T>;
  readonly count: number;
}

/** A kind, with its faces parted into those that are high and the rest. */
interface Parted {
  count: number;
  /** The high faces, by how many steps they exceed the floor. */
  high: Multiplier;
  low: bigint;
}

/** Nothing, if the faces are not whole, or lie too far apart for polynomials. */
export function sumOfHighest(kinds: readonly LikeDice[], kept: number): Weighted | undefined {
  const faces = Weighted.of(kinds.flatMap(({ die }) => die.entries()));
  if (!isWhole(faces)) return undefined;
  for (const end of [0, -1]) multiplyExactly(kept, faces.outcomes.at(end)!);
  const step = spacingOf([faces]);
  const least = faces.outcomes[0]!;
  const span = (faces.outcomes.at(-1)! - least) / step;
  if (kept * span >= MAX_OUTCOMES) return undefined;
  const partAt = (floor: number, from: number): Parted[] =>
    kinds.map((kind) => parted(kind, floor, from, step));
  const bits = kinds.reduce((sum, { die, count }) => sum + count * bitsIn(die.total), 0);
  const perFloor = operations(partAt(least, least), kept);
  checkWork(kept * span + 1, bits, faces.outcomes.length * perFloor);

  const sums = zeros(kept * span + 1);
  for (const floor of faces.outcomes) {
    const shift = kept * (floor - least) / step;
    addInto(sums, fewerThan(kept, partAt(floor, floor + step)), shift, 1n);
    addInto(sums, fewerThan(kept, partAt(floor, floor)), shift, -1n);
  }
  return fromPolynomial(sums, kept * least, step);
}

/** The faces `from` up are high. */
function parted({ die, count }: LikeDice, floor: number, from: number, step: number): Parted {
  const high = zeros(Math.max(0, die.outcomes.at(-1)! - floor) / step + 1);
  let low = 0n;
  die.outcomes.forEach((face, i) => {
    if (face >= from) high[(face - floor) / step] = die.weights[i]!;
    else low += die.weights[i]!;
  });
  return { count, high: new Multiplier(high), low };
}

/** The rolls with fewer than `kept` high dice, by the sum of those. */
function fewerThan(kept: number, kinds: readonly Parted[]): Polynomial {
  let byHighDice: Polynomial[] = [[1n]];
  for (const kind of kinds.slice(0, -1)) byHighDice = withKind(byHighDice, kind, kept);

  // The last kind needs only running totals of the others, and so goes by Horner's rule.
  const last = kinds.at(-1)!;
  const upTo: Polynomial[] = [];
  for (const sums of byHighDice) upTo.push(added([...upTo.at(-1) ?? []], sums, 1n));
  const ways = waysOf(last, kept);
  return ways.reduceRight<Polynomial>((sums, factor, high) => {
    const others = upTo[Math.min(kept - 1 - high, upTo.length - 1)]!;
    return added(sums.length > 0 ? last.high.times(sums) : sums, others, factor);
  }, []);
}

function withKind(byHighDice: readonly Polynomial[], kind: Parted, kept: number): Polynomial[] {
  const ways = waysOf(kind, kept);
  const next: Polynomial[] = [];
  byHighDice.forEach((sums, before) => {
    for (const [high, factor] of ways.slice(0, kept - before).entries()) {
      if (high > 0) sums = kind.high.times(sums);
      next[before + high] = added(next[before + high] ?? [], sums, factor);
    }
  });
  return next;
}

/** For each number of high dice below `kept`, the ways to pick them and roll the rest low. */
function waysOf({ count, low }: Parted, kept: number): bigint[] {
  const most = Math.min(count, kept - 1);
  const ways = zeros(most + 1);
  let picks = binomial(count, most);
  let lows = low ** BigInt(count - most);
  for (let high = most; high >= 0; high--) {
    ways[high] = picks * lows;
    picks = picks * BigInt(high) / BigInt(count - high + 1);
    lows *= low;
  }
  return ways;
}

/** Returns `target`, grown if need be. */
function added(target: Polynomial, source: Polynomial, factor: bigint): Polynomial {
  while (target.length < source.length) target.push(0n);
  if (factor !== 0n) addInto(target, source, 0, factor);
  return target;
}

/** About how many operations a floor takes, given the kinds as the lowest floor parts them. */
function operations(kinds: readonly Parted[], kept: number): number {
  const length = kept * Math.max(...kinds.map(({ high }) => high.polynomial.length)) / 2;
  return kinds.reduce((sum, { count, high }, i) => {
    const isInner = i > 0 && i < kinds.length - 1;
    const products = Math.min(count, kept) * (isInner ? kept / 2 : 1);
    return sum + products * length * (high.terms.length + 1);
  }, 0);
}
