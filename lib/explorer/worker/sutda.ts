import {
  afterText,
  bettingAdviceTable,
  boundsSentence,
  likelyHands,
  planName,
  reachedSentence,
} from "../../answers/betting/plans.ts";
import { sutdaBetting } from "../../answers/sutda/setting.ts";
import type { OnProgress } from "../../common/progress.ts";
import type { Betting } from "../../engines/betting/solve.ts";
import { buildTree, costOf, type Decision, KOREAN, walk } from "../../engines/betting/tree.ts";
import type { SutdaOptions } from "../../games/sutda/rules.ts";
import * as sutda from "../../notebook/sutda.ts";
import { canBet, itemsOf, type QuestionOf } from "../question.ts";
import {
  chartPart,
  FieldError,
  inField,
  lastResult,
  notePart,
  type Part,
  tablePart,
} from "./sections.ts";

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
  if (hand.length < 2) throw new FieldError("hands", "Tap two cards, or three.");
  const rules = rulesOf(question);
  const options = { ...rules, shown, opponents: Number(question.opponents) };
  const chart = inField("rules", () => sutda.handChart(hand, options));
  yield tablePart("odds", chart);
  yield chartPart("outcomes", chart);
  if (!canBet(question)) return;

  const betting = {
    ...rules,
    bets: question.bets,
    cap: Number(question.cap),
    rounds: Number(question.rounds),
  };
  const plan = solved(
    betting,
    () => inField("betting", () => sutdaBetting({ ...betting, onProgress })),
  );
  yield* turnOf(plan, hand, question);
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
  const node = inField("betting", () => nodeAfter(plan, history, you));
  if (typeof node === "string") {
    return yield { section: { kind: "turn", id: "turn", title: node, actions: [] } };
  }
  const yours = node.player === you;
  const actions = node.actions.map((action) => {
    const cost = costOf(node, action).toNumber();
    return {
      label: `${KOREAN[action]} ${action}${cost ? ` (${cost})` : ""}`,
      history: `${node.history} ${action}`.trim(),
    };
  });
  const title = `${yours ? "Your turn" : "Your opponent's turn"}, ${afterText(node.history)}`;
  yield { section: { kind: "turn", id: "turn", title, actions } };
  if (yours) {
    const advice = plan.advise(hand, history);
    const subtitle = `A value is what you win in the whole game, in antes. ${
      reachedSentence(advice)
    }`;
    yield tablePart("advice", {
      ...bettingAdviceTable(advice, plan),
      subtitle,
      omitted: ON_BUTTONS,
    });
    yield tablePart("likely", {
      name: planName(plan, "opponent", [advice.cards, advice.history]),
      title: "What your opponent is likely to hold",
      rows: likelyHands(advice),
      shown: LIKELY_SHOWN,
    });
  } else yield chartPart("theirs", sutda.actionChart(plan, history));
  yield notePart("bounds", boundsSentence(plan));
}

/** The next decision, or how the betting ended. */
function nodeAfter({ betting }: Betting, history: string, you: number): Decision | string {
  const tree = buildTree(betting);
  const words = itemsOf(history);
  const { node } = walk(tree, words.slice(0, -1).join(" "));
  const last = node.children[node.actions.findIndex((action) => action === words.at(-1))];
  if (last?.kind === "showdown") return `Showdown, for a pot of ${last.stake.times(2).toNumber()}.`;
  if (last?.kind !== "fold") return walk(tree, history).node;
  const stake = last.stake.toNumber();
  return last.player === you
    ? `You fold, and lose ${stake}.`
    : `Your opponent folds, and you win ${stake}.`;
}
