import { layOut } from "../../lib/answers/columns.ts";
import { WORD_TEMPLATES } from "../../lib/answers/english.ts";
import { EXPLORER_WORDS } from "../../lib/answers/english/explorer.ts";
import { ARGUMENT_TEMPLATES, MISUSE_TEMPLATES } from "../../lib/answers/errors.ts";
import { KOREAN_LANGUAGE } from "../../lib/answers/korean.ts";
import { speak } from "../../lib/answers/languages.ts";
import { ERROR_TEMPLATES, TERM_TEMPLATES } from "../../lib/common/errors.ts";
import { VALUE_TEMPLATES } from "../../lib/common/phrases.ts";
import { DICE_ERROR_TEMPLATES, DICE_TERM_TEMPLATES } from "../../lib/dice/errors.ts";
import { READING_TEMPLATES } from "../../lib/dice/notation/reading.ts";
import { CARD_ERROR_TEMPLATES, CARD_TERM_TEMPLATES } from "../../lib/engines/scorecard/errors.ts";
import { STATE_ERROR_TEMPLATES, STATE_TERM_TEMPLATES } from "../../lib/engines/states/errors.ts";
import { INPUT_ERROR_TEMPLATES, INPUT_TERM_TEMPLATES } from "../../lib/input/phrases.ts";
import { assertEquals } from "../assert.ts";

const TABLES = {
  word: WORD_TEMPLATES,
  screen: EXPLORER_WORDS,
  misuse: MISUSE_TEMPLATES,
  argument: ARGUMENT_TEMPLATES,
  error: ERROR_TEMPLATES,
  term: TERM_TEMPLATES,
  value: VALUE_TEMPLATES,
  dice: DICE_ERROR_TEMPLATES,
  diceTerm: DICE_TERM_TEMPLATES,
  reading: READING_TEMPLATES,
  card: CARD_ERROR_TEMPLATES,
  cardTerm: CARD_TERM_TEMPLATES,
  state: STATE_ERROR_TEMPLATES,
  stateTerm: STATE_TERM_TEMPLATES,
  input: INPUT_ERROR_TEMPLATES,
  inputTerm: INPUT_TERM_TEMPLATES,
};

const PHRASES = Object.entries(TABLES).flatMap(([table, templates]) =>
  Object.entries<string>(templates).map(([key, english]) => (
    { code: `${table}.${key}`, english, korean: KOREAN_LANGUAGE[`${table}.${key}`]! }
  ))
);

const codesWhere = (isFaulty: (english: string, korean: string) => boolean) =>
  PHRASES.filter(({ english, korean }) => isFaulty(english, korean)).map(({ code }) => code);
const partsOf = (text: string, part: RegExp) => `${[...new Set(text.match(part))].sort()}`;

Deno.test("the Korean has every phrase, with the same values and flags", () => {
  assertEquals(codesWhere((_, korean) => korean === undefined), []);
  // A Korean reader needs no gloss on a Korean name.
  const values = /(?<=\{)(?!korean|romanized|english)[a-zA-Z]+(?=[}#?|])/g;
  for (const part of [values, /--[a-z-]+/g]) {
    assertEquals(
      codesWhere((english, korean) => partsOf(english, part) !== partsOf(korean, part)),
      [],
    );
  }
  assertEquals(codesWhere((_, korean) => /\{\w+\|/.test(korean)), []);
});

Deno.test("no particle depends on how an unknown value ends", () => {
  // A seat is a letter from A to H, all of which end in a vowel when read aloud.
  const particle = /\{(?!player\})\w+[#?]?\}(은|는|이|가|을|를|와|과|로|으로)(?![가-힣])/;
  assertEquals(codesWhere((_, korean) => particle.test(korean)), []);
});

Deno.test("a table's headings and our own names are in Korean", () => {
  const row = {
    outcome: "redeal",
    category: "two pair",
    play: ["3b", "7a"],
    name: "fold",
    half: "x",
  };
  speak("ko");
  try {
    assertEquals(layOut([row]).map(({ label, textOf }) => `${label}: ${textOf(row)}`), [
      "결과: 재경기",
      "족보: 투 페어",
      "낼 패: 3광 7열",
      "이름: fold",
      "하프: x",
    ]);
  } finally {
    speak("en");
  }
});
