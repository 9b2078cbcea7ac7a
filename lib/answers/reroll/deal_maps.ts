/** Charts with a point for every deal. */
import * as Plot from "@observablehq/plot";
import { withCommas } from "../../common/text.ts";
import { isInTurn } from "../../engines/reroll/game.ts";
import type { Face } from "../../engines/reroll/hand.ts";
import type { GameMix } from "../../engines/reroll/odds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { cellText, percent } from "../cells.ts";
import type { Chart, HoverGrid } from "../charts/chart.ts";
import { marginFor, shortName } from "../charts/labels.ts";
import { numberAxis, panelTitle } from "../charts/marks.ts";
import { BLUE, chanceScale, FONT_SIZE, INK, RED, YELLOW } from "../charts/theme.ts";
import { variantName } from "../names.ts";
import type { Row } from "../table.ts";
import type { DealGrid, HandRow } from "./every_deal.ts";
import { labels, type Subject } from "./subject.ts";

/** Sizes at which each of 252 hands takes a whole number of pixels in the PNG. */
const LARGE = 756;
export const SMALL = 378;
const PALE = "#eef1f4";

type Payoff = { payoff: Fraction };
export type Play = Payoff & { keep: Face[] };

export function winHeatmap(grid: DealGrid<Play>): Chart {
  const { subject, hands, deals } = grid;
  const unseen = isInTurn(subject.order);
  return {
    name: labels(subject, "win-probability", "").name,
    title: `Who is ahead after the first roll (${subject.description})`,
    subtitle: `All ${withCommas(deals.length)} deals with best play by both, hands in order of ` +
      "strength. A is the favourite in the blue and B in the red." +
      (unseen ? " A plays without seeing B's roll." : ""),
    rows: deals.map(({ a, b, payoff }) => ({ a, b, ...payoffColumns(subject, payoff) })),
    color: chanceScale(`A's ${subject.payoff}`),
    panels: [dealPanel(hands, deals.map(({ payoff }) => payoff.toNumber()), { size: LARGE })],
    hover: () => [hoverGrid(grid, payoffLine(subject), keepLine)],
  };
}

/** `win` is A's payoff. Where a tie is worth something, `payoff` gives it its proper name too. */
export function payoffColumns(subject: Subject, payoff: Fraction): Record<string, Fraction> {
  return subject.payoff === "payoff" ? { win: payoff, payoff } : { win: payoff };
}

/** `changes` is what sets this list of rules apart from the usual one. */
export function winHeatmaps(grids: readonly DealGrid<Payoff>[], changes: string[]): Chart {
  const sameAxis = new Set(grids.map(({ hands }) => `${hands.map(({ hand }) => hand)}`)).size === 1;
  return {
    name: variantName(`${grids[0]!.subject.folder}/win-probability-by-rules`, changes),
    title: "How much the first roll decides, rule by rule",
    subtitle:
      "Every deal with best play by both. The paler the picture, the less the opening hands matter.",
    get rows() {
      return grids.flatMap(({ subject, deals }) =>
        deals.map(({ a, b, payoff }) => ({ a, b, rules: subject.description, payoff }))
      );
    },
    color: chanceScale("A's payoff"),
    columns: 2,
    panels: grids.map(({ subject, hands, deals }, i) =>
      dealPanel(hands, deals.map(({ payoff }) => payoff.toNumber()), {
        size: SMALL,
        title: subject.description,
        yAxis: i % 2 === 0 || !sameAxis,
      })
    ),
    hover: () => grids.map((grid) => hoverGrid(grid, shortPayoffLine(grid.subject))),
  };
}

