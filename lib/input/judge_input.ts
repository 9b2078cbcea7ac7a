/** The input formats of the three contest judges. */
import { checkInteger } from "../common/checks.ts";
import { at, InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import type { NamedDie } from "../dice/listing.ts";
import { HandReader } from "../engines/reroll/hand.ts";
import { range } from "../exact/integers.ts";
import { CONTEST_RULES, HAND_SIZE } from "../games/dice_poker/rules.ts";
import { readJson } from "./dice_file/json.ts";

/** A judge's dice are plain digits, never poker-dice faces. */
const JUDGE_DICE = new HandReader(range(1, CONTEST_RULES.sides), HAND_SIZE);

interface Line {
  place: string;
  text: string;
}

function linesOf(input: string, expected: string): Line[] {
  const lines = input.split("\n").map((text, i) => ({ place: `line ${i + 1}`, text: text.trim() }))
    .filter(({ text }) => text !== "");
  if (lines.length === 0) throw new InputError(`the input is empty; expected ${expected}`);
  return lines;
}

function readInteger(name: string, text: string, min: number, max: number): number {
  return checkInteger(name, /^\d+$/.test(text) ? Number(text) : text, min, max);
}

/** A's and B's hands in each case. */
export function readDeals(input: string): [number[], number[]][] {
  const [first, ...lines] = linesOf(input, "a count of cases, then two hands for each");
  const cases = at(first!.place, () => readInteger("the count of cases", first!.text, 0, Infinity));
  const hands = lines.slice(0, 2 * cases).map(({ place, text }, i) =>
    at(`${place} (${handName(i)})`, () => JUDGE_DICE.read(text).map((place) => place + 1))
  );
  if (hands.length < 2 * cases) {
    throw new InputError(
      `${handName(hands.length)} is missing: the count is ${cases}, but the input ends after ` +
        (lines.at(-1) ?? first!).place,
    );
  }
  const extra = lines[hands.length];
  if (extra) {
    throw new InputError(
      `${extra.place}: found ${describe(extra.text)} after the last case; the count is ${cases}`,
    );
  }
  return Array.from({ length: cases }, (_, i) => [hands[2 * i]!, hands[2 * i + 1]!]);
}

function handName(index: number): string {
  return `case ${(index >> 1) + 1}, ${index % 2 ? "B" : "A"}'s hand`;
}

/** The months of the two cards. */
export function readMonths(input: string): number[] {
  const words = linesOf(input, "two numbers from 1 to 10")
    .flatMap(({ place, text }) => text.split(/\s+/).map((text) => ({ place, text })));
  if (words.length !== 2) {
    const { place } = words[2] ?? words[0]!;
    throw new InputError(`${place}: a hand is 2 numbers from 1 to 10, found ${words.length}`);
  }
  return words.map(({ place, text }, i) =>
    at(place, () => readInteger(`card ${i + 1}`, text, 1, 10))
  );
}

export function readPoolOfDice(input: string): NamedDie[] {
  linesOf(input, "the dice as a JSON array of arrays");
  return readJson(input).dice;
}
