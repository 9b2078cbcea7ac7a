/** Lists of numbers add up place by place, as hits and wounds do. */
import { InputError, type Words } from "../common/input_error.ts";
import { addExactly, asNumber, isCountable, multiplyExactly, pairwise } from "./arithmetic.ts";
import { quoted } from "./outcome.ts";
import { changed, type Roll } from "./roll.ts";
import type { Weighted } from "./weighted.ts";

export type Numbers = readonly number[];

/** What one pair of lists costs, in plain operations. */
const LIST_PAIR_COST = 20;

/** The first outcome, if the roll is one of lists. */
export function listIn({ all }: Roll<unknown>): readonly unknown[] | undefined {
  return all.outcomes.find(Array.isArray);
}

/** The roll as lists of as many numbers as `like` has. `task` names what needs them. */
export function asLists(task: Words, roll: Roll<unknown>, like: readonly unknown[]): Roll<Numbers> {
  const fits = (outcome: unknown): boolean =>
    Array.isArray(outcome) && outcome.length === like.length && outcome.every(isCountable);
  const odd = roll.all.outcomes.find((outcome) => !fits(outcome));
  if (odd !== undefined) {
    const beside = odd === like ? "" : ` beside ${quoted(like)}`;
    throw new InputError(
      `${task} needs numbers, or lists of equally many numbers, found ${quoted(odd)}${beside}; ` +
        "map them to numbers first",
    );
  }
  const inNumbers = (list: unknown): Numbers =>
    Object.freeze((list as []).map(asNumber) as Numbers);
  return changed(roll, (die) => die.map(inNumbers));
}

/** `list`, and `times` as much as `more`. */
export function listPlus(list: Numbers, more: Numbers, times: number = 1): Numbers {
  return Object.freeze(list.map((x, i) => addExactly(x, multiplyExactly(more[i]!, times))));
}

export function sumOfLists(
  left: Weighted<Numbers>,
  right: Weighted<Numbers>,
  sign: 1 | -1 = 1,
): Weighted<Numbers> {
  return pairwise(left, right, (x, y) => listPlus(x, y, sign), LIST_PAIR_COST);
}