export function rerollMap(grid: DealGrid<Play>): Chart {
  const { subject } = grid;
  const countOf = ({ keep }: Play): number => subject.dice - keep.length;
  const rows = grid.deals.map((deal) => ({
    a: deal.a,
    b: deal.b,
    keep: deal.keep,
    rerolled: countOf(deal),
  }));
  return {
    ...labels(subject, "reroll-map", "How many dice A rerolls in each deal"),
    subtitle: "If only A's own hand mattered, every row would be one colour from end to end." +
      (subject.order === "simultaneous" ? " A mix is shown by its likeliest keep." : ""),
    rows,
    color: {
      type: "ordinal",
      scheme: "viridis",
      domain: range(0, subject.dice),
      label: "Dice A rerolls",
    },
    panels: [dealPanel(grid.hands, rows.map(({ rerolled }) => rerolled), { size: LARGE })],
    hover: () => [
      hoverGrid(grid, (deal) => `Dice A rerolls: ${countOf(deal)}`, keepLine, payoffLine(subject)),
    ],
  };
}

/** The deals of a simultaneous game in which no single keep is safe. */
export function mixMap(grid: DealGrid<{ mix: GameMix[] }>): Chart {
  const domain = ["one each", "a mix of 2", "a mix of 3", "more"];
  const kindOf = ({ mix }: { mix: GameMix[] }): string =>
    domain[Math.min(Math.max(...mix.map(({ length }) => length)), domain.length) - 1]!;
  const mixText = (mix: GameMix, exact: boolean): string =>
    mix.map(({ keep, chance }) =>
      cellText(keep) + (mix.length > 1 ? ` (${exact ? chance : chance.toPercent(0)})` : "")
    ).join(" or ");
  const mixed = grid.deals.filter((deal) => kindOf(deal) !== domain[0]);
  return {
    ...labels(grid.subject, "mixed-keeps", "Where the players must mix their keeps"),
    subtitle: `In ${withCommas(mixed.length)} of the ${withCommas(grid.deals.length)} deals, ` +
      "best play picks a keep at random.",
    rows: mixed.map(({ a, b, mix }) => ({
      a,
      b,
      aKeeps: mixText(mix[0]!, true),
      bKeeps: mixText(mix[1]!, true),
    })),
    color: { domain, range: [PALE, BLUE, YELLOW, RED], label: "Best keeps" },
    panels: [dealPanel(grid.hands, grid.deals.map(kindOf), { size: LARGE })],
    hover: () => [
      hoverGrid(
        grid,
        (deal) => `Best keeps: ${kindOf(deal)}`,
        ({ mix }) => `A keeps ${mixText(mix[0]!, false)}`,
        ({ mix }) => `B keeps ${mixText(mix[1]!, false)}`,
      ),
    ],
  };
}

export type KeepChange = { keepBefore: Face[]; keepAfter: Face[] };

/** A panel for each variant, marking the deals in which A's keep is not that under `base`. */
export function keepChangeMap(
  base: Subject,
  variants: readonly DealGrid<KeepChange>[],
  changes: string[],
): Chart {
  const differs = ({ keepBefore, keepAfter }: KeepChange): boolean =>
    `${keepBefore}` !== `${keepAfter}`;
  const domain = ["stays the same", "changes"];
  const line = (deal: KeepChange): string =>
    differs(deal)
      ? `A's best keep changes from ${cellText(deal.keepBefore)} to ${cellText(deal.keepAfter)}`
      : `A's best keep stays ${cellText(deal.keepBefore)}`;
  return {
    name: variantName(`${base.folder}/keep-changes`, changes),
    title: "Where A's best keep changes with the rules",
    subtitle: `Compared with ${base.description}, whose order of hands both axes follow.`,
    rows: variants.flatMap(({ subject, deals }): Row[] =>
      deals.filter(differs).map(({ a, b, ...keeps }) => ({
        a,
        b,
        rules: subject.description,
        ...keeps,
      }))
    ),
    color: { domain, range: [PALE, RED], label: "A's best keep" },
    columns: 2,
    panels: variants.map(({ subject, hands, deals }, i) =>
      dealPanel(hands, deals.map((deal) => domain[Number(differs(deal))]!), {
        size: SMALL,
        title: `${subject.description}: ${withCommas(deals.filter(differs).length)} deals`,
        yAxis: i % 2 === 0,
      })
    ),
    hover: () => variants.map((grid) => hoverGrid(grid, line)),
  };
}

