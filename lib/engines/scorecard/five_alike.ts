/** Whether five alike is a full house, on which editions differ. */
import { checkChoice } from "../../common/checks.ts";
import { groupBy } from "../../common/lists.ts";
import { Fraction } from "../../exact/fraction.ts";
import { ERRORS } from "./errors.ts";

const BOX = "full house";

/**
 * Takes the points for five alike out of the full house's `scores` if `given` is false. Returns
 * the rule in force, or nothing for a card whose own box never gave any.
 */
export function applyFiveAlike(
  given: boolean | undefined,
  hands: readonly unknown[][],
  scores: ReadonlyMap<string, Fraction[]>,
): boolean | undefined {
  const counts = checkChoice("fiveAlike", given ?? true, [true, false]);
  const points = scores.get(BOX) ?? [];
  const scoring = [...points.keys()].filter((hand) =>
    points[hand]!.numerator !== 0n && isFiveAlike(hands[hand]!)
  );
  if (given && scoring.length === 0) throw ERRORS.noFiveAlike({ box: BOX });
  for (const hand of counts ? [] : scoring) points[hand] = new Fraction(0);
  return scoring.length > 0 ? counts : undefined;
}

/** With more dice, a second set beside the five makes a true full house. */
function isFiveAlike(faces: readonly unknown[]): boolean {
  const sets = [...groupBy(faces, (face) => face).values()].filter(({ length }) => length > 1);
  return sets.length === 1 && sets[0]!.length >= 5;
}
