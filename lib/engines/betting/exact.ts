/** What a strategy in fractions is worth, exactly. It is the walk of `regrets.ts` in bigints. */
import { bestPlace, inWholeParts } from "../../exact/equilibrium.ts";
import { chanceOf, Fraction } from "../../exact/fraction.ts";
import { lcm } from "../../exact/integers.ts";
import type { HandDeck, HandList } from "./deck.ts";
import type { BettingStep, Decision, Node, Tree } from "./tree.ts";

/** A fraction for each hand, over one denominator. */
export interface Vector {
  counts: bigint[];
  scale: bigint;
}

/** At each decision, for each action, each hand's chance. A hand's chances add up to 1. */
export type Strategy = Vector[][];

/** For each action, each hand's chance in whole parts of `scale`. */
export function rounded(chances: readonly Float64Array[], scale: number): Vector[] {
  const byHand = Array.from(
    chances[0]!,
    (_, hand) => inWholeParts(chances.map((own) => own[hand]!), scale),
  );
  return chances.map((_, action) => ({
    counts: byHand.map((parts) => parts[action]!),
    scale: BigInt(scale),
  }));
}

export function fractionAt({ counts, scale }: Vector, hand: number): Fraction {
  return chanceOf(counts[hand]!, scale);
}

function times(x: Vector, y: Vector): Vector {
  return { counts: x.counts.map((count, i) => count * y.counts[i]!), scale: x.scale * y.scale };
}

function overOneScale(vectors: readonly Vector[]): Vector[] {
  const common = vectors.map(({ scale }) => scale).reduce(lcm);
  return vectors.map(({ counts, scale }) => {
    const factor = common / scale;
    const scaled = factor === 1n ? counts : counts.map((count) => count * factor);
    return { counts: scaled, scale: common };
  });
}

function sumOf(vectors: readonly Vector[]): Vector {
  return overOneScale(vectors).reduce((x, y) => ({
    ...x,
    counts: x.counts.map((count, i) => count + y.counts[i]!),
  }));
}

/** Every hand, with a weight of 1. */
export function everyHand({ names }: HandList): Vector {
  return { counts: names.map(() => 1n), scale: 1n };
}

function totalsByCard(
  { firsts, seconds, cardCount }: HandList,
  counts: readonly bigint[],
): bigint[] {
  const totals = new Array<bigint>(cardCount).fill(0n);
  counts.forEach((count, hand) => {
    totals[firsts[hand]!]! += count;
    totals[seconds[hand]!]! += count;
  });
  return totals;
}

/** For each hand, the weight of the deals in which the opponent holds one of `range`. */
export function weightAgainst(hands: HandList, { counts, scale }: Vector): Vector {
  const { firsts, seconds } = hands;
  const byCard = totalsByCard(hands, counts);
  const total = counts.reduce((x, y) => x + y);
  const completions = BigInt(hands.completions);
  return {
    counts: counts.map((own, hand) =>
      completions * (total - byCard[firsts[hand]!]! - byCard[seconds[hand]!]! + own)
    ),
    scale,
  };
}

export class Evaluator {
  constructor(readonly tree: Tree, readonly deck: HandDeck, readonly strategy: Strategy) {}

  /** What `player` wins a game by the best reply to the other's strategy. It is written to `reply`. */
  bestReply(player: number, reply: Strategy = []): Fraction {
    const range = everyHand(this.deck.rounds[0]!);
    const { counts, scale } = this.#values(this.tree.decisions[0]!, 0, range, player, reply);
    return new Fraction(counts.reduce((x, y) => x + y), scale * BigInt(this.deck.deals));
  }