interface Band {
  label: string;
  start: number;
  middle: number;
}

/** Runs of hands in one category. */
function bandsOf(hands: readonly HandRow[]): Band[] {
  const starts = [...hands.keys()].filter((i) => hands[i]!.category !== hands[i - 1]?.category);
  return starts.map((start, i) => ({
    label: shortName(hands[start]!.category, 18),
    start,
    middle: (start + (starts[i + 1] ?? hands.length)) / 2,
  }));
}

/** `values` has an entry for each deal, A's hand changing slowest. */
export function dealPanel(
  hands: readonly HandRow[],
  values: (number | string)[],
  { size, title, yAxis = true }: { size: number; title?: string; yAxis?: boolean },
): Plot.PlotOptions {
  const bands = bandsOf(hands);
  const room = 1.3 * FONT_SIZE * hands.length / size;
  const named: Band[] = [];
  for (const band of bands) {
    if (band.middle - (named.at(-1)?.middle ?? -Infinity) >= room) named.push(band);
  }
  const axis = (label: string): Plot.ScaleOptions =>
    numberAxis(label, {
      domain: [0, hands.length],
      ticks: named.map(({ middle }) => middle),
      tickFormat: (_, i) => named[i]!.label,
      tickSize: 3,
    });
  const margin = marginFor(named.map(({ label }) => label));
  const margins = {
    marginLeft: yAxis ? margin : 30,
    marginRight: 6,
    marginTop: title ? 30 : 8,
    marginBottom: Math.ceil(0.65 * margin) + 18,
  };
  const edges = (bands.length === named.length ? bands : []).slice(1).map(({ start }) => start);
  const line = { stroke: INK, strokeOpacity: 0.55, strokeWidth: 0.5 };
  return {
    ...margins,
    width: margins.marginLeft + size + margins.marginRight,
    height: margins.marginTop + size + margins.marginBottom,
    x: { ...axis("B's opening hand"), tickRotate: -40 },
    y: { ...axis("A's opening hand"), axis: yAxis ? "left" : null },
    marks: [
      Plot.raster(values, {
        width: hands.length,
        height: hands.length,
        imageRendering: "pixelated",
      }),
      Plot.ruleX(edges, line),
      Plot.ruleY(edges, line),
      Plot.frame(line),
      title ? panelTitle(shortName(title, 52)) : null,
    ],
  };
}

function payoffLine(subject: Subject): (deal: Payoff) => string {
  return ({ payoff }) => `A's ${subject.payoff}: ${cellText(payoff, payoff.denominator < 1e9)}`;
}

/** Several panels of exact fractions would outweigh their picture. */
function shortPayoffLine(subject: Subject): (deal: Payoff) => string {
  return ({ payoff }) => `A's ${subject.payoff}: ${percent(payoff, 0)}`;
}

function keepLine({ keep }: Play): string {
  return `A's best keep: ${cellText(keep)}`;
}

/** The first of `lines` says what the colour shows. */
export function hoverGrid<T>(
  { hands, deals }: DealGrid<T>,
  ...lines: ((deal: T) => string)[]
): HoverGrid {
  const names = hands.map(({ hand, category }) => `${cellText(hand)} (${category})`);
  return {
    rows: names.map((hand) => `A has ${hand}`),
    columns: names.map((hand) => `B has ${hand}`),
    lines: lines.map((textOf) => {
      const places = new Map<string, number>();
      const cells = deals.map(textOf)
        .map((text) => places.get(text) ?? places.set(text, places.size).size - 1);
      return { texts: [...places.keys()], cells };
    }),
  };
}
