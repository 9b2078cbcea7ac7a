/** How often a game comes to each state. */
import { Fraction } from "../../exact/fraction.ts";
import { counting } from "./stakes.ts";
import { Traffic } from "./traffic.ts";
import { type Solvable, valueRange } from "./valuation.ts";

const EFFORT = 2e9;
const [LEAST_PLACES, MOST_PLACES] = [3, 12];

/**
 * By node, the mean number of visits, as a decimal that is out by less than 1 in its last place.
 * Nothing, if a loop is too slow for that.
 */
export function visitsIn(game: Solvable): ((node: number) => Fraction) | undefined {
  const traffic = new Traffic(game.graph, game.parts, { left: EFFORT, report: () => {} });
  traffic.passing[0] = 1;
  traffic.flow();
  // Stray chance makes no more visits than there are steps left in the game.
  const steps = valueRange(game, counting(game.graph, () => true))?.most ?? Infinity;
  const places = Math.min(MOST_PLACES, Math.floor(-Math.log10(4 * traffic.error * steps)));
  if (!(places >= LEAST_PLACES)) return undefined;
  const unit = 10 ** places;
  return (node) => new Fraction(BigInt(Math.round(traffic.passing[node]! * unit)), unit);
}
