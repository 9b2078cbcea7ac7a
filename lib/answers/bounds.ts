/** How a result that has bounds is shown. */
import { type Bounds, middleOf } from "../exact/bounds.ts";
import type { Fraction } from "../exact/fraction.ts";
import { decidedBy } from "./columns.ts";
import type { Style } from "./table.ts";
import { WORDS } from "./words.ts";

/** Such as `191.76`. */
export function roughText(bounds: Bounds, digits: number): string {
  return middleOf(bounds).toFixed(digits);
}

/** Bounds have twelve decimal places, so these are exact. */
export function boundsSentence({ lower, upper }: Bounds): string {
  if (lower.compare(upper) === 0) return "";
  return WORDS.between({ lower: lower.toFixed(12), upper: upper.toFixed(12) });
}

/** The columns for a chance that has bounds. */
export function chanceColumns(
  { lower, upper }: Bounds,
): Record<"chance" | "lower" | "upper", Fraction> {
  return { chance: middleOf({ lower, upper }), lower, upper };
}

/** For a table of those, and of other columns that `holds` describes. */
export function chanceStyle(holds?: Style["holds"]): Style & { omitted: string[] } {
  const style = decidedBy("chance", { ...holds, lower: "chance", upper: "chance" });
  return { ...style, omitted: ["lower", "upper"] };
}
