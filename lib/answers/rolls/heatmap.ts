import { checkInteger, checkName, checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { guarded } from "../../dice/callbacks.ts";
import { cutBehind, Die, die } from "../../dice/die.ts";
import { cutKey } from "../../dice/roll.ts";
import { Fraction } from "../../exact/fraction.ts";
import { isRecord } from "../../exact/values.ts";
import { sentences } from "../answer.ts";
import { isFromZeroToOne } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor, shortName } from "../charts/labels.ts";
import { bandAxis, heatmapMarks } from "../charts/marks.ts";
import { frequencyScale, WIDTH } from "../charts/theme.ts";
import { decidedBy, spellOut } from "../columns.ts";
import { slugOf } from "../names.ts";
import type { Row } from "../table.ts";
import { mostCutNote, type Noted, readingNote } from "./notes.ts";

const MAX_VALUES = 50;
/** With more columns than this, a square has no room for its number. */
const MAX_NUMBERED = 20;

type Value = number | string;
type Settings = Readonly<Record<string, readonly Value[]>>;

/** A chance, or a die or notation that gives true and false, or 1 and 0. */
type Likelihood = Fraction | Die<boolean> | Die<number> | string;

type Found = { chance: Fraction } & Noted;

/** A chance for each two values of two settings. The first goes down the side. */
export function chanceHeatmap<S extends Settings>(
  settings: S,
  chanceOf: (setting: { [Key in keyof S]: S[Key][number] }) => Likelihood,
  options: { title?: string } = {},
): Chart {
  checkOptions(options, ["title"]);
  const [down, across] = checkSettings(settings);
  const { title = `The chance, by ${down.label} and ${across.label}` } = options;
  checkName(title);
  const ask = guarded(
    "chanceHeatmap",
    ["settings"],
    chanceOf as (setting: object) => unknown,
    chanceIn,
  );
  const squares = down.values.flatMap((y) =>
    across.values.map((x) => ({ x, y, ...ask({ [down.key]: y, [across.key]: x }) }))
  );
  const anyCut = squares.some(({ cut }) => cut);
  const rows: Row[] = squares.map(({ x, y, chance, cut = new Fraction(0) }) => (
    { [down.key]: y, [across.key]: x, chance, ...anyCut && { cut } }
  ));
  const color = frequencyScale("Chance");
  const withNumbers = across.values.length <= MAX_NUMBERED;
  const tickFormat = (value: Value): string => shortName(`${value}`, 16);
  const marginLeft = marginFor(down.values.map(tickFormat));
  const isWordy = across.values.some((value) => tickFormat(value).length > (withNumbers ? 5 : 2));
  const marginBottom = isWordy ? marginFor(across.values.map(tickFormat)) : 45;
  const cells = squares.map(({ x, y, chance }) => ({ x, y, value: chance }));
  return {
    name: `rolls/${slugOf(`heatmap ${options.title ?? `${down.label} ${across.label}`}`)}`,
    title,
    subtitle: sentences(
      withNumbers ? "In percent." : "Colours only; the CSV has the numbers.",
      readingNote(squares.slice(-1)),
      mostCutNote(squares),
    ),
    rows,
    ...decidedBy("chance", { [down.key]: down.holds, [across.key]: across.holds }),
    color,
    panels: [{
      width: Math.min(WIDTH, Math.max(520, marginLeft + 70 * across.values.length)),
      height: (down.values.length > MAX_NUMBERED ? 18 : 34) * down.values.length + marginBottom + 8,
      marginTop: 8,
      marginBottom,
      marginLeft,
      x: bandAxis(across.label, across.values, { tickFormat, tickRotate: isWordy ? -90 : 0 }),
      y: bandAxis(down.label, down.values, { tickFormat }),
      marks: heatmapMarks(cells, color, withNumbers ? 1 : undefined),
    }],
  };
}

interface Axis {
  key: string;
  label: string;
  values: readonly Value[];
  holds: "amount" | "text";
}

function checkSettings(settings: unknown): [Axis, Axis] {
  const entries = isRecord(settings) ? Object.entries(settings) : [];
  if (entries.length !== 2 || !entries.every(([, values]) => Array.isArray(values))) {
    throw new InputError(
      "chanceHeatmap takes two settings, each with a list of values, such as " +
        "{ dice: [1, 2, 3], target: [4, 5, 6] }",
    );
  }
  return entries.map(([key, values]) => checkAxis(key, values as Value[])) as [Axis, Axis];
}

function checkAxis(key: string, values: Value[]): Axis {
  if (key === "chance" || key === "cut") {
    throw new InputError(
      `a setting cannot be called ${describe(key)}, which is the name of a column of results`,
    );
  }
  checkInteger(`the number of values of ${key}`, values.length, 1, MAX_VALUES);
  for (const [i, value] of values.entries()) {
    const isPlain = typeof value === "string" || Number.isFinite(value);
    if (!isPlain || values.indexOf(value) < i) {
      throw new InputError(
        `each value of ${key} is a number or text, and is listed once, found ${describe(value)}`,
      );
    }
  }
  const holds = values.every(Number.isFinite) ? "amount" : "text";
  return { key, label: shortName(spellOut(key), 40), values, holds };
}

function chanceIn(result: unknown): Found {
  if (result instanceof Fraction) {
    if (!isFromZeroToOne(result)) throw notAChance(`${result}`);
    return { chance: result, cut: cutBehind(result) };
  }
  if (!(result instanceof Die) && typeof result !== "string") {
    throw notAChance(describe(result));
  }
  const rolled: Die<unknown> = die(result);
  if (!rolled.outcomes.every((outcome) => [true, false, 1, 0].includes(outcome as number))) {
    throw notAChance("a die with other outcomes");
  }
  const { name, reading } = rolled;
  return { chance: rolled.chance(Boolean), name, reading, ...cutKey([rolled]) };
}

function notAChance(found: string): InputError {
  return new InputError(
    `expected a chance, such as d.atLeast(3), or a die of true and false, found ${found}`,
  );
}
