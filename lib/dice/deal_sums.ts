/**
 * The sum of a hand of cards, by Newton's identities.
 *
 * Let e(n) be the polynomial that counts the hands of n cards by their sum, and g(f, n) count those
 * that hold one marked copy of the card f. Then g(f, n) = x^f (e(n - 1) - g(f, n - 1)), and all the
 * copies' g add up to n e(n). With a power of 2 for x, each polynomial is one long number.
 */
import { binomial, bitLength } from "../exact/integers.ts";
import { multiplyExactly } from "./arithmetic.ts";
import { fromPolynomial, isWhole, spacingOf, spanOf } from "./grid.ts";
import type { LikeDice } from "./keeps.ts";
import { unpacked } from "./polynomial.ts";
import type { Weighted } from "./weighted.ts";
import { checkWork, MAX_OUTCOMES } from "./work.ts";

/** Packed numbers are added some ten times as fast as the same counts one by one. */
const PACKED_SHARE = 0.1;
/** For all the cards' polynomials together: 100 MB. */
const MAX_PACKED_BITS = 8e8;

/** Nothing, if the cards are not whole, or are too many or too far apart for polynomials. */
export function sumOfDeal({ die: cards, count }: LikeDice): Weighted | undefined {
  if (count === 1) return cards;
  if (count === 0 || !isWhole(cards)) return undefined;
  for (const end of [0, -1]) multiplyExactly(count, cards.outcomes.at(end)!);
  const step = spacingOf([cards]);
  const length = count * spanOf(cards, step) + 1;
  if (length > MAX_OUTCOMES) return undefined;
  const digits = Math.ceil(bitLength(binomial(Number(cards.total), count)) / 4);
  const kinds = cards.outcomes.length;
  if (4 * digits * length * kinds > MAX_PACKED_BITS) return undefined;
  checkWork(length, 4 * digits, PACKED_SHARE * length * kinds * count);

  const least = cards.outcomes[0]!;
  const shifts = cards.outcomes.map((card) => BigInt(4 * digits * (card - least) / step));
  let hands = 1n;
  let marked = shifts.map(() => 0n);
  for (let size = 1n; size <= count; size++) {
    marked = marked.map((before, kind) => hands - before << shifts[kind]!);
    hands = marked.reduce((sum, own, kind) => sum + own * cards.weights[kind]!, 0n) / size;
  }
  return fromPolynomial(unpacked(hands, length, digits).reverse(), count * least, step);
}
