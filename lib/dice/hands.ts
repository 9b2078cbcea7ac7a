/** Several hands that are dealt together from one deck. */
import { InputError } from "../common/input_error.ts";
import { Die, textOnly } from "./die.ts";
import type { StepArgs } from "./fold_steps.ts";
import { foldPools, type Pooled } from "./pooled.ts";
import { checkSortable, NO_FACES, withLower } from "./sorting.ts";

const deals = new WeakMap<object, Pooled<unknown>>();

const ADVICE = "ask for their sorted(), or give them to fold";

/** Made by `deal` with several sizes. They do not come apart, since each alone would be a new deal. */
export class Hands<T = number, Sizes extends readonly number[] = readonly number[]> {
  /** Only for the types, which give `fold` a count for each hand. */
  declare protected readonly sizes: Sizes;
  readonly #dealt: Pooled<T>;

  constructor(dealt: Pooled<T>) {
    this.#dealt = dealt;
    deals.set(Object.freeze(this), dealt);
  }

  /** A list with a hand in each place, and each hand from its lowest card up. */
  sorted(): Die<{ readonly [I in keyof Sizes]: readonly T[] }> {
    const dealt = this.#dealt;
    checkSortable(dealt);
    const start: readonly (readonly T[])[] = Object.freeze(dealt.rolls.map(() => NO_FACES));
    const step = ([hands, card, ...counts]: StepArgs<typeof start, T>): typeof start =>
      Object.freeze(hands.map((hand, i) => withLower(hand, card, counts[i]!)));
    return new Die(() => foldPools([dealt], { start, step, tooMany })) as ReturnType<
      this["sorted"]
    >;
  }

  [Symbol.iterator](): never {
    throw new InputError(`hands that are dealt together do not come apart; ${ADVICE}`);
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Hands of ${this.#dealt.rolls.map(({ count }) => count).join(" and ")} cards: ${ADVICE}`;
  }
}

/** Nothing, for anything but hands. */
export function dealtIn(hands: unknown): Pooled<unknown> | undefined {
  return deals.get(hands as object);
}

function tooMany(): InputError {
  return new InputError(
    "these hands can be dealt in too many ways to list; map the cards to just what matters, or " +
      "give the hands to fold",
  );
}
