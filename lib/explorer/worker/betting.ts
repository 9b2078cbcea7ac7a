/** One turn of Sutda's betting. */
import { sentences } from "../../answers/answer.ts";
import { moveLabel, movesAmong } from "../../answers/betting/actions.ts";
import {
  adviceAnswer,
  isTrusted,
  reachedSentence,
  turnAfter,
} from "../../answers/betting/advice.ts";
import { bettingVerdict } from "../../answers/betting/plans.ts";
import { WORDS as BETTING_WORDS } from "../../answers/betting/words.ts";
import { SCREEN } from "../words.ts";
import { mixInWords } from "./mix.ts";
import { sutdaBetting } from "../../answers/sutda/betting.ts";
import { actionChart } from "../../answers/sutda/betting_charts.ts";
import { lastResult } from "../../common/last_result.ts";
import { nameInWords } from "../../common/phrases.ts";
import { capitalised } from "../../common/text.ts";
import type { BettingAdvice } from "../../engines/betting/advice.ts";
import type { Betting } from "../../engines/betting/solve.ts";
import { costOf, type Decision, isBet, KOREAN } from "../../engines/betting/tree.ts";
import { greatestBy } from "../../exact/fraction.ts";
import { cardsInWords } from "../../games/sutda/cards.ts";
import type { Choice, ChoicesSection, Section } from "../messages.ts";
import { isDealt, isUnfinished, itemsOf, type QuestionOf } from "../question.ts";
import {
  chartSection,
  noteSection,
  type Screen,
  tableSection,
  verdictSection,
} from "./sections.ts";
import { cardsUnder, showdownRules } from "./sutda.ts";

const LIKELY_SHOWN = 6;

const solved = lastResult<Betting>();

export function* answerBetting(
  question: QuestionOf<"sutda">,
  { room, onProgress }: Screen,
): Generator<Section> {
  if (!isDealt(question)) return;
  const { bets, cap, rounds, seat } = question;
  const rules = { ...showdownRules(question), bets, cap: Number(cap), rounds: Number(rounds) };
  const plan = solved(rules, () => sutdaBetting({ ...rules, onProgress }));
  const you = seat === "first" ? 0 : 1;
  const turn = turnAfter(plan, question.history, you);
  const buttons = (choices: Choice[]): ChoicesSection => (
    { kind: "choices", id: "choices", choices, steps: stepsOf(turn.history, you) }
  );
  if ("ending" in turn) return yield* [verdictSection(turn.ending), buttons([])];

  const { node, history } = turn;
  if (node.round > 0 && isUnfinished(question)) {
    return yield* [verdictSection(SCREEN.tapSecondCard()), buttons([])];
  }
  if (node.player === you) {
    const advice = plan.advise(cardsUnder(question, question.hand), history);
    yield* ownTurn(advice, plan, node, buttons);
  } else {
    yield verdictSection(SCREEN.theirTurn());
    yield buttons(choicesAt(node));
    const chart = { ...actionChart(plan, history), title: SCREEN.theirChartTitle() };
    yield chartSection("theirs", chart, room);
  }
  yield noteSection("bounds", bettingVerdict(plan));
}

/** The first player opens each round, and the two then take turns. */
function stepsOf(history: string, you: number): ChoicesSection["steps"] {
  return history.split("/").flatMap((round) =>
    itemsOf(round).map((action, i) => (
      { by: i % 2 === you ? SCREEN.you() : SCREEN.opponent(), move: nameInWords(action) }
    ))
  );
}

function choicesAt(node: Decision): Choice[] {
  return movesAmong(node.actions).map((move) => {
    const { action, facesBet } = move;
    const kind = isBet(action) ? facesBet ? "raise" : "bet" : action as "check" | "call" | "fold";
    const values = { korean: KOREAN[action], cost: costOf(node, action).toNumber() };
    return {
      label: capitalised(moveLabel(move)),
      detail: SCREEN[`does:${kind}`](values),
      changes: { history: `${node.history} ${action}`.trim() },
    };
  });
}

/** Where best play hardly ever comes, its chances mean little, so the values advise instead. */
function* ownTurn(
  advice: BettingAdvice,
  plan: Betting,
  node: Decision,
  buttons: (choices: Choice[]) => Section,
): Generator<Section> {
  const trusted = isTrusted(advice);
  const deciding = trusted ? "chance" : "value";
  const labels = movesAmong(node.actions).map(moveLabel);
  const actions = advice.actions.map((action, i) => ({ ...action, move: labels[i]! }));
  const best = greatestBy(actions, (action) => action[deciding]);
  const cards = cardsInWords(advice.cards.split(" "));
  yield verdictSection(
    capitalised(trusted ? mixInWords(actions) : best.move),
    SCREEN.yourTurnWith({ cards, pot: advice.pot.toNumber() }),
    !advice.cards.includes(" ") && SCREEN.firstCardFirst(),
    ...trusted ? [SCREEN.howOftenMeans()] : [reachedSentence(advice), SCREEN.byValue()],
    !plan.converged && BETTING_WORDS.notConverged(),
  );
  yield buttons(
    choicesAt(node).map((choice, i) => ({
      ...choice,
      // Not `percent`: the iterations leave a trace of every action, which is no reason to take it.
      share: trusted ? actions[i]!.chance.toPercent(0) : undefined,
      recommended: actions[i] === best,
    })),
  );

  const { table, opponent } = adviceAnswer(advice, plan);
  const rows = actions.map((action) => {
    const { move, chance, value } = action;
    return { move, ...trusted && { chance }, value, best: action === best };
  });
  const isOutgained = actions.some(({ value }) => value.compare(best.value) > 0);
  const subtitle = sentences(SCREEN.gainMeans(), isOutgained && SCREEN.iterated());
  const heading = { title: SCREEN.adviceTitle(), subtitle };
  yield tableSection("advice", { ...table(), ...heading, rows, decides: deciding }, {
    headings: { chance: SCREEN.howOften(), value: SCREEN.youGain() },
    saved: table(),
  });
  yield tableSection("likely", { ...opponent, shown: LIKELY_SHOWN });
}
