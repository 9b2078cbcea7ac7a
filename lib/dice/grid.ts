/** Evenly spaced numbers, on which a die is a polynomial. */
import { gcd } from "../exact/integers.ts";
import { type Polynomial, zeros } from "./polynomial.ts";
import { Weighted } from "./weighted.ts";

/** Whether a die's outcomes are whole, and small enough that the gaps between them are exact. */
export function isWhole({ outcomes }: Weighted): boolean {
  return outcomes.every((outcome) => Number.isSafeInteger(2 * outcome) && outcome % 1 === 0);
}

/** The widest step that all the dice move in, each from its least outcome. */
export function spacingOf(dice: readonly Weighted[]): number {
  let step = 0n;
  for (const { outcomes } of dice) {
    for (let i = 1; i < outcomes.length && step !== 1n; i++) {
      step = gcd(step, BigInt(outcomes[i]! - outcomes[0]!));
    }
  }
  return Number(step) || 1;
}

/** How many steps lie between a die's least outcome and its greatest. */
export function spanOf({ outcomes }: Weighted, step: number): number {
  return (outcomes.at(-1)! - outcomes[0]!) / step;
}

export function toPolynomial(die: Weighted, step: number): Polynomial {
  const polynomial = zeros(spanOf(die, step) + 1);
  const least = die.outcomes[0]!;
  die.outcomes.forEach((outcome, i) => polynomial[(outcome - least) / step] = die.weights[i]!);
  return polynomial;
}

export function fromPolynomial(polynomial: Polynomial, least: number, step: number): Weighted {
  const places = [...polynomial.keys()].filter((place) => polynomial[place] !== 0n);
  return new Weighted(places.map((i) => least + i * step), places.map((i) => polynomial[i]!));
}
