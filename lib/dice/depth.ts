/**
 * How deep explosions go where no depth is given. A die that was cut off in that way stands for the
 * endless one, so it remembers how it was made, and can be made again deeper.
 */
import { InputError } from "../common/input_error.ts";
import { areAlike } from "../common/users_functions.ts";
import { Fraction } from "../exact/fraction.ts";

/** How many times dice may be made deeper. Each time leaves a millionth of the cut. */
export const MAX_DEEPER = 3;

/** The work in hand: how much deeper it is, and whether it has met a die that has no given depth. */
let work = { deeper: 0, isEndless: false };

/** The most that an explosion with no given depth may cut off. */
export function negligibleCut(): Fraction {
  return new Fraction(1n, 10n ** BigInt(9 + 6 * work.deeper));
}

/** Says that what is being made has an explosion with no given depth. */
export function noteEndless(): void {
  work.isEndless = true;
}

/** Runs `make` with all such explosions that much deeper, those of dice that were made before too. */
export function goingDeeper<T>(deeper: number, make: () => T): { made: T; isEndless: boolean } {
  const outer = work;
  work = { deeper, isEndless: false };
  try {
    return { made: make(), isEndless: work.isEndless };
  } finally {
    work = outer;
  }
}

/** A rare condition magnifies a cut. The roll then goes deeper, until its mean is good too. */
export function withSmallCut<T extends { cut: Fraction }>(make: () => T): T {
  const { deeper } = work;
  const { made, isEndless } = goingDeeper(deeper, make);
  if (isEndless) noteEndless();
  if (!isEndless || made.cut.compare(negligibleCut()) < 0) return made;
  let { cut } = made;
  for (let more = 1; more <= MAX_DEEPER; more++) {
    const again = goingDeeper(deeper + more, make).made;
    // What no longer shrinks was cut off at a depth that was given.
    const isGiven = cut.compare(0.999) < 0 && again.cut.times(2).compare(cut) > 0;
    if (isGiven || again.cut.times(1000).compare(negligibleCut()) < 0) return again;
    cut = again.cut;
  }
  throw new InputError("this condition rests on explosions that were cut off; give each a depth");
}

/** A roll, at whatever depth the work in hand needs. */
export class Deepening<T> {
  readonly isEndless: boolean;
  /** As it was first made. */
  readonly first: T;
  readonly #firstDeeper = work.deeper;
  readonly #make?: () => T;
  readonly #others: T[] = [];

  constructor(make: () => T) {
    ({ made: this.first, isEndless: this.isEndless } = goingDeeper(work.deeper, make));
    if (this.isEndless) this.#make = make;
  }

  get(): T {
    const make = this.#make;
    if (!make) return this.first;
    noteEndless();
    if (work.deeper <= this.#firstDeeper) return this.first;
    return this.#others[work.deeper] ??= this.#remade(make);
  }

  #remade(make: () => T): T {
    const isUnchanged = this.#others.length > 0 ||
      areAlike(this.first, goingDeeper(this.#firstDeeper, make).made);
    if (isUnchanged) return make();
    throw new InputError(
      "this die must explode deeper, but a variable that it was made with has changed since; " +
        "make it again, or give it a depth",
    );
  }
}
