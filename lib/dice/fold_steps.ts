/** Where each state of a fold goes at one face. The step is asked once for each list of counts. */
import { InputError } from "../common/input_error.ts";
import { withCommas } from "../common/text.ts";
import type { Route } from "./arrivals.ts";
import { quoted } from "./outcome.ts";
import { OutcomeTable, UNKNOWN } from "./outcome_table.ts";
import type { End } from "./source.ts";
import { MAX_OUTCOMES } from "./work.ts";

/** The counts are how many dice of each pool show the face. */
export type StepArgs<State, T> = [state: State, face: T, ...counts: number[]];

export interface Folding<State, T> {
  start: State;
  /** Gives the next state. */
  step(args: StepArgs<State, T>): State;
  /** Default `highest`. */
  from?: End;
  /** Makes an outcome of what `step` gave for `args`. It is spared the states that are known. */
  accept?(state: State, args: unknown[]): State;
  /** The error for too many states, where the user wrote no fold. */
  tooMany?(): InputError;
}

const MAX_STATES = 2 * MAX_OUTCOMES;
/** Lists of counts get a place for every state until they have taken so many. The rest get maps. */
const MAX_PLACES = 1e7;

/** What is known for one list of counts: by state, the number of the next plus one. */
interface Known<State, T> {
  args: StepArgs<State, T>;
  goes: Int32Array | Map<number, number>;
}

/** Gives the route of some of `states`, by their numbers. The next states are added to `reached`. */
export function routesAt<State, T>(
  face: T,
  states: readonly State[],
  reached: OutcomeTable<State>,
  folding: Folding<State, T>,
): (numbers: Int32Array, counts: readonly number[]) => Route {
  const lists = new OutcomeTable<readonly number[]>();
  const known: Known<State, T>[] = [];
  const after = (args: StepArgs<State, T>, number: number): number => {
    args[0] = states[number]!;
    return numberAfter(args, reached, folding) + 1;
  };
  return (numbers, counts) => {
    const { args, goes } = known[lists.numberOf(counts)] ??= {
      args: [states[0]!, face, ...counts],
      goes: known.length * states.length < MAX_PLACES ? new Int32Array(states.length) : new Map(),
    };
    if (goes instanceof Map) {
      const own = numbers.map((number) =>
        goes.get(number) ?? goes.set(number, after(args, number)).get(number)!
      );
      return { places: numbers.map((_, i) => i), goes: own };
    }
    for (let i = 0; i < numbers.length; i++) goes[numbers[i]!] ||= after(args, numbers[i]!);
    return { places: numbers, goes };
  };
}

function numberAfter<State, T>(
  args: StepArgs<State, T>,
  reached: OutcomeTable<State>,
  { step, accept, tooMany }: Folding<State, T>,
): number {
  const next = step(args);
  const known = reached.find(next);
  if (known !== UNKNOWN) return known;
  const outcome = accept ? accept(next, args) : next;
  // A frozen list is slow to read, so a user's lists are frozen only at the end.
  const thawed = accept && Array.isArray(outcome) ? [...outcome] as State : outcome;
  if (reached.outcomes.length <= MAX_STATES) return reached.numberOf(thawed);
  throw tooMany?.() ?? new InputError(
    `the fold reached more than ${withCommas(MAX_STATES)} different states at face ` +
      `${quoted(args[1])}, such as ${quoted(outcome)}; keep less in the state, or use fewer faces`,
  );
}
