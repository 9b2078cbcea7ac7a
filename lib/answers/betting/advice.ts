/** The answer for one hand after some betting. */
import { groupBy } from "../../common/lists.ts";
import { nameInWords } from "../../common/phrases.ts";
import type { BettingAdvice } from "../../engines/betting/advice.ts";
import type { BettingPlan } from "../../engines/betting/solve.ts";
import { buildTree, type Decision, KOREAN, pointAfter, walk } from "../../engines/betting/tree.ts";
import { type Fraction, sumFractions } from "../../exact/fraction.ts";
import { cardsInWords } from "../../games/sutda/cards.ts";
import { type Answer, sentences } from "../answer.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { variantTitle } from "../names.ts";
import type { Row, Table } from "../table.ts";
import { describePlan, planName } from "./plans.ts";
import { WORDS } from "./words.ts";

/** Rarer than this, the iterations have hardly looked at a position. */
const RARE = 1e-4;
const LIKELY_IN_A_SENTENCE = 5;
const LIKELY_IN_A_REPORT = 8;

interface AdviceAnswer extends Answer {
  /** What the opponent holds, by name, the likeliest first. */
  opponent: Table<{ hand: string; chance: Fraction }>;
}

export function adviceAnswer(advice: BettingAdvice, plan: BettingPlan): AdviceAnswer {
  const { history, cards, player, pot } = advice;
  const seat = nameInWords(player === 0 ? "first" : "second");
  const when = pointAfter(history);
  const assumed = WORDS.bettingPosition({
    seat,
    cards: cardsInWords(cards.split(" ")),
    when,
    pot: pot.toNumber(),
  });
  const reached = reachedSentence(advice);
  const rows = advice.actions.map(({ action, cost, chance, value }) => (
    { action, korean: KOREAN[action], putsIn: cost.toNumber(), chance, value }
  ));
  const style = decidedBy("chance", { value: "amount", hand: "text" });
  const likely = [...groupBy(advice.opponent, ({ hand }) => hand)]
    .map(([hand, alike]) => ({ hand, chance: sumFractions(alike.map(({ chance }) => chance)) }))
    .sort((x, y) => y.chance.compare(x.chance));
  const hands = likely.slice(0, LIKELY_IN_A_SENTENCE).map(({ hand, chance }) =>
    `${hand} ${cellText(chance)}`
  );
  const holds = hands.length < likely.length ? WORDS.likeliestHands : WORDS.opponentHolds;
  return {
    opponent: {
      name: planName(plan, "opponent", [cards, history]),
      title: WORDS.opponentTitle(),
      rows: likely,
      ...style,
    },
    table: () => ({
      name: planName(plan, "advice", [cards, history]),
      title: variantTitle(assumed, [describePlan(plan)]),
      subtitle: sentences(WORDS.inAntes(), reached, holds({ hands })),
      rows,
      ...style,
    }),
    report: () => [
      sentences(`${assumed}.`, reached),
      { rows: rows.map(withoutRepeatedName), ...style },
      sentences(WORDS.whatAValueIs(), WORDS.likelyToHold()),
      { rows: likely.slice(0, LIKELY_IN_A_REPORT) },
    ],
  };
}

/** In Korean, an action's own column has its Korean name already. */
function withoutRepeatedName(row: Row & { action: string }): Row {
  const { korean, ...others } = row;
  return korean === nameInWords(row.action) ? others : row;
}

/** Whether best play comes here often enough for its chances to mean something. */
export function isTrusted({ reached, explained }: BettingAdvice): boolean {
  return explained && reached.compare(RARE) >= 0;
}

export function reachedSentence({ reached, explained }: BettingAdvice): string {
  if (!explained) return WORDS.unexplained();
  if (reached.numerator === 0n) return WORDS.neverReached();
  if (reached.compare(RARE) < 0) return WORDS.rarelyReached();
  return reached.compare(1) === 0 ? "" : WORDS.reached({ chance: cellText(reached) });
}

/** `history` in full, and the decision that it leads to or how it ends for the player `you`. */
export function turnAfter(
  plan: BettingPlan,
  history: string,
  you: number,
): { history: string } & ({ node: Decision } | { ending: string }) {
  const tree = buildTree(plan.betting);
  const words = history.split(" ").filter(Boolean);
  const before = walk(tree, words.slice(0, -1).join(" ")).node;
  const last = before.children[before.actions.findIndex((action) => action === words.at(-1))];
  const whole = `${before.history} ${words.at(-1)}`.trim();
  if (last?.kind === "showdown") {
    return { history: whole, ending: WORDS.showdown({ pot: 2 * last.stake.toNumber() }) };
  }
  if (last?.kind === "fold") {
    const folds = last.player === you ? WORDS.youFold : WORDS.opponentFolds;
    return { history: whole, ending: folds({ stake: last.stake.toNumber() }) };
  }
  const { node } = walk(tree, history);
  return { history: node.history, node };
}
