/** A strategy as rows, and what it says to one hand. */
import { asChance, chanceOf, Fraction, greatestBy } from "../../exact/fraction.ts";
import { canMeet } from "./deck.ts";
import { ERRORS } from "./errors.ts";
import { type Evaluator, everyHand, fractionAt, type Vector, weightAgainst } from "./exact.ts";
import { type Action, costOf, type Decision, walk } from "./tree.ts";

/** One action of one hand at one decision. */
export type BettingRow = {
  /** The actions so far, with `/` between rounds. */
  history: string;
  cards: string;
  action: Action;
  chance: Fraction;
  /** What the player then wins in the whole game, in antes, against the hands that bet this way. */
  value: Fraction;
};

/** What to do with one hand after some betting. */
export interface BettingAdvice {
  history: string;
  /** The cards held at that point. */
  cards: string;
  /** Who is to act, counted from 0. */
  player: number;
  /** In antes. */
  pot: Fraction;
  /** Each with what it puts in. */
  actions: (BettingRow & { cost: Fraction })[];
  /** The chance that this betting happens, for a player with these cards, if both play best. */
  reached: Fraction;
  /** False if no hand bets as the opponent did. The values then assume that it is any hand. */
  explained: boolean;
  /** What the opponent holds, the likeliest first, each with the name of that hand. */
  opponent: { cards: string; hand: string; chance: Fraction }[];
}

/** The rows at one decision, for all the hands or for some. */
export function rowsAt(
  evaluator: Evaluator,
  node: Decision,
  only?: readonly number[],
): BettingRow[] {
  const { history, round, player, actions, index } = node;
  const hands = evaluator.deck.rounds[round]!;
  const against = (range: Vector): { weights: Vector; values: Vector[] } => ({
    weights: weightAgainst(hands, range),
    values: evaluator.actionValues(node, range),
  });
  const { steps } = walk(evaluator.tree, history);
  const own = evaluator.rangeAfter(steps, player);
  const likely = against(evaluator.rangeAfter(steps, 1 - player));
  const anyHand = likely.weights.counts.includes(0n) ? against(everyHand(hands)) : likely;
  const inDeckOrder = [...hands.names.keys()].sort((x, y) =>
    hands.firsts[x]! - hands.firsts[y]! || hands.seconds[x]! - hands.seconds[y]!
  );
  return (only ?? inDeckOrder).flatMap((hand) => {
    const { weights, values } = likely.weights.counts[hand]! > 0n ? likely : anyHand;
    const rows = actions.map((action, i) => ({
      history,
      cards: hands.names[hand]!,
      action,
      chance: fractionAt(evaluator.strategy[index]![i]!, hand),
      value: new Fraction(
        values[i]!.counts[hand]! * weights.scale,
        values[i]!.scale * weights.counts[hand]!,
      ),
    }));
    if (own.counts[hand]! > 0n) return rows;
    // The iterations say nothing of a hand that never comes here, and the bounds do not depend on it.
    const best = greatestBy(rows, ({ value }) => value);
    return rows.map((row) => ({ ...row, chance: chanceOf(Number(row === best)) }));
  });
}

/** In the first of two rounds, only the first of `cards` has been dealt. */
export function advise(
  evaluator: Evaluator,
  cards: string | readonly string[],
  history: string,
  nameOf: (cards: string) => string,
): BettingAdvice {
  const { steps, node } = walk(evaluator.tree, history);
  const { rounds } = evaluator.deck;
  const hands = rounds[node.round]!;
  const typed = typeof cards === "string" ? cards.split(/[\s,]+/).filter(Boolean) : cards;
  const held = Array.isArray(typed)
    ? typed.slice(0, node.round + 1 < rounds.length ? 1 : undefined)
    : [];
  const hand = hands.names.findIndex((name) =>
    [held, held.toReversed()].some((order) => order.join(" ") === name)
  );
  if (hand < 0) throw ERRORS.unknownHand({ example: hands.names.at(-1), found: cards });

  const theirs = evaluator.rangeAfter(steps, 1 - node.player);
  const weight = fractionAt(weightAgainst(hands, theirs), hand);
  const explained = weight.numerator > 0n;
  const rivals = [...hands.names.keys()].filter((other) => canMeet(hands, hand, other));
  const counts = rivals.map((other) => explained ? theirs.counts[other]! : 1n);
  const total = counts.reduce((x, y) => x + y);
  // In a second round, each hand stands for both orders of its cards.
  const orders = (node.round + 1) ** 2;
  const own = fractionAt(evaluator.rangeAfter(steps, node.player), hand);
  const rows = rowsAt(evaluator, node, [hand]);
  return {
    history: node.history,
    cards: hands.names[hand]!,
    player: node.player,
    pot: node.paid[0]!.plus(node.paid[1]!),
    actions: rows.map((row) => ({ ...row, cost: costOf(node, row.action) })),
    reached: asChance(own.times(weight).dividedBy(orders * rivals.length * hands.completions)),
    explained,
    opponent: rivals.map((other, i) => ({
      cards: hands.names[other]!,
      hand: nameOf(hands.names[other]!),
      chance: chanceOf(counts[i]!, total),
    }))
      .filter(({ chance }) => chance.numerator > 0n).sort((x, y) => y.chance.compare(x.chance)),
  };
}
