/**
 * Solves a game whose dice explode with no given depth. A roll that is cut off might have led
 * anywhere, so each widens the bounds by its cut times the range of the game's values. That range is
 * taken to be known once deeper dice no longer widen it.
 */
import { InputError } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import { goingDeeper, MAX_DEEPER } from "../../dice/depth.ts";
import { STATE_ERRORS } from "./errors.ts";
import type { Graph } from "./graph.ts";
import { PayoffTable, valueRanges } from "./payoffs.ts";

/** A cut moves values a little, as a share of their range, even where they have a limit. */
const DRIFT = 1e-4;
/** A limit may lie just past the first depth, so the range has so many tries to stop growing. */
const GROWTHS_ALLOWED = 1;

/** @throws {InputError} Asking for a depth, if the payoffs have no limit or no depth is enough. */
export function solveDeepEnough(
  first: Graph,
  explore: () => Graph,
  onProgress: OnProgress,
): PayoffTable {
  const tooShallow = STATE_ERRORS.needsDepth();
  let known = valueRanges(first);
  for (let deeper = 1; deeper <= MAX_DEEPER; deeper++) {
    const graph = goingDeeper(deeper, explore).made;
    const ranges = valueRanges(graph);
    const hasGrown = ranges.some(({ least, most }, i) => {
      const drift = DRIFT * (most - least);
      return least < known[i]!.least - drift || most > known[i]!.most + drift;
    });
    known = ranges;
    if (hasGrown && deeper > GROWTHS_ALLOWED) throw STATE_ERRORS.unlimitedPayoffs();
    if (hasGrown) continue;
    try {
      return new PayoffTable(graph, onProgress);
    } catch (error) {
      const isLoose = error instanceof InputError && error.code === tooShallow.code;
      if (!isLoose) throw error;
    }
  }
  throw tooShallow;
}
