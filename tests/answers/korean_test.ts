import { layOut } from "../../lib/answers/columns.ts";
import { InputError } from "../../lib/common/input_error.ts";
import { type LanguageCode, speak } from "../../lib/common/phrases.ts";
import { inProject } from "../../lib/files/project.ts";
import "../../lib/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { filesIn, systemTest } from "../system/support.ts";

/** A phrase that is given no values keeps its slots. */
function templateOf(make: () => unknown, language: LanguageCode) {
  speak(language);
  const made = make();
  const text = made instanceof InputError ? InputError.worded(made) : String(made);
  speak("en");
  return text;
}

async function everyPhrase() {
  const books = [];
  for (const file of filesIn(inProject("lib"))) {
    const source = Deno.readTextFileSync(inProject("lib", file));
    for (const [, name] of source.matchAll(/const (\w+) = (?:word|error)Book\(/g)) {
      const book = (await import(`../../lib/${file}`))[name!];
      assert(book, `${file} must export ${name}, so that it can be checked`);
      books.push(book);
    }
  }
  return books.flatMap(Object.entries<() => unknown>).map(([key, make]) => (
    { key, english: templateOf(make, "en"), korean: templateOf(make, "ko") }
  ));
}

const partsOf = (text: string, part: RegExp) => `${[...new Set(text.match(part))].sort()}`;

systemTest("the Korean has the values and flags of the English, and fits any value", async () => {
  const phrases = await everyPhrase();
  assert(phrases.length > 500);
  const keysWhere = (isFaulty: (english: string, korean: string) => boolean) =>
    phrases.filter(({ english, korean }) => isFaulty(english, korean)).map(({ key }) => key);
  // A Korean reader needs no gloss on a Korean name.
  const values = /(?<=\{)(?!korean|romanized|english)[a-zA-Z]+(?=[}#?|])/g;
  for (const part of [values, /--[a-z-]+/g]) {
    assertEquals(
      keysWhere((english, korean) => partsOf(english, part) !== partsOf(korean, part)),
      [],
    );
  }
  assertEquals(keysWhere((_, korean) => /\{\w+\|/.test(korean)), []);
  // A particle depends on how a value ends. A seat is a letter from A to H, which all end in a vowel.
  const particle = /\{(?!player\})\w+[#?]?\}(은|는|이|가|을|를|와|과|로|으로)(?![가-힣])/;
  assertEquals(keysWhere((_, korean) => particle.test(korean)), []);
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
