/** Calls a game's own functions, and reports any fault with the dice that caused it. */
import { ERRORS, TERMS } from "../../common/errors.ts";
import type { Words } from "../../common/input_error.ts";
import { printable } from "../../common/text.ts";
import type { CheckedGame, Score } from "./game.ts";
import type { Face } from "./hand.ts";

export function isScorePart(value: unknown): value is number {
  return typeof value === "number" && !Number.isNaN(value);
}

/** The score of each hand. They are all numbers, or all lists of numbers. */
export function scoresOf({ score }: CheckedGame, hands: readonly Face[][]): Score[] {
  let first: unknown;
  return hands.map((hand) => {
    const result = call("score", score, hand);
    const isList = Array.isArray(result);
    // The game may fill one list again for every hand.
    const items: unknown[] = isList ? Array.from(result) : [result];
    if (!items.every(isScorePart)) {
      const fault = isList ? ERRORS.scoreItem : ERRORS.notAScore;
      throw fault({ hand: textOf(hand), found: items.find((item) => !isScorePart(item)) });
    }
    first ??= result;
    if (isList !== Array.isArray(first)) {
      const fault = isList ? ERRORS.scoreIsList : ERRORS.scoreIsNumber;
      throw fault({ hand: textOf(hand), other: textOf(hands[0]!) });
    }
    return (isList ? items : result) as Score;
  });
}

export function compareScores(x: Score, y: Score): number {
  if (typeof x === "number" || typeof y === "number") return x < y ? -1 : x > y ? 1 : 0;
  for (let i = 0; i < x.length && i < y.length; i++) {
    if (x[i] !== y[i]) return x[i]! < y[i]! ? -1 : 1;
  }
  return x.length - y.length;
}

export function mayBeKept({ mayKeep }: CheckedGame, kept: Face[]): boolean {
  const result = call("mayKeep", mayKeep!, kept);
  if (result !== undefined && !(result instanceof Promise)) return Boolean(result);
  throw ERRORS.mayKeepResult({ hand: textOf(kept), found: result });
}

/** Without a `category`, a hand goes by its score, or by the first part of it. */
export function categoryFor({ category }: CheckedGame, hand: Face[], score: Score): string {
  if (!category) return `score ${typeof score === "number" ? score : `${score[0] ?? ""} ...`}`;
  const result = call("category", category, hand);
  if (typeof result === "string" || typeof result === "number") return printable(`${result}`);
  throw ERRORS.categoryNotText({ hand: textOf(hand), found: result });
}

function call(name: string, rule: (faces: Face[]) => unknown, faces: readonly Face[]): unknown {
  try {
    return rule([...faces]);
  } catch (error) {
    const cause = printable(String(error)).slice(0, 200);
    throw ERRORS.ruleThrew({ rule: name, hand: textOf(faces), cause });
  }
}

function textOf(faces: readonly Face[]): Words {
  return printable(faces.join(" ")) || TERMS.noDice();
}
