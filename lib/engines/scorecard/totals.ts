/** The chance of each final total. Each position has the chance of each number of points on the way to it. */
import type { OnProgress } from "../../common/progress.ts";
import { InputError } from "../../common/input_error.ts";
import { asChances, type Bounds, heldBy, outward } from "../../exact/bounds.ts";
import type { CardSoFar } from "./filled.ts";
import { Flow } from "./flow.ts";
import { boundsAfter } from "./rounding.ts";
import { gainedSpan, unitsOf } from "./spans.ts";
import type { Turns } from "./turns.ts";

/** The bounds are on the chance of that total. */
export interface TotalRow extends Bounds {
  total: number;
}

const MAX_CASES = 4e8;
/** The ends of a position's chances are let go while they are under this. All together, that is under 1e-11. */
const NEGLIGIBLE = 1e-20;

/** The totals ascend. One that is rarer than about 1e-15 may be missing. */
export function totalRows(turns: Turns, start: CardSoFar, onProgress: OnProgress): TotalRow[] {
  const { positions } = turns;
  const { card, count, stages, firsts, boxes } = positions;
  const units = unitsOf(card);
  const { least, most } = gainedSpan(positions, units);
  const widthAt = (position: number): number => Math.max(0, most[position]! - least[position]! + 1);
  let cases = 0;
  for (let position = 0; position < count; position++) cases += widthAt(position);
  if (!(cases <= MAX_CASES)) {
    throw new InputError(
      "this card has too many totals to count; use rounder points, or fill some boxes first",
    );
  }

  const spreads = new Map([[0, Float64Array.of(1)]]);
  const arrivals = new Int32Array(count);
  let from = { position: -1, fewest: 0, chances: new Float64Array(0) as Float64Array };
  let lost = 0;
  const leave = (position: number): typeof from => {
    const all = spreads.get(position) ?? new Float64Array(0);
    spreads.delete(position);
    let [first, end] = [0, all.length];
    while (first < end && all[first]! < NEGLIGIBLE) lost += all[first++]!;
    while (first < end && all[end - 1]! < NEGLIGIBLE) lost += all[--end]!;
    return { position, fewest: least[position]! + first, chances: all.subarray(first, end) };
  };
  const flow = new Flow(turns, onProgress, (position, next, entry, isExtra, share) => {
    if (position !== from.position) from = leave(position);
    const { fewest, chances } = from;
    if (chances.length === 0) return;
    const onward = spreads.get(next) ??
      spreads.set(next, new Float64Array(widthAt(next))).get(next)!;
    const shift = fewest + units.entries[entry]! + (isExtra ? units.extra : 0) - least[next]!;
    for (let i = 0; i < chances.length; i++) onward[shift + i]! += share * chances[i]!;
    arrivals[next]!++;
  });

  const byTotal = new Map<number, number>();
  const ends = positions.standingsAt(stages - 1);
  ends.forEach(({ total }, i) => {
    const position = firsts[stages - 1]! + i;
    const fewest = least[position]! + (total === card.bonus.at ? units.bonus : 0);
    spreads.get(position)?.forEach((chance, i) =>
      chance > 0 && byTotal.set(fewest + i, chance + (byTotal.get(fewest + i) ?? 0))
    );
  });
  const mostArrivals = arrivals.reduce((most, each) => Math.max(most, each), 0);
  const roundings = flow.roundings + boxes.length * (mostArrivals + 2) + ends.length;
  const slack = heldBy(2 * lost);
  return [...byTotal].sort(([x], [y]) => x - y).map(([gained, chance]) => {
    const { lower, upper } = boundsAfter(roundings, chance);
    return {
      total: Number(start.points.plus(units.unit.times(gained))),
      ...asChances(outward({ lower, upper: upper.plus(slack) })),
    };
  });
}
