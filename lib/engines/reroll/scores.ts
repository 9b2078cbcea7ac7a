/** Calls a game's own functions, and reports any fault with the dice that caused it. */
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import type { CheckedGame, Score } from "./game.ts";
import type { Face } from "./hand.ts";

/** The score of each hand. They are all numbers, or all lists of numbers. */
export function scoresOf({ score }: CheckedGame, hands: readonly Face[][]): Score[] {
  const isNumber = (value: unknown): boolean => typeof value === "number" && !Number.isNaN(value);
  let first: unknown;
  return hands.map((hand) => {
    const result = call("score", score, hand);
    const isList = Array.isArray(result);
    // The game may fill one list again for every hand.
    const items: unknown[] = isList ? Array.from(result) : [result];
    if (!items.every(isNumber)) {
      const found = describe(items.find((item) => !isNumber(item)));
      fault(
        "score",
        hand,
        `must be a number or a list of numbers, found ${found}${isList ? " in a list" : ""}`,
      );
    }
    first ??= result;
    if (isList !== Array.isArray(first)) {
      const kinds = isList ? ["a list", "a number"] : ["a number", "a list"];
      fault("score", hand, `is ${kinds[0]}, but that of ${textOf(hands[0]!)} is ${kinds[1]}`);
    }
    return (isList ? items : result) as Score;
  });
}

export function compareScores(x: Score, y: Score): number {
  if (typeof x === "number" || typeof y === "number") return x < y ? -1 : x > y ? 1 : 0;
  for (let i = 0; i < x.length && i < y.length; i++) {
    if (x[i] !== y[i]) {
      return x[i]! < y[i]! ? -1 : 1;
    }
  }
  return x.length - y.length;
}

export function mayBeKept({ mayKeep }: CheckedGame, kept: Face[]): boolean {
  const result = call("mayKeep", mayKeep!, kept);
  if (result !== undefined && !(result instanceof Promise)) return Boolean(result);
  fault("mayKeep", kept, `must be true or false, found ${describe(result)}`);
}

/** Without a `category`, a hand goes by its score, or by the first part of it. */
export function categoryFor({ category }: CheckedGame, hand: Face[], score: Score): string {
  if (!category) return `score ${typeof score === "number" ? score : `${score[0] ?? ""} ...`}`;
  const result = call("category", category, hand);
  if (typeof result === "string" || typeof result === "number") return printable(`${result}`);
  fault("category", hand, `must be text, found ${describe(result)}`);
}

function call(name: string, rule: (faces: Face[]) => unknown, faces: readonly Face[]): unknown {
  try {
    return rule([...faces]);
  } catch (error) {
    fault(name, faces, `failed: ${printable(String(error)).slice(0, 200)}`);
  }
}

function textOf(faces: readonly Face[]): string {
  return printable(faces.join(" ")) || "no dice";
}

function fault(name: string, faces: readonly Face[], cause: string): never {
  throw new InputError(`the game's ${name} of ${textOf(faces)} ${cause}`);
}
