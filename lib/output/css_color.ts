/** A CSS colour as numbers. The parser knows no page, so what depends on one is filled in first. */
import { color, serializeRGB } from "@csstools/css-color-parser";
import {
  type ComponentValue,
  isFunctionNode,
  parseCommaSeparatedListOfComponentValues as parseCommaList,
  parseListOfComponentValues as parseList,
} from "@csstools/css-parser-algorithms";
import { tokenize } from "@csstools/css-tokenizer";
import { INK, PAPER } from "../answers/charts/theme.ts";

/** What an element inherits: its `color`, and variables such as `--accent`. */
export type ColorScope = Readonly<Record<string, string>>;

export const PAGE_COLORS: ColorScope = { color: INK, "--plot-background": PAPER };

/** Deeper than any real colour, so a variable most likely refers to itself. */
const MAX_DEPTH = 16;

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
  const [value, ...others] = valuesIn(filledIn(text, scope, 0).trim());
  const parsed = value && others.length === 0 && color(value);
  if (!parsed || typeof parsed.alpha !== "number") return undefined;
  // Browsers too clip a colour that a screen cannot show, and do not map it into the gamut.
  const [red, green, blue] = `${serializeRGB(parsed, false)}`.match(/[\d.]+/g)!.map(Number);
  return [red!, green!, blue!, parsed.alpha || 0];
}

/** Replaces each `currentColor`, `var()` and `light-dark()` with what it stands for. */
function filledIn(text: string, scope: ColorScope, depth: number): string {
  if (depth > MAX_DEPTH) return text;
  const fill = (inner: string = ""): string => filledIn(inner, scope, depth + 1);
  return valuesIn(text).map((value) => {
    if (!isFunctionNode(value)) {
      return /^currentcolor$/i.test(`${value}`) ? fill(scope.color) : value;
    }
    const name = value.getName().toLowerCase();
    const parts = parseCommaList(value.tokens().slice(1, -1)).map((part) => part.join("").trim());
    if (name === "var") return fill(scope[parts[0]!] ?? parts[1]);
    // Our paper is always light.
    return name === "light-dark" ? fill(parts[0]) : `${name}(${parts.map(fill)})`;
  }).join("");
}

function valuesIn(css: string): ComponentValue[] {
  return parseList(tokenize({ css }));
}
