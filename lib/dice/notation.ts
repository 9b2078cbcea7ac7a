/** Dice notation, such as `2d6`, `4d6kh3+1`, `4dF` and `d{1,2,2,5}`. */
import { checkInteger } from "../common/checks.ts";
import { ERRORS, TERMS } from "../common/errors.ts";
import { at } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { choose, range } from "../exact/integers.ts";
import { sumOfHighest } from "./keeps.ts";
import { checkFace, checkFaceCount, type Listing, MAX_FACES, withWeights } from "./listing.ts";
import { checkDigits, loaded } from "./loading.ts";
import { sumOfLike, sumOfTwo } from "./sums.ts";
import { Weighted } from "./weighted.ts";

const MAX_ROLLED = 100;
const MAX_KEPT = 20;

const DICE = /(?<count>\d*)d(?<sides>\d+|%|f|\{[^{}]*\})(?<keep>k(?<end>[hl]?)(?<kept>\d*))?/;
const TERM = new RegExp(`(?<sign>[+-]|^)(?:${DICE.source}|(?<constant>\\d+))`, "gy");

type Term = Partial<
  Record<"sign" | "count" | "sides" | "keep" | "end" | "kept" | "constant", string>
>;

/** Whether text has something like `2d6` in it, be it notation that we read or not. */
export function mentionsDice(text: string): boolean {
  return /(?<!\p{L})d\s*(\d|%|\{|f(?!\p{L}))/iu.test(text);
}

/** @throws {InputError} Naming the text, if it is not notation or is past a limit. */
export function readNotation(text: unknown): Listing {
  const terms = typeof text === "string" ? termsOf(text) : [];
  if (!terms.some(({ sides }) => sides)) throw ERRORS.notADie({ found: text });
  return at(describe(text), () => {
    const rolled = terms.reduce((sum, term) => sum + countOf(term), 0);
    checkInteger(TERMS.diceRolled(), rolled, 1, MAX_ROLLED);
    const { outcomes, weights } = terms.map(rollTerm).reduce(added);
    return withWeights(outcomes.map(checkFace), weights);
  });
}

/** No terms at all, unless they cover the whole text. */
function termsOf(written: string): Term[] {
  // A space between two digits stays, so that "3d20 13" is not 3d2013.
  const tighten = (part: string): string =>
    part.startsWith("{") ? part : part.replace(/(?<!\d) | (?!\d)/g, "");
  const text = written.normalize("NFKC").toLowerCase().replace(/[\u2212\u2013]/g, "-")
    .replace(/\s+/g, " ").split(/(\{[^{}]*\})/).map(tighten).join("");
  const matches = [...text.matchAll(TERM)];
  return matches.map(([term]) => term).join("") === text
    ? matches.map(({ groups }) => groups!)
    : [];
}

function countOf({ sides, count }: Term): number {
  return sides ? Number(count || 1) : 0;
}

function rollTerm(term: Term): Weighted {
  const die = term.sides ? rollDice(term) : constant(checkFace(Number(term.constant)));
  return term.sign === "-" ? die.map((outcome) => -outcome) : die;
}

function rollDice(term: Term): Weighted {
  const count = checkInteger(TERMS.diceRolled(), countOf(term), 1, MAX_ROLLED);
  const die = Weighted.from(facesOf(term.sides!));
  checkDigits(die.total ** BigInt(count));
  if (!term.keep) return checkResults(sumOfLike(die, count));
  const most = Math.min(count, MAX_KEPT);
  const kept = checkInteger(TERMS.diceKept(), Number(term.kept || 1), 1, most);
  const turned = (each: Weighted): Weighted => term.end === "l" ? each.map((x) => 0 - x) : each;
  const sum = sumOfHighest([{ die: turned(die), count }], kept) ??
    firstKept(turned(die).entries().reverse(), count, kept);
  return checkResults(turned(sum));
}

function facesOf(sides: string): Listing {
  if (sides === "%") return { faces: range(1, 100) };
  if (sides === "f") return { faces: [-1, 0, 1] };
  if (!sides.startsWith("{")) return { faces: range(1, checkFaceCount(Number(sides))) };
  const items = sides.slice(1, -1).trim().replace(/ ?: ?/g, ":").split(/ ?[,;] ?| /);
  const pairs = items.map((item) => item.split(/:(.*)/));
  const faces = pairs.map(([face = ""]) =>
    checkFace(/^[+-]?\d+$/.test(face) ? Number(face) : face)
  );
  checkFaceCount(new Set(faces).size);
  return loaded(faces, pairs.map(([, share = "1"]) => share), "weights");
}

function constant(outcome: number, weight: bigint = 1n): Weighted {
  return Weighted.of([[outcome, weight]]);
}

function added(left: Weighted, right: Weighted): Weighted {
  checkDigits(left.total * right.total);
  return checkResults(sumOfTwo(left, right));
}

function checkResults(die: Weighted): Weighted {
  if (die.outcomes.length <= MAX_FACES) return die;
  throw ERRORS.dieResults({ limit: MAX_FACES });
}

/**
 * The sum of the `kept` dice that come first in the order of `faces`. Each face in turn takes some
 * of the dice that are left, and once enough are kept the others may show any later face.
 */
function firstKept(faces: readonly [number, bigint][], count: number, kept: number): Weighted {
  const merged = (parts: Weighted[]): Weighted =>
    checkResults(Weighted.of(parts.flatMap((part) => part.entries())));
  let result = merged([]);
  let sumsByTaken = [constant(0)];
  let later = Weighted.of(faces).total;
  for (const [face, weight] of faces) {
    later -= weight;
    const next: Weighted[][] = Array.from({ length: kept }, () => []);
    const complete = sumsByTaken.map((sums, taken) => {
      const left = count - taken;
      let enough = (weight + later) ** BigInt(left);
      for (let showing = 0; taken + showing < kept; showing++) {
        const ways = choose(left, showing) * weight ** BigInt(showing);
        next[taken + showing]!.push(sumOfTwo(sums, constant(showing * face, ways)));
        enough -= ways * later ** BigInt(left - showing);
      }
      return sumOfTwo(sums, constant((kept - taken) * face, enough));
    });
    result = merged([result, ...complete]);
    sumsByTaken = next.map(merged);
  }
  return result;
}
