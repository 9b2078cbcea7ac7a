/** Any chance or amount, over one setting as a line or over two as a heatmap. */
import * as Plot from "@observablehq/plot";
import { checkInteger, checkName, checkOptions } from "../../common/checks.ts";
import { accepting, asking } from "../../dice/callbacks.ts";
import { Fraction, isChance } from "../../exact/fraction.ts";
import { strictMaker } from "../../graph/strict.ts";
import { sentences } from "../answer.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor } from "../charts/labels.ts";
import { bandAxis, MARGINS, numberAxis, percentAxis } from "../charts/marks.ts";
import { MAX_NUMBERED, settingsPanel, settingTick } from "../charts/settings_panel.ts";
import { BLUE, DASHED, fittedScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { slugOf } from "../names.ts";
import type { Row } from "../table.ts";
import { chanceIn, type Likelihood, type Measured, measureIn } from "./measure.ts";
import { mostCutNote, readingNote } from "./notes.ts";
import {
  axesOf,
  everySetting,
  type SettingAxis,
  type SettingOf,
  type Settings,
  type SettingValue,
} from "./settings.ts";

interface SweepOptions {
  title?: string;
  /** What the numbers are, for the axis or the legend. */
  label?: string;
}

type Point = Measured & { setting: Record<string, SettingValue> };

/** Each call may solve a game, so only the first is made twice. */
const CALLS_CHECKED = 1;

/** A number for each value of one setting, or each two values of two. The first goes down the side. */
export function sweep<S extends Settings>(
  settings: S,
  valueOf: (setting: SettingOf<S>) => Likelihood | number,
  options: SweepOptions = {},
): Chart {
  return chartOf("sweep", settings, valueOf, measureIn, options);
}

/** The same, where the numbers are chances even if nothing else says so. */
export function chanceHeatmap<S extends Settings>(
  settings: S,
  chanceOf: (setting: SettingOf<S>) => Likelihood | number,
  options: SweepOptions = {},
): Chart {
  return chartOf("chanceHeatmap", settings, chanceOf, chanceIn, options);
}

function chartOf(
  task: string,
  settings: Settings,
  valueOf: (setting: never) => unknown,
  read: (result: unknown) => Measured,
  options: SweepOptions,
): Chart {
  checkOptions(options, ["title", "label"]);
  const axes = axesOf(task, settings, ["chance", "value", "lower", "upper", "cut"]);
  checkInteger(`the number of settings of ${task}`, axes.length, 1, 2);
  for (const name of [options.title, options.label]) checkName(name ?? "");
  const ask = asking(task, ["settings"], valueOf as (setting: object) => unknown, CALLS_CHECKED);
  const Strict = strictMaker(axes.map(({ key }) => key));
  const accept = accepting(task, read);
  const points = everySetting(axes).map((setting) => ({
    setting,
    ...accept(ask([Object.assign(new Strict(), setting)]), [setting]),
  }));

  const areChances = points.every(({ value }) => isChance(value));
  const column = areChances ? "chance" : "value";
  const { label = areChances ? "Chance" : "Value" } = options;
  const names = axes.map((axis) => axis.label);
  const holds = areChances ? "chance" : "amount";
  const [kind, draw] = axes.length === 1 ? ["line", lineOf] : ["heatmap", heatmapOf];
  const { subtitle, ...drawn } = draw(axes, points, label, areChances);
  return {
    name: `rolls/${slugOf(`${kind} ${options.title ?? names.join(" ")}`)}`,
    title: options.title ?? `${options.label ?? `The ${column}`}, by ${names.join(" and ")}`,
    subtitle: sentences(
      subtitle,
      readingNote(points.slice(-1)),
      mostCutNote(points),
      points.some(({ isUnsettled }) => isUnsettled) &&
        "For some of these games no stable play was found.",
    ),
    rows: rowsOf(points, column),
    ...decidedBy(column, {
      ...Object.fromEntries(axes.map((axis) => [axis.key, axis.holds])),
      [column]: holds,
      lower: holds,
      upper: holds,
    }),
    ...drawn,
  };
}

function rowsOf(points: readonly Point[], column: string): Row[] {
  const anyCut = points.some(({ cut }) => cut);
  const anyBounds = points.some(({ bounds }) => bounds);
  return points.map(({ setting, value, bounds, cut = new Fraction(0) }) => {
    const span = bounds ?? { lower: value, upper: value };
    return { ...setting, [column]: value, ...anyBounds && span, ...anyCut && { cut } };
  });
}

type Drawn = Pick<Chart, "subtitle" | "color" | "panels">;

function lineOf(
  [axis]: readonly SettingAxis[],
  points: readonly Point[],
  label: string,
  areChances: boolean,
): Drawn {
  const { key, values, holds } = axis!;
  const dots = points.map(({ setting, value }) => ({ x: setting[key], y: value.toNumber() }));
  const ticks = values.length <= MAX_NUMBERED ? values : undefined;
  const straddlesEven = dots.some(({ y }) => y <= 0.5) && dots.some(({ y }) => y >= 0.5);
  const isWordy = holds === "text" && values.length > 6;
  return {
    panels: [{
      ...MARGINS,
      height: 300,
      marginLeft: 70,
      ...isWordy && { marginBottom: marginFor(values.map(settingTick)) },
      x: holds === "amount"
        ? numberAxis(axis!.label, { inset: 12, ticks })
        : bandAxis(axis!.label, values, {
          type: "point",
          padding: 0.5,
          tickFormat: settingTick,
          tickRotate: isWordy ? -90 : 0,
        }),
      y: areChances
        ? percentAxis(label, { nice: true })
        : numberAxis(label, { nice: true, grid: true }),
      marks: [
        areChances && straddlesEven ? Plot.ruleY([0.5], DASHED) : null,
        holds === "amount" ? Plot.line(dots, { x: "x", y: "y", stroke: BLUE, sort: "x" }) : null,
        Plot.dot(dots, { x: "x", y: "y", fill: BLUE, r: 4 }),
      ],
    }],
  };
}

function heatmapOf(
  axes: readonly SettingAxis[],
  points: readonly Point[],
  label: string,
  areChances: boolean,
): Drawn {
  const [down, across] = axes as [SettingAxis, SettingAxis];
  const color = fittedScale(label, points.map(({ value }) => value.toNumber()), areChances);
  const withNumbers = across.values.length <= MAX_NUMBERED;
  const cells = points.map(({ setting, value }) => ({
    x: setting[across.key]!,
    y: setting[down.key]!,
    value,
  }));
  return {
    subtitle: withNumbers
      ? areChances ? "In percent." : ""
      : "Colours only; the CSV has the numbers.",
    color,
    panels: [settingsPanel(down, across, cells, color, areChances ? 1 : shortAmount)],
  };
}

function shortAmount(value: Fraction): string {
  const number = value.toNumber();
  return `${Math.abs(number) >= 1000 ? Math.round(number) : Number(number.toPrecision(3))}`;
}
