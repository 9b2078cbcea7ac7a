/**
 * Explores a game whose dice explode with no given depth. A roll that is cut off might have led
 * anywhere, so each widens the bounds by its cut times the range of the game's values. That range is
 * taken to be known if very deep dice give the same as deeper ones.
 */
import { goingDeeper, MAX_DEEPER } from "../../dice/depth.ts";
import type { Graph } from "../../graph/graph.ts";
import { valueRanges } from "./payoffs.ts";
import { needsDepth } from "./valuation.ts";

/** More than rounding moves the end of a range, as a share of it. */
const DRIFT = 1e-9;

/** @throws {InputError} Asking for a depth, if the payoffs have no limit. */
export function exploreDeep(explore: () => Graph): Graph {
  const known = valueRanges(goingDeeper(MAX_DEEPER - 1, explore).made);
  const graph = goingDeeper(MAX_DEEPER, explore).made;
  const hasGrown = valueRanges(graph).some(({ least, most }, i) => {
    const drift = DRIFT * Math.max(1, most - least);
    return least < known[i]!.least - drift || most > known[i]!.most + drift;
  });
  if (hasGrown) throw needsDepth("the payoffs of this game grow with its explosions");
  return graph;
}
