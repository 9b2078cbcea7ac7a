/** Calls a game's own functions, and reports any fault with the dice that caused it. */
import { ERRORS, TERMS } from "../../common/errors.ts";
import type { Words } from "../../common/input_error.ts";
import { printable, thrownText } from "../../common/text.ts";
import { faceName } from "../../dice/cup/faces.ts";
import type { Face } from "../../dice/cup/hand.ts";
import type { KeepSets } from "../../dice/cup/keep_sets.ts";
import { Fraction } from "../../exact/fraction.ts";
import type { AnyScore, Kit } from "./kit.ts";

type ScorePart = number | Fraction;

export function isScorePart(value: unknown): value is ScorePart {
  return typeof value === "number" ? !Number.isNaN(value) : value instanceof Fraction;
}

/** Whether a score can go into a mean. */
export function isFiniteScore(score: AnyScore): score is ScorePart {
  return Number.isFinite(score) || score instanceof Fraction;
}

/** The score of each hand. They are all numbers, or all lists of numbers. */
export function scoresOf({ score }: Kit, hands: readonly Face[][]): AnyScore[] {
  let first: unknown;
  return hands.map((hand) => {
    const result = call("score", score, hand);
    const isList = Array.isArray(result);
    // The game may fill one list again for every hand.
    const items: unknown[] = isList ? Array.from(result) : [result];
    if (!items.every(isScorePart)) {
      const fault = isList ? ERRORS.scoreItem : ERRORS.notAScore;
      throw fault({ hand: handWords(hand), found: items.find((item) => !isScorePart(item)) });
    }
    first ??= result;
    if (isList !== Array.isArray(first)) {
      const fault = isList ? ERRORS.scoreIsList : ERRORS.scoreIsNumber;
      throw fault({ hand: handWords(hand), other: handWords(hands[0]!) });
    }
    return (isList ? items : result) as AnyScore;
  });
}

export function compareScores(x: AnyScore, y: AnyScore): number {
  if (!Array.isArray(x) || !Array.isArray(y)) return compareParts(x as ScorePart, y as ScorePart);
  for (let i = 0; i < x.length && i < y.length; i++) {
    const order = compareParts(x[i], y[i]);
    if (order !== 0) return order;
  }
  return x.length - y.length;
}

function compareParts(x: ScorePart, y: ScorePart): number {
  if (typeof x === "number" && typeof y === "number") return x < y ? -1 : x > y ? 1 : 0;
  if (isFiniteScore(x) && isFiniteScore(y)) return Fraction.from(x).compare(y);
  return typeof x === "number" ? Math.sign(x) : -Math.sign(y as number);
}

/** 1 for each node that may not be kept, unless `mayKeep` looks at the hand. */
export function bansWithoutHand(kit: Kit, sets: KeepSets): Uint8Array | undefined {
  const banned = new Uint8Array(sets.keeps.length);
  if (!kit.mayKeep) return banned;
  if (kit.mayKeep.length > 1) return undefined;
  // A default or a rest parameter hides from `length`, so it gets a hand that throws at a touch.
  const { proxy: untouchable, revoke } = Proxy.revocable<Face[]>([], {});
  revoke();
  for (let node = 0; node < sets.firstHand; node++) {
    const kept = sets.facesOf(node);
    try {
      banned[node] = Number(!mayBeKept(kit, kept, untouchable));
    } catch {
      return undefined;
    }
  }
  return banned;
}

export function mayBeKept({ mayKeep }: Kit, kept: Face[], hand: Face[]): boolean {
  const result = call("mayKeep", (faces) => mayKeep!(faces, hand), kept);
  if (result !== undefined && !(result instanceof Promise)) return Boolean(result);
  throw ERRORS.mayKeepResult({ hand: handWords(kept), found: result });
}

/** Without a `category`, a hand goes by its score, or by the first part of it. */
export function categoryFor({ category }: Kit, hand: Face[], score: AnyScore): string {
  if (!category) return `score ${isScorePart(score) ? score : `${score[0] ?? ""} ...`}`;
  const result = call("category", category, hand);
  if (typeof result === "string" || typeof result === "number") return printable(`${result}`);
  throw ERRORS.categoryNotText({ hand: handWords(hand), found: result });
}

function call(name: string, rule: (faces: Face[]) => unknown, faces: readonly Face[]): unknown {
  try {
    return rule([...faces]);
  } catch (error) {
    const cause = thrownText(error);
    throw ERRORS.ruleThrew({ rule: name, hand: handWords(faces), cause });
  }
}

export function handWords(faces: readonly Face[]): Words {
  return printable(faces.map(faceName).join(" ")) || TERMS.noDice();
}
