/** Goofspiel. A prize is turned up, both play a card at once, and the higher takes it. A tie loses it. */
import { type Deck, deck } from "../../dice/deck.ts";
import type { WholeGame } from "../../graph/rules.ts";
import { draw, end, gain, together } from "../../graph/steps.ts";

/** `prize` is the one that is up, or 0, and `prizes` are those still to come. */
type Table = {
  prize: number;
  prizes: Deck;
  hands: readonly [readonly number[], readonly number[]];
};

export function goofspiel({ cards = 5 }: { cards?: number } = {}): WholeGame<Table> {
  const suit = Array.from({ length: cards }, (_, i) => i + 1);
  const without = (hand: readonly number[], played: number): number[] =>
    hand.filter((card) => card !== played);
  return {
    name: `Goofspiel with ${cards} cards`,
    players: 2,
    start: { prize: 0, prizes: deck(suit), hands: [suit, suit] },
    next({ prize, prizes, hands }) {
      if (hands[0].length === 0) return end();
      if (prize === 0) {
        return draw(prizes, 1, ([prize], prizes) => ({ prize: prize!, prizes, hands }));
      }
      return together(hands, (mine, theirs) => {
        const won = prize * Math.sign(mine - theirs);
        return gain([won, -won], {
          prize: 0,
          prizes,
          hands: [without(hands[0], mine), without(hands[1], theirs)],
        });
      });
    },
  };
}
