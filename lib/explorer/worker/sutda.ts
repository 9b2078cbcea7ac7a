import { adviceAnswer, turnAfter } from "../../answers/betting/advice.ts";
import { bettingAnswer } from "../../answers/betting/plans.ts";
import { MISUSE } from "../../answers/errors.ts";
import { handChart } from "../../answers/sutda/bars.ts";
import { sutdaBetting } from "../../answers/sutda/betting.ts";
import { actionChart } from "../../answers/sutda/betting_charts.ts";
import type { OnProgress } from "../../common/progress.ts";
import type { Betting } from "../../engines/betting/solve.ts";
import { costOf, KOREAN } from "../../engines/betting/tree.ts";
import type { SutdaOptions } from "../../games/sutda/rules.ts";
import { canBet, itemsOf, type QuestionOf } from "../question.ts";
import type { Part } from "./sections.ts";
import { chartPart, FieldError, inField, lastResult, notePart, tablePart } from "./sections.ts";

const LIKELY_SHOWN = 6;
/** The columns of advice that the buttons already show. */
const ON_BUTTONS = ["korean", "putsIn"];

const solved = lastResult<Betting>();

export function* answerSutda(
  question: QuestionOf<"sutda">,
  onProgress: OnProgress,
): Generator<Part> {
  // The simple rules know only months, and would answer a kind with a hint meant for code.
  const cardsOf = (list: string): string[] =>
    itemsOf(list).map((card) => question.rules === "simple" ? `${parseInt(card)}` : card);
  const hand = cardsOf(question.hand);
  const shown = cardsOf(question.shown);
  if (hand.length < 2) throw new FieldError("hands", MISUSE.tooFewCards());
  const rules = rulesOf(question);
  const options = { ...rules, shown, opponents: Number(question.opponents) };
  const chart = inField("rules", () => handChart(hand, options));
  yield tablePart("odds", chart);
  yield chartPart("outcomes", chart);
  if (!canBet(question)) return;

  const { bets, cap, rounds } = question;
  const betting = { ...rules, bets, cap: Number(cap), rounds: Number(rounds) };
  const solve = (): Betting => inField("betting", () => sutdaBetting({ ...betting, onProgress }));
  yield* turnOf(solved(betting, solve), hand, question);
}

function rulesOf({ rules, house }: QuestionOf<"sutda">): SutdaOptions {
  if (rules === "simple") return { rules };
  const switches = itemsOf(house).map((name) =>
    name === "noSpecialHands" ? ["specialHands", false] : [name, true]
  );
  return { rules: "full", ...Object.fromEntries(switches) };
}

function* turnOf(
  plan: Betting,
  hand: string[],
  { history, seat }: QuestionOf<"sutda">,
): Generator<Part> {
  const you = seat === "first" ? 0 : 1;
  const { title, node } = inField("betting", () => turnAfter(plan, history, you));
  const actions = (node?.actions ?? []).map((action) => {
    const cost = costOf(node!, action).toNumber();
    const label = `${KOREAN[action]} ${action}${cost ? ` (${cost})` : ""}`;
    return { label, history: `${node!.history} ${action}`.trim() };
  });
  yield { section: { kind: "turn", id: "turn", title, actions } };
  if (!node) return;
  if (node.player === you) {
    const { table, caveat, opponent } = adviceAnswer(plan.advise(hand, history), plan);
    yield tablePart("advice", { ...table(), subtitle: caveat, omitted: ON_BUTTONS });
    yield tablePart("likely", { ...opponent, shown: LIKELY_SHOWN });
  } else yield chartPart("theirs", actionChart(plan, history));
  yield notePart("bounds", bettingAnswer(plan).verdict);
}
