/** Reads the part of notation from a `d` to the end of what is done to those dice. */
import { checkInteger } from "../../common/checks.ts";
import { TERMS } from "../../common/errors.ts";
import { range } from "../../exact/integers.ts";
import { DICE_ERRORS, DICE_TERMS } from "../errors.ts";
import { checkFace } from "../listing.ts";
import { loaded } from "../loading.ts";
import { Weighted } from "../weighted.ts";
import { checkKept, checkOutcomes, MAX_OUTCOMES, MAX_ROLLED } from "../work.ts";
import type { Scanner } from "./scanner.ts";
import type { Comparator, DiceTerm, Expression, FaceTest } from "./syntax.ts";
import { passesTest } from "./syntax.ts";

const SIDES = /\d+|%|f|\{[^{}]*\}/y;
/** A number that a `d` follows is a count of dice, and so begins the other side of a comparison. */
const COMPARED = /(>=|<=|>|<|=)=?(-?\d+)(?!\d|d(?![hl]))/y;
const FACE = /\d+/y;
const REROLL = /r([or]?)/y;
const EXPLODE = /!!?/y;
const KEEP = /(k|d(?=[hl\d]))([hl]?)(\d*)/y;
const LESS_AN_END = /-([hl])/y;

/** Where a test was written with no `cs`, which might have been meant for the total. */
export interface BareTest {
  position: number;
  /** Whether it is so idle for these dice that it was surely meant for the total. */
  isIdle: boolean;
}

export function readDiceTerm(
  scanner: Scanner,
  count: Expression,
): { term: DiceTerm; bare?: BareTest } {
  const start = scanner.position;
  const [sides] = scanner.take(SIDES) ?? [];
  if (!sides) throw scanner.fault(DICE_ERRORS.expectedSides({ found: scanner.found }));
  const faces = scanner.checking(start, () => facesOf(sides));
  const term: DiceTerm = { kind: "dice", count, faces, sides, keeps: [] };
  for (;;) {
    const idle = readExplosion(scanner, term);
    if (idle) return { term, bare: idle };
    if (!readReroll(scanner, term) && !readKeep(scanner, term)) break;
  }
  const bare = readCount(scanner, term);
  if (term.explode && !term.explode.joins && term.keeps.length > 0) {
    const position = scanner.text.indexOf("!", start);
    const joined = scanner.spelt([position, "!"]);
    throw scanner.fault(DICE_ERRORS.explodeAndKeep({ joined }), position);
  }
  return { term, bare };
}

function facesOf(sides: string): Weighted {
  if (sides === "f") return Weighted.from({ faces: [-1, 0, 1] });
  if (!sides.startsWith("{")) {
    const count = sides === "%" ? 100 : Number(sides);
    const faces = range(1, checkInteger(DICE_TERMS.sides(), count, 1, MAX_OUTCOMES));
    checkKept(faces.length, 1);
    return new Weighted(faces, faces.map(() => 1n));
  }
  const faces: number[] = [];
  const shares: string[] = [];
  for (const item of sides.slice(1, -1).trim().replace(/ ?(:|\.\.) ?/g, "$1").split(/ ?[,;] ?| /)) {
    const [written = "", share = "1"] = item.split(/:(.*)/);
    for (const face of facesIn(written)) {
      checkOutcomes(faces.push(face));
      shares.push(share);
    }
  }
  return Weighted.from(loaded(faces, shares, "weights"));
}

/** One face, or a range such as `0..9`. */
function facesIn(written: string): number[] {
  const ends = /^([+-]?\d+)(?:\.\.([+-]?\d+))?$/.exec(written);
  if (!ends) return [checkFace(written)];
  const first = checkFace(Number(ends[1]));
  const last = checkFace(Number(ends[2] ?? first));
  if (last < first) throw DICE_ERRORS.backwardRange({ found: written });
  return range(first, last);
}

