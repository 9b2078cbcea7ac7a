/**
 * Approaches an equilibrium by discounted counterfactual regret minimisation (Brown and Sandholm,
 * 2019), in floats. One walk of the tree serves all the hands, with a vector of them at each node.
 */
import { NEGATIVE_KEPT, positiveKept } from "../../exact/equilibrium.ts";
import type { HandDeck, HandList } from "./deck.ts";
import { Payoffs } from "./payoffs.ts";
import { costOf, type Decision, isBet, type Node, type Tree } from "./tree.ts";

/** A hand that never comes to a decision has no average there, and plays as it would now. */
const TRACE = 1e-9;

/** A node with its numbers. Arrays have a vector of hands for each action. */
interface Spot {
  kind: Node["kind"];
  player: number;
  stake: number;
  hands: HandList;
  children: Spot[];
  regrets: Float64Array[];
  current: Float64Array[];
  /** The strategies so far, weighted by the cube of their iteration. */
  sums: Float64Array[];
  /** The opponent's range on the way in, and each hand's value on the way out. */
  range: Float64Array;
  values: Float64Array;
}

export class Regrets {
  iterations = 0;
  readonly #root: Spot;
  /** In the order of the tree's decisions. */
  readonly #decisions: { cell: Spot; slots: number[] }[] = [];
  readonly #payoffs: Payoffs;
  #positiveKept = 0;

  constructor(tree: Tree, readonly deck: HandDeck) {
    this.#payoffs = new Payoffs(deck);
    this.#root = this.#build(tree.decisions[0]!, 0);
    this.#root.range.fill(1);
    this.#assign(tree.decisions[0]!, this.#root);
  }

  #build(node: Node, round: number): Spot {
    const hands = this.deck.rounds[round]!;
    const vector = (): Float64Array => new Float64Array(hands.names.length);
    const slots = node.kind === "decision" ? slotsOf(node) : [];
    const actions = node.kind === "decision"
      ? node.children.filter((_, i) => slots.indexOf(slots[i]!) === i)
      : [];
    return {
      kind: node.kind,
      player: "player" in node ? node.player : -1,
      stake: "stake" in node ? node.stake.toNumber() : 0,
      hands,
      children: node.kind === "deal"
        ? [this.#build(node.next, round + 1)]
        : actions.map((child) => this.#build(child, round)),
      regrets: actions.map(vector),
      current: actions.map(() => vector().fill(1 / actions.length)),
      sums: actions.map(vector),
      range: vector(),
      values: vector(),
    };
  }

  #assign(node: Node, cell: Spot): void {
    if (node.kind === "deal") this.#assign(node.next, cell.children[0]!);
    if (node.kind !== "decision") return;
    const slots = slotsOf(node);
    this.#decisions[node.index] = { cell, slots };
    node.children.forEach((child, i) => this.#assign(child, cell.children[slots[i]!]!));
  }

  iterate(): void {
    this.#positiveKept = positiveKept(++this.iterations);
    for (const player of [0, 1]) this.#walk(this.#root, this.#root.range, player);
  }

  /** The average strategy at a decision: for each action, each hand's chance. */
  average({ index }: Decision): Float64Array[] {
    const { cell, slots } = this.#decisions[index]!;
    const chances = this.#averageOf(cell);
    return slots.map((slot) => {
      const sharers = slots.filter((other) => other === slot).length;
      return chances[slot]!.map((chance) => chance / sharers);
    });
  }

  #averageOf({ sums, current }: Spot): Float64Array[] {
    const trace = TRACE * this.iterations ** 4;
    const weights = sums.map((sum, action) =>
      sum.map((weight, hand) => weight + trace * current[action]![hand]!)
    );
    const totals = weights.reduce((total, next) =>
      total.map((weight, hand) => weight + next[hand]!)
    );
    return weights.map((own) => own.map((weight, hand) => weight / totals[hand]!));
  }

