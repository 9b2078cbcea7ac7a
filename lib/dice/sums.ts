/** Sums of dice. */
import { fromPolynomial, spacingOf, spanOf, toPolynomial } from "./grid.ts";
import { FEW_TERMS, Multiplier, packedProduct } from "./polynomial.ts";
import { Weighted } from "./weighted.ts";
import { bitsIn, checkOutcomes, checkWork, MAX_OUTCOMES } from "./work.ts";

/** What a packed product costs for each of its coefficients, in plain operations. */
const PACKED_COST = 150;

export function sumOfTwo(left: Weighted, right: Weighted): Weighted {
  const step = spacingOf([left, right]);
  const length = spanOf(left, step) + spanOf(right, step) + 1;
  const pairs = left.outcomes.length * right.outcomes.length;
  if (length > Math.min(pairs, MAX_OUTCOMES)) return scatteredSum(left, right);
  const [short, long] = [left, right].map((die) => toPolynomial(die, step))
    .sort((x, y) => x.length - y.length);
  const multiplier = new Multiplier(short!);
  const total = left.total * right.total;
  const isFew = multiplier.terms.length <= FEW_TERMS;
  checkWork(length, bitsIn(total), length * (isFew ? multiplier.terms.length : PACKED_COST));
  const product = isFew ? multiplier.times(long!) : packedProduct(short!, long!, total);
  return fromPolynomial(product, left.outcomes[0]! + right.outcomes[0]!, step);
}

/** For outcomes that lie too far apart for a polynomial. */
function scatteredSum(left: Weighted, right: Weighted): Weighted {
  const fewest = left.outcomes.length + right.outcomes.length - 1;
  const pairs = left.outcomes.length * right.outcomes.length;
  checkWork(fewest, bitsIn(left.total * right.total), 4 * pairs);
  const sums = new Map<number, bigint>();
  const others = right.entries();
  for (const [mine, weight] of left.entries()) {
    for (const [theirs, ways] of others) {
      sums.set(mine + theirs, (sums.get(mine + theirs) ?? 0n) + weight * ways);
    }
    checkOutcomes(sums.size);
  }
  return Weighted.of(sums);
}

/** The sum of `count` like dice. */
export function sumOfLike(die: Weighted, count: number): Weighted {
  if (count <= 1) return count === 1 ? die : new Weighted([0], [1n]);
  const bits = count * bitsIn(die.total);
  checkWork(count * (die.outcomes.length - 1) + 1, bits, 0);
  const step = spacingOf([die]);
  const length = count * spanOf(die, step) + 1;
  const multiplier = length <= MAX_OUTCOMES && new Multiplier(toPolynomial(die, step));
  if (multiplier && multiplier.terms.length <= FEW_TERMS) {
    checkWork(length, bits, 3 * length * multiplier.terms.length);
    return fromPolynomial(multiplier.power(count), count * die.outcomes[0]!, step);
  }
  const half = sumOfLike(die, count >> 1);
  const doubled = sumOfTwo(half, half);
  return count % 2 === 0 ? doubled : sumOfTwo(doubled, die);
}
