/** A state that a user asks about must be one that the game can have. */
import type { InputError } from "../../common/input_error.ts";
import { compareOutcomes, outcomeKey } from "../../dice/outcome.ts";
import { STATE_ERRORS } from "./errors.ts";
import { stateText } from "./routes.ts";
import type { StateStore } from "./store.ts";

/** The error for a state that is not among a game's, with the one that is most like it. */
export function noSuchState(store: StateStore, asked: unknown): InputError {
  const fields = Object.entries(Object(asked));
  let nearest = { state: store.get(0), likeness: 0 };
  for (let number = 0; number < store.count; number++) {
    const state = store.get(number);
    let likeness = 0;
    for (const [key, value] of fields) likeness += Number(isLike(value, Object(state)[key]));
    if (likeness > nearest.likeness) nearest = { state, likeness };
  }
  return STATE_ERRORS.noSuchState({ state: stateText(asked), nearest: stateText(nearest.state) });
}

/** But for quotes around a number, or the order of a list. */
function isLike(asked: unknown, own: unknown): boolean {
  if (!(asked instanceof Object)) return asked === own || asked === `${own}`;
  const keyOf = (value: unknown): unknown =>
    outcomeKey(Array.isArray(value) ? value.toSorted(compareOutcomes) : value);
  return keyOf(asked) === keyOf(own);
}
