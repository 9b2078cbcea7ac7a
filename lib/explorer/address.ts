/** A question as the end of an address. A link holds data only, never code. */
import { LANGUAGE_CODES, type LanguageCode } from "../common/phrases.ts";
import { checkChoice } from "../common/checks.ts";
import { BETS } from "../engines/betting/tree.ts";
import { readFilled } from "../engines/scorecard/filled.ts";
import { CARD_NAMES } from "../games/sutda/cards.ts";
import { MAX_ADDRESS } from "../output/urls.ts";
import { diceKitOf, POKER_KEYS } from "./dice_game.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { BLANK, CHOICES, exampleOf, EXAMPLES, HOUSE_RULES, itemsOf, VIEWS } from "./question.ts";
import type { Question, QuestionOf } from "./question.ts";
import { cardOf, readWritten, type Written, writtenText } from "./yacht_card.ts";
import { theirBoxes } from "./yacht_opponent.ts";

/** Stands in an address for a question that it could not hold. */
const TOO_LONG = "long";

const LISTS = { hand: CARD_NAMES, shown: CARD_NAMES, house: HOUSE_RULES, bets: BETS };

export function addressParts(hash: string): URLSearchParams {
  return new URLSearchParams(hash.replace(/^#/, ""));
}

/** The language that an address asks for, if it is one of ours. */
export function languageIn(hash: string): LanguageCode | undefined {
  return LANGUAGE_CODES.find((code) => code === addressParts(hash).get("lang"));
}

/** @throws {InputError} For an address that the page could not have made. */
export function readAddress(hash: string): Question {
  const given = addressParts(hash);
  given.delete("lang");
  if (given.has(TOO_LONG)) throw ERRORS.longLink();
  const view = checkChoice(TERMS.view(), given.get("view") ?? "dice", VIEWS);
  const game = checkChoice(TERMS.game(), given.get("game") ?? "dice-poker", CHOICES.dice.game);
  const example = view === "dice" ? exampleOf(game) : EXAMPLES[view];
  const question: Record<string, string> = { ...example };
  const choices: Partial<Record<string, readonly string[]>> = CHOICES[view];
  for (const [key, value] of given) {
    checkChoice(TERMS.linkPart(), key, keysOf(example));
    question[key] = choices[key] ? checkChoice(key, value, choices[key]) : value;
  }
  for (const [key, items] of Object.entries(LISTS)) {
    for (const item of itemsOf(question[key] ?? "")) {
      checkChoice(TERMS.itemOf({ key }), item, items);
    }
  }
  const checked = withCheckedDice(question as Question);
  // The view comes last, so a link that was cut short has lost it.
  if (given.size > 0 && !given.has("view")) throw ERRORS.cutLink();
  return checked;
}

function keysOf(question: Question): string[] {
  const isOtherGame = question.view === "dice" && question.game !== "dice-poker";
  const unused: readonly string[] = isOtherGame ? POKER_KEYS : [];
  return Object.keys(question).filter((key) => !unused.includes(key));
}

function withCheckedDice(question: Question): Question {
  if (question.view === "yacht") return withCheckedCard(question);
  if (question.view !== "dice") return question;
  const { faces, read } = diceKitOf(question);
  const respelt = (hand: string): string => {
    const sorted = read(itemsOf(hand));
    return itemsOf(hand).every((face) => faces.includes(face)) ? hand : sorted.join(" ");
  };
  return { ...question, a: respelt(question.a), b: respelt(question.b) };
}

function withCheckedCard(question: QuestionOf<"yacht">): Question {
  const card = cardOf(question);
  const dice = itemsOf(question.dice);
  const faces = card.rules.faces.map(String);
  for (const die of dice) checkChoice(TERMS.itemOf({ key: "dice" }), die, [...faces, BLANK]);
  card.reader.read(dice.map((die) => die === BLANK ? faces[0]! : die));
  const theirs = new Set(theirBoxes(question));
  for (const box of theirs) checkChoice(TERMS.itemOf({ key: "theirOpen" }), box, card.rules.boxes);
  // An extra that the other boxes do not allow is a slip on the card, which the view can mend.
  const { extra, ...boxes } = readWritten(question.filled);
  const filled = readFilled(card, boxes).filled as Written;
  return {
    ...question,
    theirOpen: [...theirs].join(),
    filled: writtenText(extra === undefined ? filled : { ...filled, extra }),
  };
}

/** `language` is given only if the reader chose it. */
export function addressOf(question: Question, language?: LanguageCode): string {
  const parts = keysOf(question).filter((key) => key !== "view")
    .map((key) => [key, Reflect.get(question, key) as string]);
  const ending = [...language ? [["lang", language]] : [], ["view", question.view]];
  const whole = `#${new URLSearchParams([...parts, ...ending])}`;
  return whole.length <= MAX_ADDRESS
    ? whole
    : `#${new URLSearchParams([[TOO_LONG, ""], ...ending])}`;
}

export function fitsAddress(question: Question, language?: LanguageCode): boolean {
  return !addressParts(addressOf(question, language)).has(TOO_LONG);
}
