/** A CSS colour as numbers. culori reads single colours; this adds the functions that choose or mix. */
// @ts-types="@types/culori"
import { type Color, interpolate, type Mode, parse, rgb } from "culori";
import { INK, PAPER } from "../answers/charts/theme.ts";

/** What an element inherits: its `color`, and variables such as `--accent`. */
export type ColorScope = Readonly<Record<string, string>>;

export const PAGE_COLORS: ColorScope = { color: INK, "--plot-background": PAPER };

/** Deeper than any real colour, so a variable most likely refers to itself. */
const MAX_DEPTH = 16;

/** culori's name for each space that CSS mixes in. */
const MIXING_MODES = new Map<string, Mode>([
  ["srgb", "rgb"],
  ["srgb-linear", "lrgb"],
  ["display-p3", "p3"],
  ["xyz", "xyz65"],
  ["xyz-d65", "xyz65"],
  ["xyz-d50", "xyz50"],
  ...(["hsl", "hwb", "lab", "lch", "oklab", "oklch"] as const).map((mode) => [mode, mode] as const),
]);

/** Whether Plot can blend it: a name, hex, or `rgb()` or `hsl()` with commas. */
export function isBlendable(color: string): boolean {
  return /^(#[\da-f]+|(?!currentcolor)[a-z]+|(rgb|hsl)a?\([\d.%\s]+(,[\d.%\s]+)+\))$/i.test(
    color.trim(),
  );
}

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. Undefined if it cannot be read. */
export function rgbaOf(
  text: string,
  scope: ColorScope = PAGE_COLORS,
): [number, number, number, number] | undefined {
  const color = rgb(colorOf(text, scope, 0));
  if (!color) return undefined;
  // Browsers too clip a colour that a screen cannot show.
  const byte = (share: number = 0): number => Math.round(255 * Math.max(0, Math.min(1, share)));
  return [byte(color.r), byte(color.g), byte(color.b), color.alpha ?? 1];
}

function colorOf(written: string, scope: ColorScope, depth: number): Color | undefined {
  if (depth > MAX_DEPTH) return undefined;
  const inner = (text: string = ""): Color | undefined => colorOf(text, scope, depth + 1);
  const text = written.trim();
  if (text.toLowerCase() === "currentcolor") return inner(scope.color);
  const [, name = "", inside = ""] = /^([\w-]+)\((.*)\)$/s.exec(text) ?? [];
  const [first = "", ...others] = argumentsIn(inside);
  switch (name.toLowerCase()) {
    case "var":
      return inner(scope[first] ?? others[0]);
    case "light-dark":
      // Our paper is always light.
      return inner(first);
    case "color-mix":
      return mixOf(first, others, inner);
    default:
      return parseOne(text.toLowerCase());
  }
}

/** culori throws on some functions that it does not know, and returns nothing for others. */
function parseOne(text: string): Color | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** Splits at the commas that are in no brackets. */
function argumentsIn(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    if (letter === "(") depth++;
    if (letter === ")") depth--;
    if (letter === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim());
}

/** `color-mix(in oklab, red 30%, blue)`, by the rules of CSS Color 5. */
function mixOf(
  method: string,
  parts: readonly string[],
  read: (text: string) => Color | undefined,
): Color | undefined {
  const [, space = ""] = /^in\s+(\S+)(?:\s+shorter\s+hue)?$/.exec(method.toLowerCase()) ?? [];
  const mode = MIXING_MODES.get(space);
  if (!mode || parts.length !== 2) return undefined;
  const percentage = /^[\d.]+%|[\d.]+%$/;
  const [from, to] = parts.map((part) => read(part.replace(percentage, "")));
  const [first, second] = parts.map((part) => percentage.exec(part)?.[0])
    .map((share) => share === undefined ? undefined : parseFloat(share) / 100);
  const fromShare = first ?? 1 - (second ?? 0.5);
  const toShare = second ?? 1 - fromShare;
  const total = fromShare + toShare;
  if (!from || !to || !(total > 0) || fromShare < 0 || toShare < 0) return undefined;

  const blend = interpolate([from, to], mode);
  // A fainter colour counts for less, except in the hue.
  const fromWeight = fromShare * (from.alpha ?? 1);
  const toWeight = toShare * (to.alpha ?? 1);
  const weighted = blend(toWeight / (fromWeight + toWeight || 1));
  const even = blend(toShare / total);
  const alpha = (fromWeight + toWeight) / Math.max(1, total);
  return { ...weighted, ..."h" in even && { h: even.h }, alpha } as Color;
}
