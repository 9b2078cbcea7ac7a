/** A die's weights, with an exact account of the explosions that were cut off on the way to them. */
import { Fraction, overCommon, sumFractions } from "../exact/fraction.ts";
import { ERRORS } from "./errors.ts";
import { outcomeKey } from "./outcome.ts";
import { Weighted } from "./weighted.ts";
import { bitsIn, checkHeld, checkOutcomes, checkWork, MAX_OUTCOMES } from "./work.ts";

export interface Roll<T = number> {
  readonly all: Weighted<T>;
  /** The chance that some die wanted to explode further. */
  readonly cut: Fraction;
  /** The outcomes given that none did. Only a step that depends on the outcome needs them. */
  uncut(): Weighted<T>;
}

/** A roll that is made `count` times. */
export interface Repeated<T> {
  readonly roll: Roll<T>;
  readonly count: number;
}

const NEVER = new Fraction(0);
const ALWAYS = new Fraction(1);
/** What reducing a fraction costs for each of its bits, in plain operations. */
const REDUCING_COST = 3;

/** `uncut` is called at most once, and only if something but not everything was cut. */
export function rollWith<T>(
  all: Weighted<T>,
  cut: Fraction = NEVER,
  uncut: () => Weighted<T> = () => all,
): Roll<T> {
  let known = cut.denominator === 1n ? all : undefined;
  return { all, cut, uncut: () => known ??= uncut() };
}

export function certain<T>(outcome: T, cut: Fraction = NEVER): Roll<T> {
  return rollWith(new Weighted([outcome], [1n]), cut);
}

export function isCut({ cut }: Pick<Roll, "cut">): boolean {
  return cut.numerator !== 0n;
}

/** The chance that at least one of some rolls is cut. Each is made once, or `count` times. */
export function cutInAny(rolls: readonly { cut?: Fraction; count?: number }[]): Fraction {
  const bits = rolls.reduce(
    (sum, { cut = NEVER, count = 1 }) => sum + count * bitsIn(cut.denominator),
    0,
  );
  checkWork(1, bits, REDUCING_COST * bits);
  let whole = 1n;
  let total = 1n;
  for (const { cut = NEVER, count = 1 } of rolls) {
    whole *= (cut.denominator - cut.numerator) ** BigInt(count);
    total *= cut.denominator ** BigInt(count);
  }
  return new Fraction(total - whole, total);
}

/** A `cut` key for a result of all these dice, if any of them has one. */
export function cutKey(dice: readonly { cut?: Fraction; count?: number }[]): { cut?: Fraction } {
  const cutDice = dice.filter(({ cut }) => cut && isCut({ cut }));
  return cutDice.length === 0 ? {} : { cut: cutInAny(cutDice) };
}

/** What `work` makes of rolls that are all made, whatever each shows. */
export function allRolled<T, U>(
  rolls: readonly Repeated<T>[],
  work: (dice: Weighted<T>[]) => Weighted<U>,
): Roll<U> {
  const all = work(rolls.map(({ roll }) => roll.all));
  const cut = cutInAny(rolls.map(({ roll, count }) => ({ cut: roll.cut, count })));
  return rollWith(all, cut, () => work(rolls.map(({ roll }) => roll.uncut())));
}

export function changed<T, U>(roll: Roll<T>, work: (die: Weighted<T>) => Weighted<U>): Roll<U> {
  return rollWith(work(roll.all), roll.cut, () => work(roll.uncut()));
}

export function paired<T, U>(
  left: Roll<T>,
  right: Roll<T>,
  work: (left: Weighted<T>, right: Weighted<T>) => Weighted<U>,
): Roll<U> {
  return allRolled([left, right].map((roll) => ({ roll, count: 1 })), ([x, y]) => work(x!, y!));
}

/** The first roll, and then whichever `next` gives for its outcome. */
export function followed<T, U>(first: Roll<T>, next: (outcome: T) => Roll<U>): Roll<U> {
  const rolls = new Map<unknown, Roll<U>>();
  const firstBits = bitsIn(first.all.total);
  let held = 0;
  let bits = 0;
  const distinct = new Set<unknown>();
  for (const outcome of first.all.outcomes) {
    const roll = next(outcome);
    rolls.set(outcomeKey(outcome), roll);
    held += roll.all.outcomes.length;
    bits = Math.max(bits, bitsIn(roll.all.total));
    checkHeld(held, firstBits + bits);
    // Fewer than that cannot pass the limit, and most rolls never come to so many.
    if (held <= MAX_OUTCOMES) continue;
    for (const { all } of distinct.size === 0 ? rolls.values() : [roll]) {
      for (const each of all.outcomes) checkOutcomes(distinct.add(outcomeKey(each)).size);
    }
  }
  const after = (outcome: T): Roll<U> => rolls.get(outcomeKey(outcome))!;
  const mixed = (die: Weighted<T>): Weighted<U> =>
    Weighted.mixing(die.entries().map(([outcome, weight]) => [after(outcome).all, weight]));
  if (![...rolls.values()].some(isCut)) return changed(first, mixed);

  const { outcomes, weights, total } = first.uncut();
  const shares = outcomes.map((outcome, i) => ALWAYS.minus(after(outcome).cut).times(weights[i]!));
  const whole = sumFractions(shares).dividedBy(total).times(ALWAYS.minus(first.cut));
  return rollWith(mixed(first.all), ALWAYS.minus(whole), () => {
    const { counts } = overCommon(shares);
    return Weighted.mixing(outcomes.map((each, i) => [after(each).uncut(), counts[i]!])).reduced();
  });
}

/**
 * As if rolled until it passes. A roll that was cut might have passed had it gone on, so it counts
 * towards the cut whatever it shows.
 *
 * @throws {InputError} If no outcome passes.
 */
export function knowing<T>(roll: Roll<T>, test: (outcome: T) => boolean): Roll<T> {
  const all = roll.all.filter(test);
  if (all.total === 0n) throw ERRORS[isCut(roll) ? "impossibleSoFar" : "impossible"]();
  if (!isCut(roll)) return rollWith(all);
  const wholeAndPassing = roll.uncut().chance(test).times(ALWAYS.minus(roll.cut));
  const cut = roll.cut.dividedBy(wholeAndPassing.plus(roll.cut));
  return rollWith(all, cut, () => roll.uncut().filter(test));
}
