/** What one opponent can hold against a hand. */
import { combinations, groupBy } from "../../common/lists.ts";
import { DECK } from "./cards.ts";
import { handOf, listingOrder, type SutdaName } from "./hands.ts";
import { type Outcome, showdown } from "./showdown.ts";
import { type SeatedHand, tableReadings } from "./typed_hand.ts";

/** How many hands have each name and outcome, strongest first, as a mean over bare months. */
export function rivalsOf(hand: SeatedHand): { name: SutdaName; hands: number; outcome: Outcome }[] {
  const { rules } = hand.setting;
  const possible = tableReadings(hand);
  const rivals = possible.flatMap((out) => {
    const mine = handOf(out[0]!, out[1]!, rules);
    return combinations(DECK.filter((card) => !out.includes(card)), 2).map(([x, y]) => {
      const theirs = handOf(x!, y!, rules);
      return { ...theirs, outcome: showdown(mine, [theirs], -1, rules) };
    });
  }).sort((x, y) => listingOrder(x) - listingOrder(y));
  return [...groupBy(rivals, ({ name, outcome }) => name.korean + outcome).values()].map(
    (alike) => {
      const { name, outcome } = alike[0]!;
      return { name, hands: alike.length / possible.length, outcome };
    },
  );
}
