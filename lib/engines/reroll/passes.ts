/** The walks over the lattice that all the solvers are made of. They take nearly all the time. */
import type { WideArray } from "../../exact/wide_array.ts";
import type { Lattice } from "./lattice.ts";

/** For every node, the node to keep from it. */
export type KeepChoice = Int32Array;

/** From the hands' values to every keep's total over the outcomes of one whole roll. */
export function sumDown(lattice: Lattice, values: Float64Array): void {
  const { cup } = lattice;
  const areUsual = cup.faces.length === 6 && cup.kinds[0]!.listed.length === 6 && !cup.isMixed;
  if (areUsual) sumSixes(lattice, values);
  else sumAny(lattice, values);
  scaleUp(lattice, values);
}

function sumAny(lattice: Lattice, values: Float64Array): void {
  const { children, firstHand, weights, rollsFrom, rollsTo } = lattice;
  for (let node = firstHand - 1; node >= 0; node--) {
    const start = node * weights.length;
    const end = rollsTo[node]!;
    let total = 0;
    for (let i = rollsFrom[node]!; i < end; i++) {
      total += weights[i]! * values[children[start + i | 0]!]!;
    }
    values[node] = total;
  }
}

/** The same written out for plain six-sided dice, which is quicker. */
function sumSixes({ children, firstHand }: Lattice, values: Float64Array): void {
  for (let node = firstHand - 1; node >= 0; node--) {
    const at = 6 * node;
    values[node] = values[children[at]!]! + values[children[at + 1]!]! +
      values[children[at + 2]!]! +
      values[children[at + 3]!]! + values[children[at + 4]!]! + values[children[at + 5]!]!;
  }
}

/** Counts each kept die as a roll that changes nothing. */
export function scaleUp({ scale }: Lattice, counts: Float64Array): void {
  for (let node = 0; node < counts.length; node++) counts[node]! *= scale[node]!;
}

/** Gives each node the highest value among the keeps within it. */
export function maxUp(lattice: Lattice, values: Float64Array): void {
  const { children, firstHand, banned, weights: { length: faces } } = lattice;
  if (lattice.kit.mayKeep) {
    banned.forEach((isBanned, node) => isBanned && (values[node] = -Infinity));
  }
  let link = 0;
  for (let node = 0; node < firstHand; node++) {
    const value = values[node]!;
    for (const end = link + faces; link < end; link++) {
      const child = children[link]!;
      if (value > values[child]!) values[child] = value;
    }
  }
}

/** Which keep has that value. Of equal keeps it takes the highest node; -1 means none is allowed. */
export function argmaxUp(lattice: Lattice, values: WideArray): KeepChoice {
  const { parents, banned, cup: { dice } } = lattice;
  const top = values.limbs.at(-1)!;
  const choice = new Int32Array(values.length);
  choice[0] = banned[0] ? -1 : 0;
  let link = dice;
  for (let node = 1; node < choice.length; node++) {
    let best = banned[node] ? -1 : node;
    for (const end = link + dice; link < end; link++) {
      const rival = choice[parents[link]!]!;
      // The top limb settles most comparisons.
      if (rival === best || rival < 0 || (best >= 0 && top[rival]! < top[best]!)) continue;
      if (best < 0 || (values.compare(rival, best) || rival - best) > 0) best = rival;
    }
    choice[node] = best;
  }
  return choice;
}

/** Moves the ways to hold each hand to the keep that is chosen from it. */
export function setAside(lattice: Lattice, choice: KeepChoice, ways: Float64Array): void {
  for (let node = lattice.firstHand; node < ways.length; node++) {
    const count = ways[node]!;
    const keep = choice[node]!;
    ways[node] = 0;
    ways[keep]! += count;
  }
}

/** Rolls the missing dice: moves the ways to hold each keep to the hands that it can become. */
export function spreadUp(lattice: Lattice, ways: Float64Array): void {
  const { children, firstHand, weights, rollsFrom, rollsTo } = lattice;
  for (let node = 0; node < firstHand; node++) {
    const count = ways[node]!;
    if (count === 0) continue;
    ways[node] = 0;
    const start = node * weights.length;
    for (let face = rollsFrom[node]!; face < rollsTo[node]!; face++) {
      ways[children[start + face]!]! += weights[face]! * count;
    }
  }
}
