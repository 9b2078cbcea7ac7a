/** The banker, and then the other player, each roll three dice until they count. */
import { pool } from "../../dice/pool.ts";
import type { WholeGame } from "../../graph/rules.ts";
import { end, roll } from "../../graph/steps.ts";

/** The banker's point, or 0 while the banker is still rolling. */
type CeeLo = { point: number };

const WINS = 6;
const LOSES = 1;

/** From 1, which loses at once, to 6, which wins at once. A roll that does not count is 0. */
function pointOf([low, middle, high]: readonly number[]): number {
  if (low === high) return WINS;
  if (low === middle) return high!;
  if (middle === high) return low!;
  return low === 4 ? WINS : high === 3 ? LOSES : 0;
}

export function ceeLo(): WholeGame<CeeLo> {
  const points = pool(6, 3).sorted().map(pointOf);
  return {
    name: "Cee-lo",
    players: 2,
    start: { point: 0 },
    next: ({ point }) =>
      roll(points, (rolled) => {
        if (rolled === 0) return { point };
        if (point > 0) return end(point > rolled ? [1, 0] : point < rolled ? [0, 1] : [0.5, 0.5]);
        return rolled === WINS ? end([1, 0]) : rolled === LOSES ? end([0, 1]) : { point: rolled };
      }),
  };
}
