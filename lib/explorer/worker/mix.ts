/** A choice at random among moves, as one would say it at the table. */
import type { Fraction } from "../../exact/fraction.ts";
import { SCREEN } from "../words.ts";

const ALWAYS = 0.995;

/** Such as `call about 6 times in 10, otherwise fold`. A move too rare for that goes unsaid. */
export function mixInWords(mix: readonly { move: string; chance: Fraction }[]): string {
  const [likeliest, ...rest] = mix.toSorted((x, y) => y.chance.compare(x.chance))
    .map(({ move, chance }) => ({ move, chance: chance.toNumber() }));
  const others = rest.filter(({ chance }) => timesInTen(chance) > 0);
  const last = others.pop();
  if (!last) return likeliest!.chance < ALWAYS ? SCREEN.almostAlways(likeliest!) : likeliest!.move;
  let left = 9;
  const moves = [likeliest!, ...others].map(({ move, chance }, i, counted) => {
    // Rounding must leave one time in ten for each later move.
    const times = Math.min(timesInTen(chance), left - (counted.length - 1 - i));
    left -= times;
    return SCREEN.timesInTen({ move, times });
  });
  return SCREEN.otherwise({ moves, last: last.move });
}

function timesInTen(chance: number): number {
  return Math.round(10 * chance);
}
