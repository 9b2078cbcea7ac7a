/** Reads the part of notation from a `d` to the end of what is done to those dice. */
import { checkInteger } from "../../common/checks.ts";
import { TERMS as DICE_TERMS } from "../errors.ts";
import { checkFace } from "../listing.ts";
import { MAX_ROLLED } from "../work.ts";
import {
  askAboutMarks,
  askAboutTerm,
  type BareTest,
  bareTestOf,
  type WrittenTerm,
} from "./ambiguities.ts";
import { ERRORS } from "./errors.ts";
import type { Scanner } from "./scanner.ts";
import { facesOfSides } from "./sides.ts";
import type { Comparator, DiceTerm, Expression, FaceTest } from "./syntax.ts";
import { diceLeft, facesPassing } from "./syntax.ts";

const SIDES = /\d+|%|f|\{[^{}]*\}/y;
const FACE = /\d+/y;
const TEST = /(>=|<=|>|<|=)=?(-?\d+)/y;
/** A number that a `d` follows is a count of dice, and so begins the other side of a comparison. */
const OPTIONAL_TEST = new RegExp(String.raw`${TEST.source}(?!\d|d(?![hl]))`, "y");
const REROLL = /r([or]?)/y;
const LIMIT = /(?:min?|max?)(\d+)/y;
/** Foundry writes `x`, and Avrae `e`. */
const EXPLODE = /!!?|x|e(?=[\d<>])/y;
const KEEP = /(k|d(?=[hl\d])|p(?=[hl]))([hl]?)(\d*)/y;
const LESS_AN_END = /-([hl])/y;

/** In the order in which they are done. */
const READERS = [readReroll, readLimit, readExplosion, readKeep, readCount];

export function readDiceTerm(
  scanner: Scanner,
  count: Expression,
  starts: { expression: number; term: number },
): { term: DiceTerm; bare?: BareTest } {
  const start = scanner.position;
  const [sides] = scanner.take(SIDES) ?? [];
  if (!sides) throw scanner.fault(ERRORS.expectedSides({ found: scanner.found }));
  const faces = scanner.checking(start, () => facesOfSides(sides));
  const term: DiceTerm = { kind: "dice", count, faces, sides, limits: [], keeps: [] };
  const written: WrittenTerm = {
    scanner,
    term,
    starts: { ...starts, sides: start, changes: scanner.position },
  };
  for (let last = 0;;) {
    askAboutMarks(written);
    const { position } = scanner;
    const step = READERS.findIndex((read) => read(written));
    if (step < 0) break;
    if (step < last) written.outOfOrder ??= position;
    last = step;
  }
  askAboutTerm(written);
  return { term, bare: bareTestOf(written) };
}

function readTest(scanner: Scanner, pattern: RegExp): FaceTest | undefined {
  const match = scanner.take(pattern);
  return match && { is: (match[1] ?? "=") as Comparator, value: Number(match[2] ?? match[0]) };
}

function neededTest(scanner: Scanner): FaceTest {
  const test = readTest(scanner, FACE) ?? readTest(scanner, TEST);
  if (test) return test;
  throw scanner.fault(ERRORS.expectedTest({ found: scanner.found }));
}

function readReroll({ scanner, term }: WrittenTerm): boolean {
  const start = scanner.position;
  const [, how] = scanner.take(REROLL) ?? [];
  if (how === undefined) return false;
  if (term.reroll) throw scanner.fault(ERRORS.repeated({ found: "ro or rr" }), start);
  const on = neededTest(scanner);
  if (facesPassing(term, on) === 0) throw scanner.fault(ERRORS.noFacePasses(), start);
  term.reroll = { on, once: how === "o" };
  return true;
}

function readLimit({ scanner, term }: WrittenTerm): boolean {
  const start = scanner.position;
  const [mark, digits] = scanner.take(LIMIT) ?? [];
  if (!mark) return false;
  const value = scanner.checking(start, () => checkFace(Number(digits)));
  term.limits.push({ end: mark.startsWith("mi") ? "least" : "most", value });
  return true;
}

function readExplosion(written: WrittenTerm): boolean {
  const { scanner, term } = written;
  const { position } = scanner;
  const [mark] = scanner.take(EXPLODE) ?? [];
  if (!mark) return false;
  if (term.explode) throw scanner.fault(ERRORS.repeated({ found: "!" }), position);
  const afterMark = scanner.position;
  const face = readTest(scanner, FACE);
  let on = face ?? readTest(scanner, OPTIONAL_TEST);
  // With a question waiting, as for 3d6x10, this may be no explosion at all.
  if (on && facesPassing(term, on) === 0 && !scanner.ambiguity) {
    if (face) throw scanner.fault(ERRORS.noFacePasses(), afterMark);
    // In d8!>=10 the test is not the explosion's.
    on = undefined;
    scanner.position = afterMark;
  }
  term.explode = {
    on: on ?? { is: "=", value: term.faces.outcomes.at(-1)! },
    joins: mark === "!!",
  };
  written.explosion = { position, mark };
  return true;
}

function readKeep({ scanner, term }: WrittenTerm): boolean {
  const start = scanner.position;
  const less = scanner.take(LESS_AN_END);
  const [, letter, end, digits] = less ? ["", "d", less[1], ""] : scanner.take(KEEP) ?? [];
  if (!letter) return false;
  const drops = letter !== "k";
  const left = Math.min(diceLeft(term), MAX_ROLLED);
  const count = scanner.checking(start, () => {
    const written = Number(digits || 1);
    if (!drops) return checkInteger(DICE_TERMS.diceKept(), written, 1, left);
    if (written >= left) throw ERRORS.allDropped();
    return written;
  });
  const isHighest = end === "" ? !drops : end === "h";
  term.keeps.push({ drops, end: isHighest ? "highest" : "lowest", count });
  return true;
}

function readCount(written: WrittenTerm): boolean {
  const { scanner, term } = written;
  if (term.success) return false;
  const { position } = scanner;
  const [mark] = scanner.take(/c[sf]/y) ?? [];
  const first = mark ? neededTest(scanner) : readTest(scanner, OPTIONAL_TEST);
  if (!first) return false;
  const [secondMark] = scanner.take(mark === "cf" ? /cs/y : /c?f/y) ?? [];
  const second = secondMark ? neededTest(scanner) : undefined;
  [term.success, term.failure] = secondMark === "cs" ? [second, first] : [first, second];
  written.count = { position, counter: mark ? "cs" : "", hasCf: [mark, secondMark].includes("cf") };
  return true;
}