  /** Each action's value to each hand against `range`, weighted as by `weightAgainst`. */
  actionValues({ children, round, player }: Decision, range: Vector): Vector[] {
    return children.map((child) => this.#values(child, round, range, player));
  }

  /** The weight with which `player` holds each hand after these steps. */
  rangeAfter(steps: readonly BettingStep[], player: number): Vector {
    return steps.reduce((range, [node, action]) => {
      const next = node.player === player
        ? times(range, this.strategy[node.index]![action]!)
        : range;
      return node.children[action]!.kind === "deal" ? this.#withSecondCard(next) : next;
    }, everyHand(this.deck.rounds[0]!));
  }

  /** Each hand's share of the pot, if all the cards were dealt and shown. */
  shares(round: number): Fraction[] {
    const { rounds } = this.deck;
    const showdown: Node = { kind: "showdown", stake: new Fraction(1) };
    const range = everyHand(rounds[round]!);
    const end: Node = round + 1 < rounds.length ? { kind: "deal", next: showdown } : showdown;
    const deals = weightAgainst(rounds[round]!, range).counts;
    return this.#values(end, round, range, 0).counts.map((lead, hand) =>
      chanceOf(deals[hand]! + lead, 2n * deals[hand]!)
    );
  }

  #withSecondCard({ counts, scale }: Vector): Vector {
    const { names, firsts, seconds } = this.deck.rounds[1]!;
    const weights = names.map((_, hand) => counts[firsts[hand]!]! + counts[seconds[hand]!]!);
    return { counts: weights, scale };
  }

  /** With `reply`, the player takes the best action, which is recorded there. */
  #values(node: Node, round: number, range: Vector, player: number, reply?: Strategy): Vector {
    const hands = this.deck.rounds[round]!;
    if (node.kind === "deal") {
      const dealt = this.#withSecondCard(range);
      const { counts, scale } = this.#values(node.next, 1, dealt, player, reply);
      const byCard = totalsByCard(this.deck.rounds[1]!, counts);
      return { counts: byCard.slice(0, hands.names.length), scale };
    }
    if (node.kind !== "decision") {
      const { counts } = node.kind === "fold" ? weightAgainst(hands, range) : this.#showdown(range);
      const { numerator, denominator } = node.stake;
      const won = node.kind === "fold" && node.player === player ? -numerator : numerator;
      return { counts: counts.map((count) => count * won), scale: range.scale * denominator };
    }
    const chances = this.strategy[node.index]!;
    const values = node.children.map((child, action) => {
      const reaching = node.player === player ? range : times(range, chances[action]!);
      return this.#values(child, round, reaching, player, reply);
    });
    if (node.player !== player) return sumOf(values);
    const own = reply ? reply[node.index] = bestOf(overOneScale(values)) : chances;
    return sumOf(values.map((value, action) => times(value, own[action]!)));
  }

  #showdown({ counts, scale }: Vector): Vector {
    const hands = this.deck.rounds.at(-1)!;
    const { firsts, seconds } = hands;
    const byCard = totalsByCard(hands, counts);
    let against = counts.reduce((x, y) => x + y);
    const values: bigint[] = [];
    let passed = 0;
    for (const end of this.deck.levelEnds) {
      for (let hand = passed; hand < end; hand++) {
        against -= counts[hand]!;
        byCard[firsts[hand]!]! -= counts[hand]!;
        byCard[seconds[hand]!]! -= counts[hand]!;
      }
      passed = values.length;
      for (let hand = passed; hand < end; hand++) {
        values.push(byCard[firsts[hand]!]! + byCard[seconds[hand]!]! - against);
      }
    }
    for (const [x, y, gain] of this.deck.upsets) {
      values[x]! += BigInt(gain) * counts[y]!;
      values[y]! -= BigInt(gain) * counts[x]!;
    }
    return { counts: values, scale };
  }
}

/** For each hand, the first action of the highest value, as a pure strategy. */
function bestOf(values: readonly Vector[]): Vector[] {
  const best = values[0]!.counts.map((_, hand) =>
    bestPlace(values.map(({ counts }) => counts[hand]!))
  );
  return values.map((_, action) => ({
    counts: best.map((own) => BigInt(own === action)),
    scale: 1n,
  }));
}
