/** Any rolls: how likely each result is, and which roll is best. */
import { sentences } from "../../answers/answer.ts";
import { percent } from "../../answers/cells.ts";
import { onSharedScales } from "../../answers/charts/shared_scales.ts";
import { SEAT_COLORS } from "../../answers/charts/theme.ts";
import { decidedBy } from "../../answers/columns.ts";
import { SCREEN } from "../words.ts";
import { TERMS as ANSWER_TERMS } from "../../answers/errors.ts";
import { atLeastChart } from "../../answers/rolls/at_least.ts";
import { distributionChart, drawnGroups } from "../../answers/rolls/distribution.ts";
import { mostCutNote, readingNote } from "../../answers/rolls/notes.ts";
import { deviationOf, numbersIn, rollFileName } from "../../answers/rolls/roll.ts";
import { checkInteger } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { lastResult } from "../../common/last_result.ts";
import { printable } from "../../common/text.ts";
import { Die, rollOf } from "../../dice/die.ts";
import { bitsIn } from "../../dice/work.ts";
import { type Fraction, greatestBy } from "../../exact/fraction.ts";
import { sum } from "../../exact/integers.ts";
import { document } from "../../output/document.ts";
import type { Section } from "../messages.ts";
import type { QuestionOf } from "../question.ts";
import { type LineReadings, readLines, slipSections } from "./roll_lines.ts";
import {
  chartSection,
  noteSection,
  type Screen,
  tableSection,
  verdictSection,
} from "./sections.ts";

/** Rows with more bits of fractions than this take seconds to write. */
const MAX_SAVED_BITS = 4e6;

const rolled = lastResult<LineReadings>();

export function* answerRoll(question: QuestionOf<"roll">, { room }: Screen): Generator<Section> {
  const lines = question.rolls.split("\n");
  const count = lines.filter((line) => line.trim() !== "").length;
  if (count === 0) return yield verdictSection(SCREEN.enterRolls());
  checkInteger(ANSWER_TERMS.curves(), count, 1, SEAT_COLORS.length);
  const target = readTarget(question.target);
  const readings = rolled(lines, () => readLines(lines));
  yield* slipSections(lines, readings);
  const dice = readings.filter((each) => each instanceof Die);
  if (dice.length === 0) return;
  yield verdictSection(verdictOn(dice, target), sentences(readingNote(dice), mostCutNote(dice)));

  const rows = dice.map((die) => ({
    name: die.name!,
    ...target !== undefined && { target, atLeast: die.atLeast(target) },
    mean: die.mean,
    standardDeviation: Number(deviationOf(numbersIn(die)!).toFixed(3)),
    min: die.outcomes[0]!,
    max: die.outcomes.at(-1)!,
  }));
  const style = decidedBy(target === undefined ? "mean" : "atLeast", { mean: "amount" });
  const heading = { name: rollFileName("summary", dice), title: SCREEN.rollsTitle() };
  yield tableSection("summary", { ...heading, rows, ...style, omitted: ["target"] }, {
    headings: { atLeast: SCREEN.orMore({ target }) },
  });

  const bits = dice.map((die) => die.outcomes.length * (64 + bitsIn(rollOf(die).all.total)));
  const hasCsv = sum(bits) <= MAX_SAVED_BITS;
  const apart = dice.map((die) => distributionChart(die));
  const charts = fitOneScale(dice) ? onSharedScales(apart, document) : apart;
  for (const [i, chart] of charts.entries()) {
    yield chartSection(`distribution-${i + 1}`, chart, room, { hasCsv });
  }
  yield chartSection("curves", atLeastChart(dice), room, { hasCsv });
  if (!hasCsv) yield noteSection("unsaved", SCREEN.noCsv());
}

/** On the scale of 100d100 a d6 would be a sliver, and a bar for ten results is no match for one. */
function fitOneScale(dice: readonly Die[]): boolean {
  const rolls = dice.map((die) => numbersIn(die)!);
  const means = rolls.map(({ mean }) => mean.toNumber());
  const deviations = rolls.map(deviationOf);
  const reach = (Math.max(...means) - Math.min(...means)) / 4 + Math.max(...deviations);
  const widths = new Set(rolls.map((roll) => drawnGroups(roll).width));
  return reach <= 10 * Math.min(...deviations) && widths.size === 1;
}

function readTarget(text: string): number | undefined {
  if (text.trim() === "") return undefined;
  const target = Number(text.normalize("NFKC"));
  if (!Number.isFinite(target)) throw new InputError(SCREEN.badTarget({ found: text }));
  return target;
}

function verdictOn(dice: readonly Die[], target?: number): string {
  const measure = (die: Die): Fraction => target === undefined ? die.mean : die.atLeast(target);
  const most = measure(greatestBy(dice, measure));
  const names = dice.filter((die) => measure(die).compare(most) === 0)
    .map(({ name }) => printable(name!));
  const isAlone = dice.length === 1;
  if (target === undefined) {
    const mean = Number(most.toFixed(2));
    return isAlone ? SCREEN.rollMean({ name: names, mean }) : SCREEN.highestMean({ names, mean });
  }
  if (most.numerator === 0n) return outOfReach(dice, target);
  const chance = percent(most, 1);
  return isAlone
    ? SCREEN.rollReaches({ name: names, target, chance })
    : SCREEN.likeliestToReach({ names, target, chance });
}

/** No roll is best at a target that only an explosion past the cut-off could reach. */
function outOfReach(dice: readonly Die[], target: number): string {
  const { cut } = greatestBy(dice, (die) => die.cut);
  const isCut = cut.numerator > 0n;
  const chance = percent(cut, 1);
  if (dice.length > 1) {
    return isCut ? SCREEN.allHardlyReach({ target, chance }) : SCREEN.noneReaches({ target });
  }
  const name = printable(dice[0]!.name!);
  return isCut
    ? SCREEN.hardlyReaches({ name, target, chance })
    : SCREEN.neverReaches({ name, target });
}
