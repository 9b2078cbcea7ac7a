/** Sutda by listing every deal. It shares no code with the solver. */
import type { SutdaOptions } from "../../../lib/mod.ts";

export const DECK = "1b 1r 2a 2r 3b 3r 4a 4r 5a 5r 6a 6r 7a 7r 8b 8a 9a 9r 10a 10r".split(" ");

export function handOf(x: string, y: string, options: SutdaOptions) {
  const { rules, specialHands = true, anyThreeSeven, brightHunterZero } = options;
  const [low, high] = [parseInt(x), parseInt(y)];
  const cards = `${x} ${y}`;
  const months = `${low} ${high}`;
  const full = rules === "full";
  const special = full && specialHands;
  const named = full &&
    { "1 2": 56, "1 4": 55, "1 9": 54, "1 10": 53, "4 10": 52, "4 6": 51 }[months];
  const bright = full && { "3b 8b": 300, "1b 8b": 202, "1b 3b": 201 }[cards];
  return {
    score: brightHunterZero && cards === "4a 7a"
      ? 0
      : bright || (low === high ? 100 + low : named || (low + high) % 10),
    bigRedeal: special && cards === "4a 9a",
    redeal: special && months === "4 9" && cards !== "4a 9a",
    huntsPairs: special && (anyThreeSeven ? months === "3 7" : cards === "3b 7a"),
    huntsBrights: special && cards === "4a 7a",
  };
}

type Hand = ReturnType<typeof handOf>;

/** For the first hand: 0 to 3 for a win, tie, redeal or loss, and how many then share its pot. */
export function resultOf(table: Hand[], { redealTenPair }: SutdaOptions) {
  const best = table.reduce((best, { score }) => Math.max(best, score), 0);
  const redeals = (hand: Hand) =>
    hand.bigRedeal && best <= (redealTenPair ? 110 : 109) || hand.redeal && best <= 56;
  if (table.some(redeals)) return { outcome: 2, sharers: table.length };
  const hunters = table.filter((hand) =>
    hand.huntsPairs && best > 100 && best < 110 || hand.huntsBrights && best > 200 && best < 300
  );
  const winners = hunters.length > 0 ? hunters : table.filter(({ score }) => score === best);
  if (winners[0] !== table[0]) return { outcome: 3, sharers: Infinity };
  return { outcome: winners.length > 1 ? 1 : 0, sharers: winners.length };
}

/** Deals that end in a win, a tie, a redeal and a loss. All cards must be named in full. */
export function enumerate(mine: string[], options: SutdaOptions & { seen?: string[] }) {
  const { opponents = 1, seen = [] } = options;
  const rest = DECK.filter((card) => !mine.includes(card) && !seen.includes(card));
  const pairs = rest.flatMap((x, i) =>
    rest.slice(i + 1).map((y, j) => ({ bits: 1 << i | 2 << i + j, ...handOf(x, y, options) }))
  );
  const [x, y] = DECK.filter((card) => mine.includes(card));
  const table = [handOf(x!, y!, options)];
  const deals = [0, 0, 0, 0];
  const deal = (from: number, used: number) => {
    if (table.length > opponents) return void deals[resultOf(table, options).outcome]!++;
    for (let i = from; i < pairs.length; i++) {
      if (used & pairs[i]!.bits) continue;
      table.push(pairs[i]!);
      deal(i + 1, used | pairs[i]!.bits);
      table.pop();
    }
  };
  deal(0, 0);
  return deals;
}
