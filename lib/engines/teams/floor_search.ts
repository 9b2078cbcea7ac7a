/** Branch and bound for a pool whose means differ, by the floors of `floors.ts`. */
import type { Finalists } from "./finalists.ts";
import { Floors, onGrid, type Sides, type TotalChances, withOneMore } from "./floors.ts";
import type { Lineup } from "./lineup.ts";
import { spreadOf } from "./pool.ts";

/**
 * A floor is a sum of products of non-negative doubles, so its relative error is at most 2^-53 for
 * each operation along the way: under 2e7 of them, or 3e-9. Underflow adds less than 1e-300.
 */
const RELATIVE_MARGIN = 1e-8;
const ABSOLUTE_MARGIN = 1e-290;

/** Searching only the closest calls first finds strong teams early, which sharpens the pruning. */
const OPENING_WIDTHS = [10, 18];

/** The floor is weak for very wide dice, so up to this many are shared out every way in advance. */
const MAX_WIDE_DICE = 4;

const A = 0;
const B = 1;

/** Yields at each node, and returns when the podium, which must hold a team, is proven. */
export function* searchByFloors(
  finalists: Finalists,
  { order, wideCount, par }: Lineup,
): Generator<void> {
  const { sides, pips } = onGrid(order.map((i) => finalists.pool[i]!));
  const exploreFirst = (width: number, teamAt: (depth: number) => number): Generator<void> => {
    const teams = order.map((_, depth) => depth < width ? [A, B] : [teamAt(depth)]);
    const floors = new Floors(sides, teams, par / pips, finalists.check);
    return explore(finalists, order, sides, teams, floors);
  };
  const width = order.length - (wideCount <= MAX_WIDE_DICE ? wideCount : 0);
  for (const opening of OPENING_WIDTHS.filter((opening) => opening < width)) {
    const best = finalists.podium.teams[0]!.dice;
    yield* exploreFirst(opening, (depth) => best.includes(order[depth]! + 1) ? A : B);
  }
  for (let wideForB = 0; wideForB < 2 ** (order.length - width); wideForB++) {
    yield* exploreFirst(width, (depth) => wideForB >> (depth - width) & 1 ? B : A);
  }
}

/** `teams[depth]` lists who may have that die. */
function explore(
  finalists: Finalists,
  order: number[],
  sides: Sides[],
  teams: number[][],
  floors: Floors,
): Generator<void> {
  const width = teams.filter(({ length }) => length > 1).length;
  const picks = teams.map(([team]) => team!);
  const places = [A, B].map((team) =>
    order.length / 2 - picks.slice(width).filter((pick) => pick === team).length
  );
  const previousAlike = finalists.previousAlike(order);
  let length = 1;
  const rooms = sides.slice(0, width).map((both) => {
    length += Math.max(...both.map(spreadOf));
    return both.map(() => new Float64Array(length));
  });

  function* visit(depth: number, totals: TotalChances, lead: number): Generator<void> {
    yield;
    if (depth === width) {
      return finalists.count(order.filter((_, i) => picks[i] === A).map((i) => i + 1));
    }
    // Among dice of one kind, A's come first: any other way is an equivalent team.
    const open = picks[previousAlike[depth]!] === B ? [B] : [A, B];
    const branches = open.filter((team) => places[team]! > 0).map((team) => {
      const next = withOneMore(totals, sides[depth]![team]!, rooms[depth]![team]!);
      const nextLead = team === A ? lead + 1 : lead - 1;
      return { team, next, nextLead, floor: floors.under(next, depth + 1, nextLead) };
    });
    if (branches.length > 1 && branches[1]!.floor < branches[0]!.floor) branches.reverse();
    for (const { team, next, nextLead, floor } of branches) {
      if (floor > finalists.mostNotWinning * (1 + RELATIVE_MARGIN) + ABSOLUTE_MARGIN) return;
      picks[depth] = team;
      places[team]!--;
      yield* visit(depth + 1, next, nextLead);
      places[team]!++;
    }
  }
  return visit(0, { low: 0, values: Float64Array.of(1) }, 0);
}
