/** Ties that can be listed without counting each team. */
import { sum } from "../../exact/integers.ts";
import type { PackedDie } from "./pool.ts";

/**
 * For each die, the index of the first that can trade teams with it and change no count. That holds
 * for dice with the same faces, and for symmetric dice with the same centre.
 */
export function kindsOf(pool: readonly PackedDie[]): number[] {
  const keys = pool.map(({ values, weights }) => {
    const ends = values[0]! + values.at(-1)!;
    const symmetric = values.every((value, i) =>
      value + values.at(-1 - i)! === ends && weights[i] === weights.at(-1 - i)
    );
    return symmetric ? `${ends}` : `${values} x ${weights}`;
  });
  return keys.map((key) => keys.indexOf(key));
}

/** Every team with as many dice of each kind as `team`, in numeric order. */
export function equivalentTeams(
  kinds: readonly number[],
  team: readonly number[],
): Iterable<number[]> {
  const held = (dice: readonly number[], kind: number): number =>
    dice.filter((number) => kinds[number - 1] === kind).length;
  return teamsWhere(kinds.length, (taken, next) => {
    const kind = kinds[next - 1]!;
    const missing = held(team, kind) - held(taken, kind);
    return missing >= 0 && missing <= kinds.slice(next).filter((other) => other === kind).length;
  });
}

/** Every team whose lowest sum beats the other team's highest, in numeric order. */
export function certainWinners(pool: readonly PackedDie[]): Iterable<number[]> {
  // Taking a die gains its lowest face and denies B its highest.
  const gains = pool.map(({ values }) => values[0]! + values.at(-1)!);
  const toBeat = sum(pool.map(({ values }) => values.at(-1)!));
  return teamsWhere(pool.length, (taken, next) => {
    const best = gains.slice(next).sort((x, y) => y - x).slice(0, pool.length / 2 - taken.length);
    return sum(taken.map((number) => gains[number - 1]!)) + sum(best) > toBeat;
  });
}

/** Decides the dice in order, going on only while `viable` holds for the first `decided`. */
function* teamsWhere(
  count: number,
  viable: (taken: readonly number[], decided: number) => boolean,
  taken: number[] = [],
  decided: number = 0,
): Generator<number[]> {
  if (taken.length > count / 2 || decided - taken.length > count / 2) return;
  if (decided > 0 && !viable(taken, decided)) return;
  if (decided === count) return yield taken;
  yield* teamsWhere(count, viable, [...taken, decided + 1], decided + 1);
  yield* teamsWhere(count, viable, taken, decided + 1);
}
