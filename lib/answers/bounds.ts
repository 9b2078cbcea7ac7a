/** How a result that has bounds is shown. */
import { type Bounds, middleOf } from "../exact/bounds.ts";
import { WORDS } from "./words.ts";

/** Such as `191.7609`. */
export function roughText(bounds: Bounds, digits: number = 4): string {
  return middleOf(bounds).toFixed(digits);
}

/** Bounds have twelve decimal places, so these are exact. */
export function boundsSentence({ lower, upper }: Bounds): string {
  if (lower.compare(upper) === 0) return "";
  return WORDS.between({ lower: lower.toFixed(12), upper: upper.toFixed(12) });
}
