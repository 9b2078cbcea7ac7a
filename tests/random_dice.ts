import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export function randomDice(seed: number, count: number, { sides = 6, low = 1, high = 100 } = {}) {
  const random = mersenne(seed);
  return Array.from(
    { length: count },
    () => Array.from({ length: sides }, () => uniformInt(random, low, high)),
  );
}

/** Six-sided dice of faces from 1 to 100 whose means are all 50. */
export function equalMeanDice(seed: number, count: number) {
  return randomDice(seed, 10 * count, { sides: 5 })
    .map((faces) => [...faces, 300 - faces.reduce((x, y) => x + y)])
    .filter((faces) => faces[5]! >= 1 && faces[5]! <= 100).slice(0, count);
}

/** The 32 six-sided dice with faces from 1 to 6 that add up to 21. */
export function diceThatSumTo21(count = 6, lowest = 1, total = 21): number[][] {
  if (count === 0) return total === 0 ? [[]] : [];
  return [1, 2, 3, 4, 5, 6].filter((face) => face >= lowest).flatMap((face) =>
    diceThatSumTo21(count - 1, face, total - face).map((rest) => [face, ...rest])
  );
}
