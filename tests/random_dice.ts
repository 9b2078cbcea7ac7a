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
