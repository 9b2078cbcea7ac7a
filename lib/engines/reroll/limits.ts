/** Refuses long work before it starts. */
import { InputError } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import type { Lattice } from "./lattice.ts";

/** A few minutes. */
const MAX_STEPS = 2e11;

/** About how many steps one reroll takes, with counts up to `largest`. */
export function rerollSteps(lattice: Lattice, largest: bigint): number {
  const { faces, rules: { dice } } = lattice.game;
  return lattice.keeps.length * (faces.length + dice) * lattice.limbsFor(largest);
}

export function checkSteps(task: string, steps: number): void {
  if (steps <= MAX_STEPS) return;
  throw new InputError(
    `${task} would take about ${withCommas(Math.ceil(steps / 1e9))} billion steps, and the limit ` +
      `is ${MAX_STEPS / 1e9} billion; use fewer dice, faces, rerolls or players`,
  );
}
