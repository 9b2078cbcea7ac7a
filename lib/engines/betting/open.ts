/** Betting with nothing hidden. Both know the first player's share, so neither needs to mix. */
import { type Fraction, greatestBy } from "../../exact/fraction.ts";
import type { Action, Decision, Node } from "./tree.ts";

/** Each action's value to the player who is to act, in antes, with best play afterwards. */
export function openValues(node: Decision, share: Fraction): { action: Action; value: Fraction }[] {
  const lead = share.times(2).minus(1);
  const sign = (player: number): number => player === 0 ? 1 : -1;
  const forFirst = (next: Node): Fraction => {
    if (next.kind === "showdown") return lead.times(next.stake);
    if (next.kind === "fold") return next.stake.times(-sign(next.player));
    if (next.kind === "deal") return forFirst(next.next);
    return next.children.map(forFirst).reduce((x, y) => y.compare(x) === sign(next.player) ? y : x);
  };
  return node.actions.map((action, i) => ({
    action,
    value: forFirst(node.children[i]!).times(sign(node.player)),
  }));
}

/** Among equals, the first: a check or a call before a fold, and the smallest bet. */
export function bestOpenAction(
  node: Decision,
  share: Fraction,
): { action: Action; value: Fraction } {
  return greatestBy(openValues(node, share), ({ value }) => value);
}
