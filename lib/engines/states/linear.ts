/** Solves the equations of one loop exactly, by elimination in the order given. */
import type { Arithmetic, Ratio } from "./ratios.ts";

/** An unknown is its `constant`, plus some other unknowns each times its factor. */
export interface Equation {
  constant: Ratio;
  factors: Map<number, Ratio>;
}

const ONE: Ratio = { numerator: 1n, denominator: 1n };

/**
 * The factors are chances, and the loop must end. If most unknowns depend only on earlier ones, each
 * comes down to the few later ones that the loop goes back to.
 */
export function solveEquations(equations: Equation[], exactly: Arithmetic): Ratio[] {
  equations.forEach((equation, own) => {
    eliminateEarlier(equations, own, exactly);
    const itself = equation.factors.get(own);
    if (!itself) return;
    equation.factors.delete(own);
    const { numerator, denominator } = exactly.mix([ONE, itself], [1n, -1n]);
    const over = (value: Ratio): Ratio =>
      exactly.reduced(exactly.times(value, { numerator: denominator, denominator: numerator }));
    equation.constant = over(equation.constant);
    for (const [later, factor] of equation.factors) equation.factors.set(later, over(factor));
  });
  const values: Ratio[] = Array(equations.length);
  for (let own = equations.length - 1; own >= 0; own--) {
    const { constant, factors } = equations[own]!;
    const terms = [...factors].map(([later, factor]) => exactly.times(factor, values[later]!));
    values[own] = exactly.mix([constant, ...terms]);
  }
  return values;
}

function eliminateEarlier(equations: Equation[], own: number, exactly: Arithmetic): void {
  const equation = equations[own]!;
  const { factors } = equation;
  const constants = [equation.constant];
  for (;;) {
    let earliest = own;
    for (const unknown of factors.keys()) earliest = Math.min(earliest, unknown);
    if (earliest === own) break;
    const factor = factors.get(earliest)!;
    factors.delete(earliest);
    constants.push(exactly.times(factor, equations[earliest]!.constant));
    for (const [later, through] of equations[earliest]!.factors) {
      const more = exactly.times(factor, through);
      const known = factors.get(later);
      factors.set(later, exactly.reduced(known ? exactly.mix([known, more]) : more));
    }
  }
  equation.constant = exactly.mix(constants);
}
