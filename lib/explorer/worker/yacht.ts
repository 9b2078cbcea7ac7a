/** One turn of a scorecard. Each card is solved once, and then advises at any point. */
import { roughText } from "../../answers/bounds.ts";
import { SCREEN } from "../words.ts";
import { cardAdviceAnswer, mayBeBest, moveText } from "../../answers/scorecard/advice.ts";
import { capitalised } from "../../common/text.ts";
import type { ScorecardOption } from "../../engines/scorecard/advice.ts";
import { readFilled } from "../../engines/scorecard/filled.ts";
import { type SolvedScorecard, solveScorecard } from "../../engines/scorecard/solve.ts";
import { SCORECARDS } from "../../games/scorecards.ts";
import type { Choice, Section } from "../messages.ts";
import { BLANK, EXAMPLES, isUnfinished, itemsOf, type QuestionOf } from "../question.ts";
import { type CardName, cardOf, readWritten, totalsOf, writtenText } from "../yacht_card.ts";
import { type Screen, tableSection, verdictSection } from "./sections.ts";

const solvedCards = new Map<string, SolvedScorecard>();

export function* answerYacht(
  question: QuestionOf<"yacht">,
  { onProgress }: Screen,
): Generator<Section> {
  const { card, dice, left } = question;
  const filled = readWritten(question.filled);
  if (readFilled(cardOf(question), filled).open === 0) {
    return yield verdictSection(SCREEN.gameOver(totalsOf(question)));
  }
  const isWaiting = isUnfinished(question);
  if (isWaiting) yield verdictSection(SCREEN.enterRoll());
  // Even with no dice yet, so that it is done while the player taps.
  if (!solvedCards.has(card)) {
    solvedCards.set(card, solveScorecard(SCORECARDS[card as CardName], { onProgress }));
  }
  if (isWaiting) return;

  const advice = solvedCards.get(card)!.advise(itemsOf(dice), {
    filled,
    rerollsLeft: Number(left),
  });
  const best = advice.options[0]!;
  const equals = advice.options.filter(mayBeBest).length;
  yield {
    ...verdictSection(
      capitalised(moveText(best)),
      SCREEN.finishOn({ mean: roughText(advice, 1) }),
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
  const section = tableSection("options", shown, { headings: { mean: SCREEN.finalMean() } });
  // These means are the middles of bounds, so their fractions are not exact.
  const rows = section.rows.map((row) => ({
    ...row,
    cells: row.cells.map(({ text }) => ({ text })),
  }));
  yield { ...section, rows };
}

/** The button that makes the move on the page. */
function choiceOf(option: ScorecardOption, question: QuestionOf<"yacht">): Choice {
  const { keep, reroll, box, points, extra } = option;
  const move = capitalised(moveText(option));
  if (keep) {
    const dice = [...keep, ...reroll!.map(() => BLANK)].join(" ");
    const label = keep.length > 0 ? SCREEN.thenReroll({ move }) : move;
    return { label, changes: { dice, left: `${Number(question.left) - 1}` } };
  }
  const written = readWritten(question.filled);
  written[box!] = points!.toNumber();
  if (extra) written.extra = (written.extra ?? 0) + extra.toNumber();
  const { dice, left } = EXAMPLES.yacht;
  return { label: move, changes: { filled: writtenText(written), dice, left } };
}
