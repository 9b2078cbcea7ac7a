import * as Plot from "@observablehq/plot";
import { checkInteger } from "../../common/checks.ts";
import { mapAt } from "../../common/input_error.ts";
import { asNumbers } from "../../dice/arithmetic.ts";
import { type AnyDie, Die, die, rollOf } from "../../dice/die.ts";
import { TERMS as DICE_TERMS } from "../../dice/errors.ts";
import type { Weighted } from "../../dice/weighted.ts";
import { isRecord } from "../../exact/values.ts";
import { sentences } from "../answer.ts";
import { checkList } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { shortName } from "../charts/labels.ts";
import { MARGINS, percentAxis } from "../charts/marks.ts";
import { SEAT_COLORS } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { TERMS } from "../errors.ts";
import type { Row } from "../table.ts";
import { drawnGroups, resultAxis } from "./distribution.ts";
import { mostCutNote, readingNote } from "./notes.ts";
import { namedRows, rollFileName } from "./roll.ts";
import { WORDS } from "./words.ts";

/** With more results than this, dots would run together. */
const MAX_DOTTED = 60;
/** More steps than this are finer than the picture. */
const MAX_STEPS = 800;

type Point = { label: string; result: number; atLeast: number };

/** For up to eight dice, as a list or by name, the chance of at least each result. */
export function atLeastChart(given: readonly AnyDie[] | Readonly<Record<string, AnyDie>>): Chart {
  const dice = namedDice(given);
  const names = dice.map(({ name }) => shortName(name!));
  const labels = names.map((name, i) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `#${i + 1} ${name}`
  );
  const weights = dice.map((each) => rollOf(each).all);
  const middles = weights.map((each) => drawnGroups(each).middle);
  const first = Math.min(...middles.map((groups) => groups[0]!.first));
  const last = Math.max(...middles.map((groups) => groups.at(-1)!.last));
  const curves = weights.map((each, i) => pointsOf(each, labels[i]!, first, last));
  const areWhole = weights.every(({ outcomes }) => outcomes.every(Number.isInteger));
  const place = { x: "result", y: "atLeast" };
  // The chance holds from just past one result up to the next.
  const steps = curves.flatMap((points, i) => [
    { label: labels[i]!, result: first, atLeast: 1 },
    ...points,
    { label: labels[i]!, result: last, atLeast: chanceFrom(weights[i]!, last) },
  ]);
  const isDotted = curves.every(({ length }) => length <= MAX_DOTTED);
  let rows: Row[] | undefined;
  return {
    name: rollFileName("at least", dice),
    title: WORDS.atLeastTitle(),
    subtitle: sentences(readingNote(dice), mostCutNote(dice)),
    get rows(): Row[] {
      return rows ??= [...namedRows(dice)];
    },
    ...decidedBy("atLeast"),
    color: { domain: labels, range: SEAT_COLORS.slice(0, dice.length), label: WORDS.roll() },
    panels: [{
      ...MARGINS,
      height: 360,
      marginLeft: 70,
      x: resultAxis(first, last, areWhole),
      y: percentAxis(WORDS.atLeastAxis(), { domain: [0, 1] }),
      marks: [
        Plot.line(steps, { ...place, stroke: "label", strokeWidth: 2, curve: "step-before" }),
        isDotted ? Plot.dot(curves.flat(), { ...place, fill: "label", r: 3 }) : null,
      ],
    }],
  };
}

function namedDice(given: unknown): Die[] {
  const isByName = isRecord(given) && !(given instanceof Die) && !("faces" in given);
  const names = isByName ? Object.keys(given) : [];
  const list = checkList("the dice", (isByName ? Object.values(given) : given) as AnyDie[]);
  checkInteger(TERMS.curves(), list.length, 1, SEAT_COLORS.length);
  return mapAt(DICE_TERMS.die, list, (each, i) => {
    const rolled: Die<unknown> = die(each);
    const name = names[i] ?? rolled.name ?? WORDS.rollNumber({ number: i + 1 });
    return new Die(() => asNumbers("atLeastChart", rollOf(rolled)), {
      name,
      reading: rolled.reading,
    });
  });
}

function chanceFrom(die: Weighted, least: number): number {
  return die.chance((result) => result >= least).toNumber();
}

function pointsOf(die: Weighted, label: string, first: number, last: number): Point[] {
  const inView: [result: number, atLeast: bigint][] = [];
  let left = die.total;
  for (const [result, weight] of die.entries()) {
    if (result >= first && result <= last) inView.push([result, left]);
    left -= weight;
  }
  const parts = 1n << 40n;
  const points = inView.map(([result, weight]) => (
    { label, result, atLeast: Number(weight * parts / die.total) / Number(parts) }
  ));
  const levelOf = (point?: Point): number => Math.round((point?.atLeast ?? -1) * MAX_STEPS);
  if (points.length <= MAX_STEPS) return points;
  return points.filter((point, i) =>
    levelOf(point) !== levelOf(points[i - 1]) || levelOf(point) !== levelOf(points[i + 1])
  );
}
