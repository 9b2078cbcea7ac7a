// @ts-nocheck: written as in a notebook, with no types.
/** Small games as data, and plain ways to solve them in fractions that share no code with the solver. */
import * as fc from "fast-check";
import { choose, end, Fraction, gain, roll } from "../../../lib/mod.ts";

/** A number is a state, and a game is the step of each state. */
export type Plan =
  | number
  | { end: number[] }
  | { gain: number[]; then: Plan }
  | { weights: number[]; faces: Plan[] }
  | { player: number; moves: Plan[] };

export function gameOf(plans: Plan[], players: number) {
  const stepOf = (plan: Plan) => {
    if (typeof plan === "number") return plan;
    if ("end" in plan) return end(plan.end);
    if ("gain" in plan) return gain(plan.gain, stepOf(plan.then));
    if ("faces" in plan) {
      const die = { faces: [...plan.faces.keys()], weights: plan.weights };
      return roll(die, (face) => stepOf(plan.faces[face]!));
    }
    return choose(plan.player, Object.fromEntries(plan.moves.map((x, i) => [`m${i}`, stepOf(x)])));
  };
  return { players, start: 0, next: (state: number) => stepOf(plans[state]!) };
}

export function plans(
  players: number,
  state: fc.Arbitrary<number> | undefined,
  payoffs: { end: fc.Arbitrary<number[]>; gain: fc.Arbitrary<number[]> },
  depth: number,
): fc.Arbitrary<Plan> {
  const ending = fc.record({ end: payoffs.end });
  const leaf = state
    ? fc.oneof({ arbitrary: state, weight: 2 }, { arbitrary: ending, weight: 1 })
    : ending;
  if (depth === 0) return leaf;
  const inner = plans(players, state, payoffs, depth - 1);
  const some = <T>(each: fc.Arbitrary<T>) => fc.array(each, { minLength: 2, maxLength: 3 });
  return fc.oneof(
    leaf,
    fc.record({ gain: payoffs.gain, then: inner }),
    some(fc.tuple(fc.integer({ min: 1, max: 5 }), inner)).map((sides) => (
      { weights: sides.map(([weight]) => weight), faces: sides.map(([, face]) => face) }
    )),
    fc.record({
      player: fc.nat(players - 1),
      moves: fc.array(inner, { minLength: 2, maxLength: 2 }),
    }),
  ).map((plan) => structuredClone(plan));
}

const ZERO = new Fraction(0);
const added = (x: Fraction[], y: (Fraction | number)[]) => x.map((each, i) => each.plus(y[i]!));

function averaged(weights: number[], values: Fraction[][]) {
  const total = weights.reduce((x, y) => x + y);
  return values.map((value, i) => value.map((x) => x.times(weights[i]!).dividedBy(total))).reduce(
    added,
  );
}

/** For a game with no loops: each player's payoff, and then the mean number of decisions. */
export function byRecursion(game: Plan[], plan: Plan): Fraction[] {
  if (typeof plan === "number") return byRecursion(game, game[plan]!);
  if ("end" in plan) return [...plan.end, 0].map(Fraction.from);
  if ("gain" in plan) return added(byRecursion(game, plan.then), [...plan.gain, 0]);
  if ("faces" in plan) return averaged(plan.weights, plan.faces.map((x) => byRecursion(game, x)));
  const best = plan.moves.map((move) => byRecursion(game, move))
    .reduce((best, next) => next[plan.player]!.compare(best[plan.player]!) > 0 ? next : best);
  return best.with(-1, best.at(-1)!.plus(1));
}

/** For the same games, the chance of each whole payoff, by walking every way that play can go. */
export function endingsByRecursion(game: Plan[], players: number): Record<string, string> {
  const chances = new Map<string, Fraction>();
  const walk = (plan: Plan, gained: Fraction[], chance: Fraction) => {
    if (typeof plan === "number") return walk(game[plan], gained, chance);
    if ("gain" in plan) return walk(plan.then, added(gained, plan.gain), chance);
    if ("end" in plan) {
      const key = `${added(gained, plan.end)}`;
      return chances.set(key, chance.plus(chances.get(key) ?? 0));
    }
    if ("faces" in plan) {
      const each = chance.dividedBy(plan.weights.reduce((x, y) => x + y));
      return plan.faces.forEach((face, i) => walk(face, gained, each.times(plan.weights[i])));
    }
    const worth = (move: Plan) => byRecursion(game, move)[plan.player];
    walk(plan.moves.find((move) => worth(move).compare(worth(plan)) === 0), gained, chance);
  };
  walk(0, Array(players).fill(ZERO), new Fraction(1));
  return Object.fromEntries([...chances].map(([payoffs, chance]) => [payoffs, `${chance}`]));
}

