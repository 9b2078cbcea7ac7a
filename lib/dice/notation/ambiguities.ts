/** The dice terms that rollers read in different ways, each with a spelling for every way. */
import { TERMS } from "./errors.ts";
import type { Scanner } from "./scanner.ts";
import { spellChanges, spellDigitSides, spellPassingSides } from "./spelling.ts";
import { type Comparator, diceLeft, type DiceTerm, facesPassing } from "./syntax.ts";

const MAX_SIDES_SPELT = 20;

/** A term as far as it has been read, and how and where its parts were written. */
export interface WrittenTerm {
  scanner: Scanner;
  term: DiceTerm;
  starts: Record<"expression" | "term" | "sides" | "changes", number>;
  explosion?: { position: number; mark: string };
  count?: { position: number; counter: "cs" | ""; hasCf: boolean };
  /** Where a change is written after one that is done later. */
  outOfOrder?: number;
}

/** A test that was written with no `cs`, and so might have been meant for the total. */
export interface BareTest {
  position: number;
  /** Whether it is so idle for these dice that it was surely meant for the total. */
  isIdle: boolean;
  /** Whether it is of one die, whose count is only ever 0 or 1. */
  isSingle: boolean;
  /** The whole text, spelt so that it surely counts. */
  asCount: string;
}

/** Looks at the change that is about to be read. */
export function askAboutMarks(written: WrittenTerm): void {
  const { scanner, starts } = written;
  const { position } = scanner;
  const marked = (mark: string): string => scanner.spelt(position, position + 1, mark);
  if (scanner.peek(/r(?![or])/y)) {
    scanner.ask(position, TERMS.bareReroll(), marked("ro"), marked("rr"));
  }
  if (scanner.peek(/x\d/y)) {
    scanner.ask(position, TERMS.timesOrExplode(), marked("*"), marked("!"));
  }
  const [notEqual] = scanner.peek(/!==?/y) ?? [];
  if (notEqual) {
    const onFace = scanner.spelt(position, position + notEqual.length, "!");
    const asExplosion = scanner.peek(/!=+\d/y) ? [onFace] : [];
    const asTotal = scanner.bracketed(starts.expression, position);
    scanner.ask(position, TERMS.notEqual(), asTotal, ...asExplosion);
  }
  if (scanner.peek(/k[<>=]+-?\d/y)) {
    scanner.ask(position, TERMS.keepByTest(), ...asSumOfPassing(written), marked("kh1"));
  }
}

/** Avrae's `4d6k>3`, if nothing else is done to those dice. */
function asSumOfPassing({ scanner, term, starts }: WrittenTerm): string[] {
  const [keep, is, value] = scanner.peek(/k([<>]=?|=)(-?\d+)(?=$|[+*/),}]|-[^hl])/y) ?? [];
  const isPlain = scanner.position === starts.changes;
  if (!keep || !isPlain || term.faces.outcomes.length > MAX_SIDES_SPELT) return [];
  const sides = spellPassingSides(term, { is: is as Comparator, value: Number(value) });
  return [scanner.spelt(starts.sides, scanner.position + keep.length, sides)];
}

/** Looks at a term that has been read to its end. */
export function askAboutTerm(written: WrittenTerm): void {
  askDropOrDice(written);
  askDigitDice(written);
  askCriticals(written);
  const { scanner, outOfOrder } = written;
  if (outOfOrder) scanner.ask(outOfOrder, TERMS.writtenOrder(), respelt(written));
  askAddedDice(written);
}

/** `4d6!!>=5d1`. */
function askDropOrDice({ scanner, term, starts }: WrittenTerm): void {
  const [, test, digits] = scanner.peek(/([<>=]+\d+)d(\d+)/y) ?? [];
  if (!test || Number(digits) >= diceLeft(term) || !(term.explode || digits === "1")) return;
  const d = scanner.position + test.length;
  const asTotal = scanner.bracketed(starts.expression, scanner.position);
  scanner.ask(d, TERMS.dropOrDice(), scanner.spelt(d, d + 1, "dl"), asTotal);
}

/** `d66` and `d666`. */
function askDigitDice({ scanner, term: { sides }, starts }: WrittenTerm): void {
  if (!/^666?$/.test(sides)) return;
  const withSides = (text: string): string => scanner.spelt(starts.sides, starts.changes, text);
  const asDigits = /^1?d\d+$/.test(scanner.text)
    ? `${sides === "666" ? "d6*100+" : ""}d6*10+d6`
    : withSides(spellDigitSides(sides.length));
  scanner.ask(starts.sides, TERMS.digitDice({ sides }), asDigits, withSides(`{1..${sides}}`));
}

/** `1d20cs>19+5`, and any `cf`. */
function askCriticals(written: WrittenTerm): void {
  const { scanner, term, count } = written;
  const isCheck = isOneDie(term) && /^(20|100|%)$/.test(term.sides);
  if (!count || !(count.hasCf || (count.counter === "cs" && isCheck))) return;
  const asMarks = respelt({
    ...written,
    term: { ...term, success: undefined, failure: undefined },
  });
  scanner.ask(count.position, TERMS.criticals(), asMarks, asCount(written));
}

/** `2d6ro1x` and `5d10!kh3`. */
function askAddedDice(written: WrittenTerm): void {
  const { scanner, term: { reroll, limits, keeps }, explosion } = written;
  if (!explosion) return;
  const { position, mark } = explosion;
  if (!mark.startsWith("!") && (reroll || limits.length > 0)) {
    scanner.ask(position, TERMS.addedDice(), respelt(written));
  } else if (mark !== "!!" && keeps.length > 0) {
    scanner.ask(position, TERMS.explodeAndKeep(), scanner.spelt(position, position + 1, "!!"));
  }
}

export function bareTestOf(written: WrittenTerm): BareTest | undefined {
  const { term, count } = written;
  if (count?.counter !== "" || term.failure) return undefined;
  const isIdle = [0, term.faces.outcomes.length].includes(facesPassing(term, term.success!));
  const { position } = count;
  const isSingle = isOneDie(term);
  return { position, isIdle: isIdle && !isSingle, isSingle, asCount: asCount(written) };
}

/** For one die, the count and the total come to the same. */
function isOneDie(term: DiceTerm): boolean {
  return diceLeft(term) === 1 && !term.explode;
}

/** The whole text, with the term as its tree says. */
function respelt(
  { scanner, term, starts, count }: WrittenTerm,
  counter: "cs" | "" = count?.counter ?? "",
): string {
  return scanner.spelt(starts.changes, scanner.position, spellChanges(term, counter));
}

/** One die takes brackets, since its `cs` might mark a critical. */
function asCount(written: WrittenTerm): string {
  const { scanner, term, starts } = written;
  if (!isOneDie(term)) return respelt(written, "cs");
  const dice = scanner.text.slice(starts.term, starts.changes);
  return scanner.spelt(starts.term, scanner.position, `(${dice}${spellChanges(term, "")})`);
}
