/** The answer for one roll: its centre, its spread and the chance of each result. */
import { printable, withCommas } from "../../common/text.ts";
import { type Die, rollOf } from "../../dice/die.ts";
import { outcomeText } from "../../dice/outcome.ts";
import { isCut } from "../../dice/roll.ts";
import { rowsOf } from "../../dice/rows.ts";
import type { Weighted } from "../../dice/weighted.ts";
import { chanceOf, Fraction } from "../../exact/fraction.ts";
import { type Answer, sentences } from "../answer.ts";
import { percent } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { flatten } from "../flatten.ts";
import { slugOf } from "../names.ts";
import type { Row, Table } from "../table.ts";
import { groupsOf, type ResultGroup } from "./groups.ts";
import { cutNote, diceNotes, readingNote } from "./notes.ts";
import { WORDS } from "./words.ts";

const MAX_ROWS = 40;
const BAR_LENGTH = 30;
const MAX_EXACT_MEAN = 30;

/** So that `d6+1`, `d6-1` and `d6!` are saved apart. */
const SIGN_NAMES: Readonly<Record<string, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "over",
  "!": "explode",
  "%": "percent",
  ">": "gt",
  "<": "lt",
  "=": "eq",
};

/** The weights of a die whose outcomes are all numbers. */
export function numbersIn(die: Die<unknown>): Weighted | undefined {
  return die.outcomes.every(Number.isFinite) ? rollOf(die).all as Weighted : undefined;
}

/** A name for its files, after `prefix`. */
export function rollFileName(prefix: string, dice: readonly Die<unknown>[]): string {
  const words = dice.map(({ name = "", reading }) =>
    reading ? name.replace(/[-+*/!%<>=]/g, (sign) => ` ${SIGN_NAMES[sign]} `) : name
  );
  return `rolls/${slugOf([prefix, ...words].join(" "))}`;
}

export function rollTitle({ name }: Die<unknown>): string {
  return name === undefined ? WORDS.untitledRoll() : WORDS.rollTitle({ name });
}

/** A word stands as it is, and anything else as it would be typed. */
export function resultText(result: unknown): string {
  return printable(typeof result === "string" ? result : outcomeText(result));
}

/** A row for every result, for a file. An object gets a column for each key. */
export function* savedRows(die: Die<unknown>, withCut: boolean = isCut(die)): Generator<Row> {
  const cut = withCut && { cut: die.cut };
  for (const { result, ...chances } of rowsOf(rollOf(die).all)) {
    const isFlag = typeof result === "boolean" || result === null;
    yield flatten({ result: isFlag ? `${result}` : result, ...chances, ...cut });
  }
}

/** The rows of several dice, under their names. All get `cut` if any needs it. */
export function* namedRows(dice: readonly Die<unknown>[]): Generator<Row> {
  const anyCut = dice.some(isCut);
  for (const each of dice) {
    for (const row of savedRows(each, anyCut)) yield { name: each.name!, ...row };
  }
}

/** The least results at or below which a quarter, a half and three quarters of all rolls fall. */
export function quartilesOf({ outcomes, weights, total }: Weighted): number[] {
  return [1n, 2n, 3n].map((quarters) => {
    let weight = 0n;
    return outcomes.find((_, i) => 4n * (weight += weights[i]!) >= quarters * total)!;
  });
}

export function deviationOf(die: Weighted): number {
  return Math.sqrt(die.variance.toNumber());
}

/** Its mean and spread, or for outcomes that are no numbers, the likeliest. */
export function rollVerdict(die: Die<unknown>): string {
  const numbers = numbersIn(die);
  if (numbers) {
    return WORDS.rollSummary({
      mean: meanText(numbers.mean, isCut(die)),
      deviation: roughly(deviationOf(numbers)),
      min: numbers.outcomes[0],
      max: numbers.outcomes.at(-1),
      quartiles: quartilesOf(numbers),
    });
  }
  const { all } = rollOf(die);
  const [result, weight] = all.entries().reduce((best, next) => next[1] > best[1] ? next : best);
  const chance = percent(new Fraction(weight, all.total));
  const isAlone = all.weights.filter((other) => other === weight).length === 1;
  const values = { count: all.outcomes.length, result: resultText(result), chance };
  return WORDS[isAlone ? "likeliest" : "amongLikeliest"](values);
}

/** Four decimals, or four digits of something small. */
function roughly(value: number): number {
  return Number(Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(4));
}

/** The exact mean of a die that was cut off would say more about the cut than about the roll. */
function meanText(mean: Fraction, wasCut: boolean): string {
  const rough = roughly(mean.toNumber());
  const saysMore = !wasCut && mean.compare(rough) !== 0 && `${mean}`.length <= MAX_EXACT_MEAN;
  return saysMore ? `${rough} (${mean})` : `${rough}`;
}

export function groupText({ first, last }: ResultGroup): string {
  return first === last ? `${first}` : WORDS.fromTo({ first, last });
}

/** Rows for a screen, with a bar each. Too many numbers are grouped. */
function shownRows(die: Die<unknown>): Row[] {
  const { all } = rollOf(die);
  const numbers = numbersIn(die);
  const parts = numbers
    ? groupedParts(numbers)
    : all.entries().map(([result, weight]) => ({ result: resultText(result), weight }));
  const most = parts.reduce((most, { weight }) => weight > most ? weight : most, 0n);
  let left = all.total;
  return parts.slice(0, MAX_ROWS).map(({ result, weight }) => {
    const atLeast = numbers && { atLeast: chanceOf(left, all.total) };
    left -= weight;
    const bar = "█".repeat(Math.round(BAR_LENGTH * new Fraction(weight, most).toNumber()));
    return { result, chance: chanceOf(weight, all.total), ...atLeast, bar };
  });
}

function groupedParts(die: Weighted): { result: string | number; weight: bigint }[] {
  const { low, middle, high } = groupsOf(die, MAX_ROWS);
  return [low ?? [], middle, high ?? []].flat().map((group) => (
    { result: group.first === group.last ? group.first : groupText(group), weight: group.weight }
  ));
}

/** Its table is for a screen. A file takes `savedRows`. */
export function rollAnswer(die: Die<unknown>): Answer {
  const verdict = rollVerdict(die);
  const title = rollTitle(die);
  const rows = shownRows(die);
  const count = die.outcomes.length;
  const isGrouped = numbersIn(die) !== undefined && rows.length < count;
  return {
    table: (): Table => ({
      name: rollFileName("table", [die]),
      title,
      subtitle: sentences(
        diceNotes([die]),
        verdict,
        isGrouped && `The ${withCommas(count)} results are grouped.`,
      ),
      rows,
      ...decidedBy("chance", { result: "text" }),
      ...!isGrouped && { total: count, shown: rows.length },
    }),
    report: () => [
      [readingNote([die]) || printable(title), verdict, cutNote([die])].filter(Boolean).join("\n"),
      { rows },
      ...isGrouped ? [WORDS.groupedOnScreen({ count })] : [],
    ],
  };
}
