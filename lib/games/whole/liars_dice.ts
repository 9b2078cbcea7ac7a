/** Liar's dice. Each sees only their own dice, and in turn bids higher or calls the last bid a lie. */
import { pool } from "../../dice/pool.ts";
import type { SecretGame } from "../../graph/rules.ts";
import { choose, end, roll } from "../../graph/steps.ts";

/** The bid "2x5" says that at least two of all the dice show a 5. */
type Table = { dice: readonly (readonly number[])[]; bids: readonly string[] };
type View = { dice: readonly number[]; bids: readonly string[] };

/** `first` and `second` are each player's number of dice. With `wild`, the highest face counts as any. */
type Settings = { first?: number; second?: number; sides?: number; wild?: boolean };

export function liarsDice(
  { first = 1, second = 1, sides = 6, wild = true }: Settings = {},
): SecretGame<Table, View> {
  const cups = [first, second].map((count) => pool(sides, count).sorted());
  const allBids = Array.from(
    { length: (first + second) * sides },
    (_, i) => `${Math.floor(i / sides) + 1}x${i % sides + 1}`,
  );
  const isTrue = (bid: string, dice: readonly number[]): boolean => {
    const [count, face] = bid.split("x").map(Number);
    return dice.filter((die) => die === face || wild && die === sides).length >= count!;
  };
  return {
    name: `Liar's dice, ${first}d${sides} against ${second}d${sides}` +
      (wild ? `, ${sides} wild` : ""),
    players: 2,
    start: { dice: [], bids: [] },
    sees: ({ dice, bids }, player) => ({ dice: dice[player] ?? [], bids }),
    next({ dice, bids }) {
      if (dice.length === 0) {
        return roll(cups[0]!, (x) => roll(cups[1]!, (y) => ({ dice: [x, y], bids })));
      }
      const player = bids.length % 2;
      const last = bids.at(-1);
      const raises = allBids.slice(last ? allBids.indexOf(last) + 1 : 0)
        .map((bid) => [bid, { dice, bids: [...bids, bid] }]);
      const winner = last && isTrue(last, dice.flat()) ? 1 - player : player;
      return choose(player, {
        call: last !== undefined && end(winner === 0 ? [1, -1] : [-1, 1]),
        ...Object.fromEntries(raises),
      });
    },
  };
}
