/** The simplex method in integers, with Bland's rule. */

/** Makes `gains` times x as high as it can, for x from 0 up, with each line times x within its limit. */
export interface Programme {
  gains: readonly bigint[];
  lines: readonly (readonly bigint[])[];
  /** None is negative, so that x may start at 0. */
  limits: readonly bigint[];
}

/** All are over `divisor`. A line's price is what more of its limit would gain. */
export interface Optimum {
  value: bigint;
  x: bigint[];
  prices: bigint[];
  divisor: bigint;
}

/** The programme must have a highest value. `onPivot` hears of the work, and may throw to stop it. */
export function maximise(
  { gains, lines: given, limits }: Programme,
  onPivot: (operations: number, size: bigint) => void = () => {},
): Optimum {
  const width = gains.length;
  const slacks = (own: number): bigint[] => given.map((_, i) => i === own ? 1n : 0n);
  const objective = [...gains.map((gain) => -gain), ...slacks(-1), 0n];
  const lines = given.map((line, i) => [...line, ...slacks(i), limits[i]!]);
  const basis = given.map((_, i) => width + i);
  let divisor = 1n;
  while (objective.some((cost) => cost < 0n)) {
    const enters = objective.findIndex((cost) => cost < 0n);
    const leaves = tightest(lines, basis, enters);
    const pivotLine = lines[leaves]!;
    const pivot = pivotLine[enters]!;
    onPivot(lines.length * objective.length, pivot);
    for (const line of [objective, ...lines]) {
      const factor = line[enters]!;
      if (line === pivotLine || factor === 0n && pivot === divisor) continue;
      line.forEach((entry, i) => line[i] = (entry * pivot - factor * pivotLine[i]!) / divisor);
    }
    divisor = pivot;
    basis[leaves] = enters;
  }
  return {
    value: objective.at(-1)!,
    x: gains.map((_, column) => lines[basis.indexOf(column)]?.at(-1) ?? 0n),
    prices: objective.slice(width, -1),
    divisor,
  };
}

/** The line that first limits the entering variable. */
function tightest(lines: readonly bigint[][], basis: readonly number[], enters: number): number {
  return [...lines.keys()].filter((i) => lines[i]![enters]! > 0n).reduce((best, i) => {
    const gap = lines[i]!.at(-1)! * lines[best]![enters]! -
      lines[best]!.at(-1)! * lines[i]![enters]!;
    return gap < 0n || (gap === 0n && basis[i]! < basis[best]!) ? i : best;
  });
}
