/** How charts and tables speak of a whole game. */
import { printable } from "../../common/text.ts";
import { type Bounds, isWide, middleOf } from "../../exact/bounds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import type { GameFacts } from "../../graph/results.ts";
import { fractionText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { slugOf, variantName } from "../names.ts";
import type { Style } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

export function describeWholeGame({ name, players, states, cut }: GameFacts): string {
  return [
    printable(name),
    GENERAL_WORDS.players({ count: players }),
    WORDS.stateCount({ count: states }),
    ...cut ? [WORDS.cutAllowedFor()] : [],
  ].join(", ");
}

export function gameFileName({ name }: GameFacts, file: string, ...more: string[]): string {
  return variantName(`${slugOf(name) || "game"}/${file}`, () => more);
}

/** With its fraction, if that is known and can be read. */
export function worthText(worth: Bounds, asChance: boolean): string {
  if (!isWide(worth)) return fractionText(middleOf(worth), worth.value !== undefined, asChance);
  const [lower, upper] = [worth.lower, worth.upper].map((end) =>
    fractionText(end, false, asChance)
  );
  return WORDS.anywhereFrom({ lower, upper });
}

/** `value` is exact where the bounds agree. */
export function worthColumns(worth: Bounds): Record<"value" | "lower" | "upper", Fraction> {
  return { value: middleOf(worth), lower: worth.lower, upper: worth.upper };
}

/** For a table with `worthColumns`. */
export function worthStyle(
  { areChances }: GameFacts,
  isExact: boolean,
): Style & { omitted: string[] } {
  const holds = areChances ? "chance" : "amount";
  const kinds = {
    value: holds,
    givesAway: holds,
    regret: holds,
    lower: holds,
    upper: holds,
  } as const;
  return {
    ...decidedBy("value", { ...kinds, player: "amount" }),
    exact: isExact ? ["value"] : [],
    omitted: ["lower", "upper"],
  };
}
