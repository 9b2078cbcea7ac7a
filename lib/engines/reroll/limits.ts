/** Refuses long work before it starts. */
import { ERRORS } from "../../common/errors.ts";
import type { Words } from "../../common/input_error.ts";
import type { Lattice } from "./lattice.ts";

/** A few minutes. */
const MAX_STEPS = 2e11;

/** About how many steps one reroll takes, with counts up to `largest`. */
export function rerollSteps(lattice: Lattice, largest: bigint): number {
  const { faces, rules: { dice } } = lattice.game;
  return lattice.keeps.length * (faces.length + dice) * lattice.limbsFor(largest);
}

export function checkSteps(task: Words, steps: number): void {
  if (steps <= MAX_STEPS) return;
  throw ERRORS.gameSteps({ task, billions: Math.ceil(steps / 1e9), maxBillions: MAX_STEPS / 1e9 });
}