  /** About how far apart the bounds are: what best replies to the averages win together. */
  gap(): number {
    const cells = new Set(this.#decisions.map(({ cell }) => cell));
    const averages = new Map([...cells].map((cell) => [cell, this.#averageOf(cell)]));
    const wins = [0, 1].map((player) => {
      this.#walk(this.#root, this.#root.range, player, averages);
      return this.#root.values.reduce((x, y) => x + y);
    });
    return (wins[0]! + wins[1]!) / this.deck.deals;
  }

  /** Works out `player`'s values. It learns from them, unless it is replying to `fixed` play. */
  #walk(cell: Spot, range: Float64Array, player: number, fixed?: Map<Spot, Float64Array[]>): void {
    const { kind, hands, children, values, stake } = cell;
    if (kind === "showdown") return this.#payoffs.showdown(range, stake, values);
    if (kind === "fold") {
      return this.#payoffs.fold(hands, range, cell.player === player ? -stake : stake, values);
    }
    if (kind === "deal") {
      const next = children[0]!;
      dealSecondCard(next.hands, range, next.range);
      this.#walk(next, next.range, player, fixed);
      return gatherByCard(next.hands, next.values, values);
    }
    if (cell.player === player) {
      for (const child of children) this.#walk(child, range, player, fixed);
      return fixed ? takeBest(cell) : learn(cell, this.#positiveKept);
    }
    const strategy = fixed?.get(cell) ?? cell.current;
    const weight = fixed ? 0 : this.iterations ** 3;
    values.fill(0);
    for (let action = 0; action < children.length; action++) {
      const child = children[action]!;
      // No hand takes this action, so nothing below it has any weight.
      if (!narrow(range, strategy[action]!, child.range, weight, cell.sums[action]!)) continue;
      this.#walk(child, child.range, player, fixed);
      add(child.values, values);
    }
  }
}

/** A number for each action. Two bets of one size, such as a ping and half a pot of 2, share theirs. */
function slotsOf(node: Decision): number[] {
  const keys = node.actions.map((action) => isBet(action) ? `${costOf(node, action)}` : action);
  return keys.map((key) => [...new Set(keys)].indexOf(key));
}

/** The order of a player's two cards no longer matters, so both orders add to one hand. */
function dealSecondCard(
  { firsts, seconds }: HandList,
  byCard: Float64Array,
  byHand: Float64Array,
): void {
  for (let hand = 0; hand < byHand.length; hand++) {
    byHand[hand] = byCard[firsts[hand]!]! + byCard[seconds[hand]!]!;
  }
}

function gatherByCard(
  { firsts, seconds }: HandList,
  byHand: Float64Array,
  byCard: Float64Array,
): void {
  byCard.fill(0);
  for (let hand = 0; hand < byHand.length; hand++) {
    byCard[firsts[hand]!]! += byHand[hand]!;
    byCard[seconds[hand]!]! += byHand[hand]!;
  }
}

/** The range that takes an action, which also goes into the average. Returns whether any does. */
function narrow(
  range: Float64Array,
  chances: Float64Array,
  next: Float64Array,
  weight: number,
  sums: Float64Array,
): boolean {
  let total = 0;
  for (let hand = 0; hand < range.length; hand++) {
    const reach = range[hand]! * chances[hand]!;
    next[hand] = reach;
    sums[hand]! += weight * reach;
    total += reach;
  }
  return total > 0;
}

function add(from: Float64Array, to: Float64Array): void {
  for (let hand = 0; hand < to.length; hand++) to[hand]! += from[hand]!;
}

function takeBest({ children, values }: Spot): void {
  values.fill(-Infinity);
  for (const child of children) {
    child.values.forEach((value, hand) => values[hand] = Math.max(values[hand]!, value));
  }
}

/** Plays the current strategy, then moves it towards the actions that would have done better. */
function learn({ children, regrets, current, values }: Spot, kept: number): void {
  const count = children.length;
  for (let hand = 0; hand < values.length; hand++) {
    let value = 0;
    for (let action = 0; action < count; action++) {
      value += current[action]![hand]! * children[action]!.values[hand]!;
    }
    values[hand] = value;
    let total = 0;
    for (let action = 0; action < count; action++) {
      const own = regrets[action]!;
      const regret = own[hand]! + children[action]!.values[hand]! - value;
      own[hand] = regret * (regret > 0 ? kept : NEGATIVE_KEPT);
      if (regret > 0) total += own[hand]!;
    }
    if (total === 0) continue;
    const scale = 1 / total;
    for (let action = 0; action < count; action++) {
      const regret = regrets[action]![hand]!;
      current[action]![hand] = regret > 0 ? regret * scale : 0;
    }
  }
}
