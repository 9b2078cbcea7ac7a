/** Calls a game's own functions, and checks what they return. */
import { InputError, refusal } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import type { Face } from "../../dice/cup/hand.ts";
import type { KeepSets } from "../../dice/cup/keep_sets.ts";
import { Fraction } from "../../exact/fraction.ts";
import { denoised } from "../../exact/noise.ts";
import { type AnyScore, handWords, type Kit } from "./kit.ts";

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
  const scoreOf = (hand: Face[]): string => `the game's score of ${handWords(hand)}`;
  let first: unknown;
  return hands.map((hand) => {
    const result = score(hand);
    const isList = Array.isArray(result);
    const items: unknown[] = isList ? Array.from(result) : [result];
    if (!items.every(isScorePart)) {
      const found = describe(items.find((item) => !isScorePart(item))) +
        (isList ? " in a list" : "");
      throw new InputError(
        `${scoreOf(hand)} must be a number or a list of numbers, found ${found}`,
      );
    }
    first ??= result;
    if (isList !== Array.isArray(first)) {
      const [own, other] = isList ? ["list", "number"] : ["number", "list"];
      throw new InputError(
        `${scoreOf(hand)} is a ${own}, but that of ${handWords(hands[0]!)} is a ${other}`,
      );
    }
    return denoisedScore(result as AnyScore);
  });
}

/** A list is copied, since a game may fill one list again for every hand. */
export function denoisedScore(score: AnyScore): AnyScore {
  const plain = (part: ScorePart): ScorePart => typeof part === "number" ? denoised(part) : part;
  return isScorePart(score) ? plain(score) : score.map(plain);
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
  let hasLooked = false;
  // Any use of a proxy looks for a trap in its handler. Only the kit defines a property on it.
  const noticing = new Proxy({}, {
    get: (_, trap) => void (hasLooked ||= trap !== "defineProperty"),
  });
  for (let node = 0; node < sets.firstHand; node++) {
    const hand = (): Face[] => new Proxy<Face[]>(sets.facesOf(sets.handAround(node)), noticing);
    try {
      banned[node] = Number(!mayBeKept(kit, sets.facesOf(node), hand));
    } catch {
      // A proxy cannot be cloned. A true fault comes again with the plain hand.
      return undefined;
    }
    if (hasLooked) return undefined;
  }
  return banned;
}

export function mayBeKept({ mayKeep }: Kit, kept: Face[], hand: () => Face[]): boolean {
  const result = mayKeep!(kept, hand);
  if (result !== undefined && !(result instanceof Promise)) return Boolean(result);
  throw refusal(`the game's mayKeep of ${handWords(kept)} must be true or false`, result);
}

/** Without a `category`, a hand goes by its score, or by the first part of it. */
export function categoryFor({ category }: Kit, hand: Face[], score: AnyScore): string {
  if (!category) return `score ${isScorePart(score) ? score : `${score[0] ?? ""} ...`}`;
  const result = category(hand);
  if (typeof result === "string" || typeof result === "number") return printable(`${result}`);
  throw refusal(`the game's category of ${handWords(hand)} must be text`, result);
}
