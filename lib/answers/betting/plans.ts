/** A solved betting game, in words and rows. */
import { firstOf, groupBy } from "../../common/lists.ts";
import type { BettingAdvice, BettingRow } from "../../engines/betting/advice.ts";
import type { Betting, BettingCounter, BettingPlan } from "../../engines/betting/solve.ts";
import { type BettingLimits, KOREAN } from "../../engines/betting/tree.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { cellText } from "../cells.ts";
import { slugOf, variantName } from "../names.ts";
import type { Table, TableStart } from "../table.ts";

/** Rarer than this, the iterations have hardly looked at a position. */
const RARE = 1e-4;
const LIKELY_SHOWN = 5;

/** `Sutda, full rules; half, cap 2`, and the habit if it is a counter. */
export function describePlan(plan: BettingPlan): string {
  const against = "habit" in plan ? `; against ${plan.habit}` : "";
  return `${plan.name}; ${bettingWords(plan.betting).join(", ")}${against}`;
}

/** A file goes in a folder named by the start of the game's name. */
export function planName(plan: BettingPlan, name: string, more: readonly string[] = []): string {
  const [game = "", ...rules] = plan.name.split(",");
  const habit = "habit" in plan ? [`against ${plan.habit}`] : [];
  const changes = [...more.filter(Boolean), ...rules, ...bettingWords(plan.betting), ...habit];
  return variantName(`${slugOf(game) || "game"}/${name}`, changes);
}

export function afterText(history: string): string {
  return history ? `after "${history}"` : "at the start";
}

/** The decimals are rounded outwards, so that they are bounds too. */
export function boundsSentence({ lower, upper, converged }: Betting): string {
  const gap = upper.minus(lower).toNumber();
  const digits = Math.min(12, Math.max(6, 1 - Math.floor(Math.log10(gap || 1))));
  const outwards = (bound: Fraction, way: number): string => {
    const text = bound.toFixed(digits);
    const near = new Fraction(BigInt(text.replace(".", "")), 10n ** BigInt(digits));
    const step = new Fraction(way, 10 ** digits);
    return near.compare(bound) === -way ? near.plus(step).toFixed(digits) : text;
  };
  return (converged
    ? ""
    : "NOT CONVERGED: the time limit left these bounds wider than was asked. ") +
    `The first player wins between ${outwards(lower, -1)} and ${outwards(upper, 1)} antes a game.`;
}

export function counterSentence({ wins: [first, second] }: BettingCounter): string {
  return `The best counter wins ${first!.toFixed(4)} antes a game as the first player, and ` +
    `${second!.toFixed(4)} as the second.`;
}

export function* rowsOf(plan: BettingPlan): Generator<BettingRow> {
  for (const history of plan.histories) yield* plan.at(history);
}

export function strategyTable(betting: Betting, most: number): TableStart {
  const rows = firstOf(rowsOf(betting), most + 1);
  return {
    name: planName(betting, "strategy"),
    title: `Best play (${describePlan(betting)})`,
    subtitle: boundsSentence(betting) + (rows.length > most ? " These are the first rows." : ""),
    rows: rows.slice(0, most),
    amounts: ["value"],
    shown: 24,
  };
}

export function counterTable(counter: BettingCounter): Table {
  return {
    name: planName(counter, "counter"),
    title: `What the best counter wins a game, in antes (${describePlan(counter)})`,
    rows: counter.wins.map((wins, seat) => ({ seat: seat === 0 ? "first" : "second", wins })),
    amounts: ["wins"],
  };
}

export function reachedSentence({ reached, explained }: BettingAdvice): string {
  if (!explained) {
    return "Best play never reaches this position: no hand bets as the opponent did, so the values assume any hand.";
  }
  if (reached.numerator === 0n) return "Best play never reaches this position with these cards.";
  if (reached.compare(RARE) < 0) {
    return "Best play almost never reaches this position, so the advice is rough.";
  }
  return reached.compare(1) === 0
    ? ""
    : `With these cards, ${cellText(reached)} of games go this way.`;
}

export function positionText({ cards, history, player, pot }: BettingAdvice): string {
  const seat = player === 1 ? "first" : "second";
  return `The ${seat} player holds ${cards} ${
    afterText(history)
  }, with ${pot.toNumber()} in the pot`;
}

export function actionRows({ actions }: BettingAdvice): Table["rows"] {
  return actions.map(({ action, cost, chance, value }) => (
    { action, korean: KOREAN[action], putsIn: cost.toNumber(), chance, value }
  ));
}

/** What the opponent holds, by name, the likeliest first. */
export function likelyHands({ opponent }: BettingAdvice): { hand: string; chance: Fraction }[] {
  return [...groupBy(opponent, ({ hand }) => hand)]
    .map(([hand, alike]) => ({ hand, chance: sumFractions(alike.map(({ chance }) => chance)) }))
    .sort((x, y) => y.chance.compare(x.chance));
}

export function bettingAdviceTable(advice: BettingAdvice, plan: BettingPlan): Table {
  const { history, cards } = advice;
  const opponent = likelyHands(advice);
  const likely = opponent.slice(0, LIKELY_SHOWN).map(({ hand, chance }) =>
    `${hand} ${cellText(chance)}`
  );
  const holds = opponent.length > LIKELY_SHOWN
    ? "The opponent's likeliest hands:"
    : "The opponent holds";
  return {
    name: planName(plan, "advice", [cards, history]),
    title: `${positionText(advice)} (${describePlan(plan)})`,
    subtitle: `Values are in antes. ${reachedSentence(advice)} ${holds} ${likely.join(", ")}.`
      .replace("  ", " "),
    rows: actionRows(advice),
    amounts: ["value"],
  };
}

/** `ping or half, cap 3, 1 round`, in parts. */
export function bettingWords({ bets, cap, rounds }: BettingLimits): string[] {
  return [bets.join(" or "), `cap ${cap}`, ...rounds > 1 ? [`${rounds} rounds`] : []];
}
