/** The chart by which a die shows itself. */
import * as Plot from "@observablehq/plot";
import { type AnyDie, type Die, die, rollOf } from "../../dice/die.ts";
import { Weighted } from "../../dice/weighted.ts";
import type { Bounds } from "../../exact/bounds.ts";
import { chanceOf, Fraction, overCommon } from "../../exact/fraction.ts";
import { sentences } from "../answer.ts";
import { percent } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { shortName } from "../charts/labels.ts";
import { barPanel, MARGINS, numberAxis, percentAxis } from "../charts/marks.ts";
import { BLUE, DASHED, FAINT } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import type { Row } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { binOf, type Grouping, groupsOf, type ResultGroup } from "./groups.ts";
import { cutNote, rareChance, readingNote } from "./notes.ts";
import { deviationOf, groupText, numbersIn, resultText, rollFileName } from "./roll.ts";
import { rollTitle, rollVerdict, savedRows } from "./roll.ts";
import { WORDS } from "./words.ts";

/** Up to this many results, even the rarest get room. */
const MAX_WHOLE = 40;
const MAX_BARS = 160;
const MAX_TICKED = 24;
const MAX_NAMED_BARS = 30;

type Drawn = Pick<Chart, "panels" | "caption">;

/** The chance of each result of a die, with its mean and spread. */
export function distributionChart(given: AnyDie): Chart {
  const rolled = die(given) as Die<unknown>;
  const numbers = numbersIn(rolled);
  let rows: Row[] | undefined;
  return {
    name: rollFileName("distribution", [rolled]),
    title: rollTitle(rolled),
    subtitle: sentences(readingNote([rolled]), rollVerdict(rolled), cutNote([rolled])),
    // Those of a large roll take seconds, and a picture needs none.
    get rows(): Row[] {
      return rows ??= [...savedRows(rolled)];
    },
    ...decidedBy("chance", numbers ? {} : { result: "text" }),
    ...numbers ? histogram(numbers) : namedBars(rollOf(rolled).all),
  };
}

/** What a chart has room for. */
export function drawnGroups(die: Weighted): Grouping {
  return groupsOf(die, MAX_BARS, MAX_WHOLE);
}

/** An axis of results, with every one ticked if they are few and whole. */
export function resultAxis(
  first: number,
  last: number,
  areWhole: boolean,
  label: string = WORDS.result(),
): Plot.ScaleOptions {
  const count = last - first + 1;
  const ticks = areWhole && count <= MAX_TICKED &&
    { ticks: Array.from({ length: count }, (_, i) => first + i) };
  return numberAxis(label, { inset: 8, ...ticks });
}

/** The same picture of ascending numbers whose chances are known only within bounds. */
export function boundedHistogram(
  label: string,
  chances: readonly (readonly [number, Bounds])[],
): Drawn {
  const drawn = chances.filter(([, { lower }]) => lower.numerator > 0n);
  const { counts } = overCommon(drawn.map(([, { lower }]) => lower));
  const die = new Weighted(drawn.map(([number]) => number), counts);
  // Such a list runs on to chances that no bar would show.
  return histogram(die, label, groupsOf(die, MAX_BARS, 0));
}

function histogram(die: Weighted, label?: string, groups: Grouping = drawnGroups(die)): Drawn {
  const { low, middle, high, width } = groups;
  const areWhole = die.outcomes.every(Number.isInteger);
  const first = middle[0]!.first;
  const last = middle.at(-1)!.last;
  const gaps = middle.slice(1).map((group, i) => group.first - middle[i]!.first);
  // A bar is never thinner than a line, however close two results lie.
  const halfBar = 0.45 * Math.max(Math.min(...gaps, last - first || 1), (last - first) / 400);
  const edgesOf = (group: ResultGroup): { x1: number; x2: number } => {
    if (!width) return { x1: group.first - halfBar, x2: group.first + halfBar };
    const x2 = binOf(group.first, width) * width + (areWhole ? 0.5 : 0);
    return { x1: x2 - width, x2 };
  };
  const bars = middle.map((group) => (
    { ...edgesOf(group), chance: new Fraction(group.weight, die.total).toNumber() }
  ));
  const mean = die.mean.toNumber();
  const deviation = deviationOf(die);
  const tails = [low ?? [], high ?? []].flat();
  const tailWeight = tails.reduce((sum, { weight }) => sum + weight, 0n);
  return {
    caption: sentences(
      WORDS.meanAndSpread(),
      width !== undefined && WORDS.barWidth({ width }),
      tails.length > 0 && WORDS.tailsNotDrawn({
        results: tails.map(groupText).join(GENERAL_WORDS.and()),
        chance: rareChance(new Fraction(tailWeight, die.total)),
      }),
    ),
    panels: [{
      ...MARGINS,
      height: 300,
      marginLeft: 70,
      x: resultAxis(first, last, areWhole, label),
      y: percentAxis(GENERAL_WORDS.chance(), { zero: true, nice: true }),
      marks: [
        Plot.rectX([0], {
          x1: mean - deviation,
          x2: mean + deviation,
          fill: FAINT,
          fillOpacity: 0.5,
        }),
        Plot.rectY(bars, { x1: "x1", x2: "x2", y1: 0, y2: "chance", fill: BLUE }),
        Plot.ruleX([mean], { ...DASHED, strokeWidth: 1.5 }),
        Plot.ruleY([0]),
      ],
    }],
  };
}

function namedBars(die: Weighted<unknown>): Drawn {
  const entries = die.entries();
  const count = entries.length - MAX_NAMED_BARS;
  if (count > 0) entries.sort(([, x], [, y]) => x > y ? -1 : x < y ? 1 : 0);
  const drawn = entries.slice(0, MAX_NAMED_BARS);
  const names = drawn.map(([result]) => shortName(resultText(result), 48));
  const bars = drawn.map(([, weight], i) => {
    const chance = chanceOf(weight, die.total);
    // Two bars with one label would be drawn as one.
    const isShared = names.indexOf(names[i]!) !== names.lastIndexOf(names[i]!);
    const label = isShared ? `(${i + 1}) ${names[i]}` : names[i]!;
    return { label, value: chance.toNumber(), kind: BLUE, text: percent(chance) };
  });
  return {
    caption: count > 0 ? WORDS.rareNotDrawn({ count }) : undefined,
    panels: [barPanel(bars, { x: percentAxis(GENERAL_WORDS.chance()), y: WORDS.result() })],
  };
}