type Choice = { player: number; moves: Plan[] };

export function choicesIn(plan: Plan): Choice[] {
  if (typeof plan === "number" || "end" in plan) return [];
  if ("gain" in plan) return choicesIn(plan.then);
  return "faces" in plan ? plan.faces.flatMap(choicesIn) : [plan, ...plan.moves.flatMap(choicesIn)];
}

/** A player's payoff from state 0 under fixed moves, or nothing if play can be endless. */
export function underMoves(
  game: Plan[],
  moveOf: (choice: Choice) => Plan,
  player = 0,
): Fraction | undefined {
  // A row is the chance of each next state, and then the payoff on the way.
  const unit = (at: number, amount: number) =>
    [...game, 0].map((_, i) => i === at ? Fraction.from(amount) : ZERO);
  const rowOf = (plan: Plan): Fraction[] => {
    if (typeof plan === "number") return unit(plan, 1);
    if ("end" in plan) return unit(game.length, plan.end[player]!);
    if ("gain" in plan) return added(rowOf(plan.then), unit(game.length, plan.gain[player]!));
    return "faces" in plan ? averaged(plan.weights, plan.faces.map(rowOf)) : rowOf(moveOf(plan));
  };
  const rows = game.map(rowOf);
  for (let state = game.length - 1; state >= 0; state--) {
    const leaves = new Fraction(1).minus(rows[state]![state]!);
    for (const [other, row] of rows.slice(0, state).entries()) {
      if (row[state]!.numerator === 0n) continue;
      // What is caught here stays for ever, which a vast loss marks.
      const onward = leaves.numerator === 0n
        ? unit(game.length, -1e15).map((x) => x.times(row[state]!))
        : rows[state]!.map((x) => x.times(row[state]!).dividedBy(leaves));
      rows[other] = added(row, onward).with(state, ZERO);
    }
    if (state > 0) continue;
    const value = leaves.numerator === 0n ? undefined : rows[0]!.at(-1)!.dividedBy(leaves);
    return value && value.compare(-1e6) > 0 ? value : undefined;
  }
}

/** The same game with each choice made by chance, under the weights that `weightsOf` gives. */
export function withMixes(plan: Plan, weightsOf: (choice: Choice) => number[]): Plan {
  if (typeof plan === "number" || "end" in plan) return plan;
  if ("gain" in plan) return { ...plan, then: withMixes(plan.then, weightsOf) };
  const faces = (plan.faces ?? plan.moves).map((each) => withMixes(each, weightsOf));
  const weights = plan.weights ?? weightsOf(plan);
  return { weights: weights.filter(Boolean), faces: faces.filter((_, i) => weights[i]) };
}

/** In a game with no choices, the chance of each count of `counted` states, for so many states on. */
export function countsByRecursion(
  game: Plan[],
  counted: (state: number) => boolean,
  steps: number,
): number[] {
  const chances = Array(steps + 1).fill(0);
  let going = new Map([["0 0", 1]]);
  for (let step = 0; step < steps; step++) {
    const next = new Map();
    const walk = (plan, count, chance) => {
      if (typeof plan === "number") {
        next.set(`${plan} ${count}`, (next.get(`${plan} ${count}`) ?? 0) + chance);
      } else if ("end" in plan) chances[count] += chance;
      else if ("gain" in plan) walk(plan.then, count, chance);
      else {
        const total = plan.weights.reduce((x, y) => x + y);
        plan.faces.forEach((face, i) => walk(face, count, chance * plan.weights[i] / total));
      }
    };
    for (const [key, chance] of going) {
      const [state, count] = key.split(" ").map(Number);
      if (chance > 1e-22) walk(game[state], count + Number(counted(state)), chance);
    }
    going = next;
  }
  return going.size === 0 ? chances : undefined;
}
