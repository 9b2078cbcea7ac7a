/** The one look that all charts share. Colours are Okabe and Ito's, and ColorBrewer's. */
import type { ScaleOptions } from "@observablehq/plot";
import { WORDS } from "../words.ts";

/** Charts carry their own paper, so that a dark theme cannot hide the ink. */
export const PAPER = "#ffffff";
export const INK = "#1f2328";
export const MUTED = "#57606a";
export const FAINT = "#d0d7de";
export const BLUE = "#0072b2";
export const RED = "#d55e00";
export const YELLOW = "#e69f00";
export const GREEN = "#009e73";
export const GREY = "#b4bcc4";

/** The line of a fair game. */
export const DASHED = { stroke: INK, strokeDasharray: "4 3" } as const;

export const FONT =
  "NanumGothic, 'Nanum Gothic', 'Malgun Gothic', 'Apple SD Gothic Neo', sans-serif";
export const FONT_SIZE = 12;
export const WIDTH = 860;

export function playerScale(): ScaleOptions {
  return { domain: ["A", "B"], range: [BLUE, RED], label: "Player" };
}

export const SEAT_COLORS: string[] = [BLUE, RED, GREEN, YELLOW, "#56b4e9", "#cc79a7", GREY, MUTED];

const PERCENTAGES: ScaleOptions = {
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormat: tickPercent,
};

/** From white for never to dark blue for always. */
export function frequencyScale(label: string): ScaleOptions {
  return { ...PERCENTAGES, type: "linear", scheme: "Blues", label };
}

/** For marks that are filled by whether they are best. */
export function bestScale(label: string): ScaleOptions {
  const tickFormat = (best: boolean): string => best ? WORDS.best() : WORDS.worse();
  return { type: "ordinal", domain: [true, false], range: [BLUE, GREY], label, tickFormat };
}

/** Red for the underdog, white at an even chance and blue for the favourite. */
export function chanceScale(label: string): ScaleOptions {
  return { ...PERCENTAGES, type: "diverging", scheme: "RdBu", pivot: 0.5, label };
}

/**
 * Colours that span some values. Chances are red below even and blue above it. If they all lie close
 * together and far from even, they have the whole of their side's colour.
 */
export function fittedScale(
  label: string,
  values: readonly number[],
  areChances: boolean,
): ScaleOptions {
  const least = values.reduce((x, y) => Math.min(x, y));
  const most = values.reduce((x, y) => Math.max(x, y));
  const domain = least < most ? [least, most] : [Math.min(0, least), Math.max(1, most)];
  if (!areChances) return { type: "linear", scheme: "viridis", domain, label };
  const reach = Math.max(0.5 - least, most - 0.5) || 0.5;
  const fitted = { label, tickFormat: tickPercent };
  if (least === most || most - least > reach / 2) {
    return {
      ...fitted,
      type: "diverging",
      scheme: "RdBu",
      pivot: 0.5,
      domain: [0.5 - reach, 0.5 + reach],
    };
  }
  const isAbove = least > 0.5;
  return {
    ...fitted,
    type: "linear",
    scheme: isAbove ? "Blues" : "Reds",
    reverse: !isAbove,
    domain,
  };
}

/** A tick on an axis of probabilities. */
export function tickPercent(value: number): string {
  return `${Number((value * 100).toFixed(2))}%`;
}