function compared(scanner: Scanner): FaceTest | undefined {
  const match = scanner.take(COMPARED);
  return match && { is: match[1] as Comparator, value: Number(match[2]) };
}

function optionalTest(scanner: Scanner): FaceTest | undefined {
  const face = scanner.take(FACE);
  return face ? { is: "=", value: Number(face[0]) } : compared(scanner);
}

function neededTest(scanner: Scanner): FaceTest {
  const test = optionalTest(scanner);
  if (test) return test;
  throw scanner.fault(DICE_ERRORS.expectedTest({ found: scanner.found }));
}

function passing({ faces }: DiceTerm, test: FaceTest): number {
  return faces.outcomes.filter((face) => passesTest(test, face)).length;
}

function readReroll(scanner: Scanner, term: DiceTerm): boolean {
  const start = scanner.position;
  const [, how] = scanner.take(REROLL) ?? [];
  if (how === undefined) return false;
  if (how === "") {
    const [once, always] = ["o", "r"].map((letter) => scanner.spelt([start + 1, letter]));
    throw scanner.fault(DICE_ERRORS.bareReroll({ once, always }), start);
  }
  if (term.reroll) throw scanner.fault(DICE_ERRORS.repeated({ found: "ro or rr" }), start);
  const on = neededTest(scanner);
  if (passing(term, on) === 0) throw scanner.fault(DICE_ERRORS.noFacePasses(), start);
  term.reroll = { on, once: how === "o" };
  return true;
}

/** Returns where the test stands, if no face passes it, as in `d8!>=10`. */
function readExplosion(scanner: Scanner, term: DiceTerm): BareTest | undefined {
  const start = scanner.position;
  const [marks] = scanner.take(EXPLODE) ?? [];
  if (!marks) return undefined;
  if (term.explode) throw scanner.fault(DICE_ERRORS.repeated({ found: "!" }), start);
  const position = scanner.position;
  const on = optionalTest(scanner) ?? { is: "=", value: term.faces.outcomes.at(-1)! };
  term.explode = { on, joins: marks === "!!" };
  if (passing(term, on) > 0) return undefined;
  if (/\d/.test(scanner.text[position]!)) throw scanner.fault(DICE_ERRORS.noFacePasses(), position);
  return { position, isIdle: true };
}

function readKeep(scanner: Scanner, term: DiceTerm): boolean {
  const start = scanner.position;
  const less = scanner.take(LESS_AN_END);
  const [, letter, end, digits] = less ? ["", "d", less[1], ""] : scanner.take(KEEP) ?? [];
  if (!letter) return false;
  const drops = letter === "d";
  const left = term.keeps.reduce(
    (left, keep) => keep.drops ? left - keep.count : keep.count,
    term.count.kind === "number" ? term.count.value : MAX_ROLLED,
  );
  const count = scanner.checking(start, () => {
    const written = Number(digits || 1);
    if (!drops) return checkInteger(TERMS.diceKept(), written, 1, left);
    if (written >= left) throw DICE_ERRORS.allDropped();
    return written;
  });
  const isHighest = end === "" ? !drops : end === "h";
  term.keeps.push({ drops, end: isHighest ? "highest" : "lowest", count });
  return true;
}

function readCount(scanner: Scanner, term: DiceTerm): BareTest | undefined {
  const position = scanner.position;
  const isSpeltOut = scanner.take(/cs/y) !== undefined;
  term.success = isSpeltOut ? neededTest(scanner) : compared(scanner);
  if (!term.success) return undefined;
  if (scanner.take(/c?f/y)) term.failure = neededTest(scanner);
  if (isSpeltOut || term.failure) return undefined;
  // For a single die, the count and the total come to the same.
  const isSingle = term.count.kind === "number" && term.count.value === 1 && !term.explode;
  const isIdle = [0, term.faces.outcomes.length].includes(passing(term, term.success));
  return { position, isIdle: isIdle && !isSingle };
}
