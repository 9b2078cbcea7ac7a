/** The input formats of the three contest judges. */
import { checkInteger } from "../common/checks.ts";
import { at, InputError, type Words } from "../common/input_error.ts";
import type { NamedDie } from "../dice/listing.ts";
import { HandReader } from "../dice/cup/hand.ts";
import { range } from "../exact/integers.ts";
import { CONTEST_RULES, HAND_SIZE } from "../games/dice_poker/rules.ts";
import { readJson } from "./dice_file/json.ts";
import { ERRORS, TERMS } from "./errors.ts";

/** A judge's dice are plain digits, never poker-dice faces. */
const JUDGE_DICE = new HandReader(range(1, CONTEST_RULES.sides), HAND_SIZE);

interface Line {
  /** Counted from 1. */
  line: number;
  text: string;
}

function linesOf(input: string, expected: Words): Line[] {
  const lines = input.split("\n").map((text, i) => ({ line: i + 1, text: text.trim() }))
    .filter(({ text }) => text !== "");
  if (lines.length === 0) throw ERRORS.empty({ expected });
  return lines;
}

function readInteger(name: Words, text: string, min: number, max: number): number {
  return checkInteger(name, /^\d+$/.test(text) ? Number(text) : text, min, max);
}

/** A's and B's hands in each case. */
export function readDeals(input: string): [number[], number[]][] {
  const [first, ...lines] = linesOf(input, TERMS.deals());
  const readCount = (): number => readInteger(TERMS.caseCount(), first!.text, 0, Infinity);
  const cases = at(TERMS.line(first!), readCount);
  const hands = lines.slice(0, 2 * cases).map(({ line, text }, i) => {
    const where = (): Words => TERMS.holding({ place: TERMS.line({ line }), what: handName(i) });
    return at(where, () => JUDGE_DICE.read(text).map((place) => place + 1));
  });
  if (hands.length < 2 * cases) {
    const { line } = lines.at(-1) ?? first!;
    throw ERRORS.missingHand({ hand: handName(hands.length), cases, line });
  }
  const extra = lines[hands.length];
  if (extra) {
    const fault = ERRORS.extraLine({ found: extra.text, cases });
    throw InputError.within(TERMS.line(extra), fault);
  }
  return Array.from({ length: cases }, (_, i) => [hands[2 * i]!, hands[2 * i + 1]!]);
}

function handName(index: number): Words {
  return TERMS.caseHand({ number: (index >> 1) + 1, player: index % 2 ? "B" : "A" });
}

/** The months of the two cards. */
export function readMonths(input: string): number[] {
  const words = linesOf(input, TERMS.months())
    .flatMap(({ line, text }) => text.split(/\s+/).map((text) => ({ line, text })));
  if (words.length !== 2) {
    const place = TERMS.line(words[2] ?? words[0]!);
    throw InputError.within(place, ERRORS.monthCount({ count: words.length }));
  }
  return words.map(({ line, text }, i) => {
    const card = TERMS.card({ number: i + 1 });
    return at(TERMS.line({ line }), () => readInteger(card, text, 1, 10));
  });
}

export function readPoolOfDice(input: string): NamedDie[] {
  linesOf(input, TERMS.pool());
  return readJson(input).dice;
}
