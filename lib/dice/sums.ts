/** Sums of dice. */
import { addExactly, multiplyExactly, pairwise } from "./arithmetic.ts";
import { fromPolynomial, isWhole, spacingOf, spanOf, toPolynomial } from "./grid.ts";
import { FEW_TERMS, Multiplier, packedProduct } from "./polynomial.ts";
import { Weighted } from "./weighted.ts";
import { bitsIn, checkOutcomes, checkWork, MAX_OUTCOMES } from "./work.ts";

/** What a packed product costs for each of its coefficients, in plain operations. */
const PACKED_COST = 150;

export function sumOfTwo(left: Weighted, right: Weighted): Weighted {
  if (!isWhole(left) || !isWhole(right)) return pairwise(left, right, addExactly);
  for (const end of [0, -1]) addExactly(left.outcomes.at(end)!, right.outcomes.at(end)!);
  const step = spacingOf([left, right]);
  const length = spanOf(left, step) + spanOf(right, step) + 1;
  const pairs = left.outcomes.length * right.outcomes.length;
  checkOutcomes(left.outcomes.length + right.outcomes.length - 1);
  // The outcomes may lie too far apart for a polynomial.
  if (length > Math.min(pairs, MAX_OUTCOMES)) return pairwise(left, right, addExactly);
  const [short, long] = [left, right].map((die) => toPolynomial(die, step))
    .sort((x, y) => x.length - y.length);
  const multiplier = new Multiplier(short!);
  const total = left.total * right.total;
  const isFew = multiplier.terms.length <= FEW_TERMS;
  checkWork(length, bitsIn(total), length * (isFew ? multiplier.terms.length : PACKED_COST));
  const product = isFew ? multiplier.times(long!) : packedProduct(short!, long!, total);
  return fromPolynomial(product, left.outcomes[0]! + right.outcomes[0]!, step);
}

/** The sum of `count` like dice. */
export function sumOfLike(die: Weighted, count: number): Weighted {
  if (count <= 1) return count === 1 ? die : new Weighted([0], [1n]);
  const bits = count * bitsIn(die.total);
  checkWork(count * (die.outcomes.length - 1) + 1, bits, 0);
  const power = isWhole(die) && byRecurrence(die, count, bits);
  if (power) return power;
  const half = sumOfLike(die, count >> 1);
  const doubled = sumOfTwo(half, half);
  return count % 2 === 0 ? doubled : sumOfTwo(doubled, die);
}

/** Nothing, if doubling is the quicker way. */
function byRecurrence(die: Weighted, count: number, bits: number): Weighted | undefined {
  for (const end of [0, -1]) multiplyExactly(count, die.outcomes.at(end)!);
  const step = spacingOf([die]);
  const length = count * spanOf(die, step) + 1;
  if (length > MAX_OUTCOMES) return undefined;
  const multiplier = new Multiplier(toPolynomial(die, step));
  if (multiplier.terms.length > FEW_TERMS) return undefined;
  checkWork(length, bits, 3 * length * multiplier.terms.length);
  return fromPolynomial(multiplier.power(count), count * die.outcomes[0]!, step);
}
