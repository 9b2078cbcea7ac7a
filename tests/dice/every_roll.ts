/** Dice as plain lists of every roll. It shares nothing with lib/dice but Fraction. */
import { type Die, Fraction } from "../../lib/mod.ts";

/** One way for a roll to go, and whether an explosion was cut off on the way. */
export type Way<T = number> = { value: T; chance: Fraction; cut: boolean };

export const sure = <T>(
  value: T,
  cut = false,
): Way<T>[] => [{ value, chance: new Fraction(1), cut }];

export const fair = <T>(faces: readonly T[]): Way<T>[] =>
  faces.map((value) => ({ value, chance: new Fraction(1, faces.length), cut: false }));

export function then<T, U>(ways: Way<T>[], next: (value: T) => Way<U>[]): Way<U>[] {
  return ways.flatMap((first) =>
    next(first.value).map(({ value, chance, cut }) => (
      { value, chance: chance.times(first.chance), cut: cut || first.cut }
    ))
  );
}

export const mapped = <T, U>(ways: Way<T>[], change: (value: T) => U) =>
  then(ways, (value) => sure(change(value)));

export const everyRoll = <T>(dice: Way<T>[][]): Way<T[]>[] =>
  dice.reduce(
    (rolls, next) => then(rolls, (roll) => mapped(next, (x) => [...roll, x])),
    sure<T[]>([]),
  );

export const total = (faces: readonly number[]) => faces.reduce((x, y) => x + y, 0);

export function given<T>(ways: Way<T>[], test: (value: T) => boolean): Way<T>[] {
  const passing = ways.filter(({ value }) => test(value));
  return passing.map((way) => ({ ...way, chance: way.chance.dividedBy(chanceOf(passing)) }));
}

/** A die's own face, and those that it adds. */
export function chains(ways: Way[], on: (face: number) => boolean, depth: number): Way<number[]>[] {
  return then(ways, (face) => {
    if (!on(face) || depth === 0) return sure([face], on(face));
    return mapped(chains(ways, on, depth - 1), (rest) => [face, ...rest]);
  });
}

const chanceOf = (ways: Way<unknown>[]) =>
  ways.reduce((sum, { chance }) => sum.plus(chance), new Fraction(0));

export function summary(ways: Way<unknown>[]) {
  const groups = [...Map.groupBy(ways, ({ value }) => JSON.stringify(value))];
  const chances = groups.map(([value, same]) => [value, `${chanceOf(same)}`]);
  return {
    chances: Object.fromEntries(chances),
    cut: `${chanceOf(ways.filter(({ cut }) => cut))}`,
  };
}

export function summaryOf<T>({ rows, cut }: Die<T>) {
  const chances = rows.map(({ result, chance }) => [JSON.stringify(result), `${chance}`]);
  return { chances: Object.fromEntries(chances), cut: `${cut}` };
}
