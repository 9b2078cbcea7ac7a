/** One turn of a scorecard. Each card is solved once, and then advises at any point. */
import { roughText } from "../../answers/bounds.ts";
import { percent } from "../../answers/cells.ts";
import { InputError } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import type { Rival } from "../../engines/scorecard/aim.ts";
import type { CheckedCard } from "../../engines/scorecard/card.ts";
import { Chase } from "../../engines/scorecard/chase.ts";
import { boxesIn } from "../../engines/scorecard/contest.ts";
import { CardSolution } from "../../engines/scorecard/solution.ts";
import { adviseOn } from "../../engines/scorecard/solve.ts";
import { middleOf } from "../../exact/bounds.ts";
import { SCREEN } from "../words.ts";
import {
  cardAdviceAnswer,
  isSettled,
  mayBeBest,
  moveText,
} from "../../answers/scorecard/advice.ts";
import { capitalised } from "../../common/text.ts";
import type { ScorecardAdvice, ScorecardOption } from "../../engines/scorecard/advice.ts";
import { type CardSoFar, readFilled } from "../../engines/scorecard/filled.ts";
import type { Choice, Section } from "../messages.ts";
import { BLANK, isUnfinished, itemsOf, type QuestionOf } from "../question.ts";
import { cardOf, readWritten, scoring, totalsOf } from "../yacht_card.ts";
import { theirCard } from "../yacht_opponent.ts";
import { type Screen, tableSection, verdictSection } from "./sections.ts";

/** A phone solves about so many cases of a duel in a second or two. */
const DUEL_CASES = 400_000;

const solutions = new Map<CheckedCard, CardSolution>();
let lastDuel: Chase | undefined;

/** The duel, or else why the advice is for the mean. */
function duelIn(
  question: QuestionOf<"yacht">,
  soFar: CardSoFar,
  onProgress: OnProgress,
): Chase | string {
  const card = cardOf(question);
  const opponent = theirCard(question);
  if (!opponent) {
    return question.theirOpen + question.theirTotal === ""
      ? SCREEN.forMean()
      : SCREEN.theirCardLacks();
  }
  const [mine, theirs] = [boxesIn(soFar.open), boxesIn(opponent.open)];
  const turnsMissing = theirs - mine + Number(question.player === "B");
  if (turnsMissing !== 0) {
    return turnsMissing === 1 ? SCREEN.theirScoreLacks() : SCREEN.cardsOutOfStep({ mine, theirs });
  }
  if (lastDuel?.card === card && lastDuel.turnAt(soFar, { opponent })) return lastDuel;
  try {
    return lastDuel = new Chase(card, soFar, { opponent }, onProgress, DUEL_CASES);
  } catch (error) {
    if (error instanceof InputError && error.code === "earlyDuel") return SCREEN.tooEarlyToWin();
    throw error;
  }
}

export function* answerYacht(
  question: QuestionOf<"yacht">,
  { onProgress }: Screen,
): Generator<Section> {
  const card = cardOf(question);
  const soFar = readFilled(card, readWritten(question.filled));
  if (soFar.open === 0) {
    const theirs = theirCard(question)?.open === 0 &&
      SCREEN.theyFinished({ total: Number(question.theirTotal) });
    return yield verdictSection(SCREEN.gameOver(totalsOf(question)), theirs);
  }
  const isWaiting = isUnfinished(question);
  if (isWaiting) yield verdictSection(SCREEN.enterRoll());
  // Even with no dice yet, so that it is done while the player taps.
  const duel = duelIn(question, soFar, onProgress);
  const forMean = (): CardSolution => {
    if (!solutions.has(card)) {
      solutions.set(card, new CardSolution(card, readFilled(card), onProgress));
    }
    return solutions.get(card)!;
  };
  if (typeof duel === "string") forMean();
  if (isWaiting) {
    return yield verdictSection(
      SCREEN.enterRoll(),
      typeof duel === "string" ? duel : SCREEN.toWin(),
    );
  }

  const advise = (solution?: CardSolution | Chase, rival?: Rival): ScorecardAdvice<unknown> =>
    adviseOn(
      { card, soFar, solution, rival },
      itemsOf(question.dice),
      Number(question.left),
      onProgress,
    );
  if (typeof duel === "string") return yield* adviceSections(advise(forMean()), question, duel);
  const toWin = advise(duel, { opponent: theirCard(question) });
  yield* isSettled(toWin)
    ? adviceSections(
      advise(),
      question,
      toWin.lower.numerator === 0n ? SCREEN.surelyLost() : SCREEN.surelyWon(),
    )
    : adviceSections(toWin, question, SCREEN.toWin());
}

function* adviceSections(
  advice: ScorecardAdvice<unknown>,
  question: QuestionOf<"yacht">,
  aim: string,
): Generator<Section> {
  const best = advice.options[0]!;
  const equals = advice.options.filter(mayBeBest).length;
  yield {
    ...verdictSection(
      capitalised(moveText(best)),
      aim,
      advice.aim === "mean"
        ? SCREEN.finishOn({ mean: roughText(advice, 1) })
        : SCREEN.winOrHalf({ chance: percent(middleOf(advice), 1) }),
      equals > 1 && SCREEN.equalMoves({ count: equals }),
    ),
    keep: best.keep?.map(String),
  };
  yield { kind: "choices", id: "choices", choices: [choiceOf(best, question)] };
  const keeps = advice.options.filter((option) => option.keep && option !== best);
  yield { kind: "choices", id: "keeps", choices: keeps.map((keep) => choiceOf(keep, question)) };
  const boxes = advice.options.filter(({ box }) => box).map((option) => (
    {
      ...choiceOf(option, question),
      box: option.box,
      detail: `${option.points}`,
      recommended: option === best,
    }
  ));
  yield { kind: "choices", id: "boxes", choices: boxes };
  const table = cardAdviceAnswer(advice).table();
  const shown = { ...table, title: SCREEN.optionsTitle(), subtitle: undefined };
  const section = tableSection("options", shown, {
    headings: { mean: SCREEN.finalMean(), chance: SCREEN.youWin() },
  });
  // These numbers are the middles of bounds, so their fractions are not exact.
  const rows = section.rows.map((row) => ({
    ...row,
    cells: row.cells.map(({ text }) => ({ text })),
  }));
  yield { ...section, rows };
}

/** The button that makes the move on the page. */
function choiceOf(option: ScorecardOption<unknown>, question: QuestionOf<"yacht">): Choice {
  const { keep, reroll, box, points, extra } = option;
  const move = capitalised(moveText(option));
  if (keep) {
    const dice = [...keep, ...reroll!.map(() => BLANK)].join(" ");
    const label = keep.length > 0 ? SCREEN.thenReroll({ move }) : move;
    return { label, changes: { dice, left: `${Number(question.left) - 1}` } };
  }
  return { label: move, changes: scoring(question, box!, Number(points), Number(extra ?? 0)) };
}
