// @ts-types="@types/d3-color"
import { color as parseColor } from "d3-color";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";

/** Red, green, blue and opacity, each from 0 to 255. */
export function channelsOf(color: string): [number, number, number, number] {
  const { r, g, b, opacity } = parseColor(color)?.rgb() ?? {};
  if (opacity === undefined) {
    throw new InputError(`a colour here is a name, hex, rgb() or hsl(), found ${describe(color)}`);
  }
  // A transparent colour has no channels.
  return [r || 0, g || 0, b || 0, 255 * opacity];
}
