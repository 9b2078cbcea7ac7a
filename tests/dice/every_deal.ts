/** Deals as plain lists, one card at a time. It shares nothing with lib/dice but Fraction. */
import { fair, sure, then, type Way } from "./every_roll.ts";

/** Each hand is sorted. */
export function everyDeal(cards: number[], sizes: number[]): Way<number[][]>[] {
  return then(
    inOrder(cards, sizes.reduce((x, y) => x + y)),
    (dealt) => sure(sizes.map((size) => dealt.splice(0, size).sort((x, y) => x - y))),
  );
}

function inOrder(cards: number[], count: number): Way<number[]>[] {
  if (count === 0) return sure([]);
  return then(
    fair([...cards.keys()]),
    (i) => then(inOrder(cards.toSpliced(i, 1), count - 1), (rest) => sure([cards[i]!, ...rest])),
  );
}
