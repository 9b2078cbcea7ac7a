// @ts-types="@types/d3-color"
import { color as parseColor } from "d3-color";
import { MISUSE } from "../errors.ts";

/** Red, green, blue and opacity, each from 0 to 255. */
export function channelsOf(color: string): [number, number, number, number] {
  const { r, g, b, opacity } = parseColor(color)?.rgb() ?? {};
  if (opacity === undefined) throw MISUSE.color({ found: color });
  // A transparent colour has no channels.
  return [r || 0, g || 0, b || 0, 255 * opacity];
}
