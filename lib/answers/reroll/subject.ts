/** How charts and tables speak of a game. */
import { inEnglish, nameInWords } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import { checkGame, DEFAULTS, type GameRules, seatName } from "../../engines/reroll/game.ts";
import type { AnyScore, KitRules } from "../../engines/reroll/kit.ts";
import type { Face } from "../../dice/cup/hand.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { pokerGame } from "../../games/dice_poker/game.ts";
import type { HouseRules } from "../../games/dice_poker/rules.ts";
import { sentences } from "../answer.ts";
import type { Chart } from "../charts/chart.ts";
import { describeRules, ruleChanges } from "../dice_poker/rules.ts";
import { cupWords, diceCell, readingWords } from "../dice_names.ts";
import { slugOf, variantName, variantTitle } from "../names.ts";
import { rareChance } from "../rolls/notes.ts";
import type { Cell } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

/** For a chart that compares rules, which may count ties differently. */
export const PAYOFF_MEANS = "A payoff is the chance to win, with ties counted as the rules say.";

export interface Subject extends Pick<GameRules, "dice" | "order" | "rerolls"> {
  /** Where its files go. */
  folder: string;
  /** What sets its files apart from those of the same game under other rules. */
  changes: string[];
  /** What a title should add. */
  mentions: string[];
  /** The rules in one phrase. */
  description: string;
  /** The game in a sentence that holds under any of its rules. */
  outline: string;
  /** The same, with any rules that a title does not mention. */
  about: string;
  /** What to call the first player's payoff. It is a chance to win only if a tie pays nothing. */
  payoff: string;
  /** The same for its column. */
  payoffKey: "win" | "payoff";
  /** Dice as the asker wrote them, each with its name from `dieNames` if there are any. */
  spell(dice: readonly unknown[], dieNames?: readonly string[]): string[];
  /** What a seat's dice are called, if they are not all alike. */
  dieNames(seat: number): readonly string[] | undefined;
}

/** What any result says of its game. */
interface OfAGame {
  rules: object;
  /** What the faces are called. */
  faces?: readonly string[];
  ruleOfThumb?: string;
  cut?: Fraction;
}

/** Dice poker goes by its house rules. */
export function subjectOf({ rules, faces, ruleOfThumb: player, cut }: OfAGame): Subject {
  if (!isDicePoker(rules)) return gameSubject(rules as GameRules, faces, cut);
  const played = checkGame(pokerGame(rules)).rules;
  const byThumb = player ? [`${player} by rule of thumb`] : [];
  const changes = (): string[] => [...ruleChanges(rules), ...byThumb];
  return {
    ...gameSubject(played, faces),
    outline: WORDS.aboutPoker(),
    about: sentences(WORDS.aboutPoker(), howPlayed(played)),
    changes: inEnglish(changes),
    mentions: changes(),
    description: describeRules(rules),
  };
}

/** Dice poker in a line, for a chart of several sets of house rules. */
export function aboutHouseRules(): string {
  return sentences(WORDS.aboutPoker(), WORDS["how:open"](), PAYOFF_MEANS);
}

export function isDicePoker(rules: object): rules is HouseRules {
  return "straight" in rules;
}

function gameSubject(rules: GameRules, names?: readonly string[], cut?: Fraction): Subject {
  const { name, dice, rerolls, order, ties } = rules;
  const faces = [...new Set(rules.faces)];
  const cutWords = cut ? [GENERAL_WORDS.cutInGame({ chance: rareChance(cut) })] : [];
  const readings = new Set((rules.seats ?? [rules]).flatMap(readingWords));
  const outline = WORDS.aboutGame({ name: gameName(rules) });
  const mentions = [gameName(rules), ...Object.values(gameWords(rules)), ...readings, ...cutWords];
  const words = { ...inEnglish(() => gameWords(rules)), order, ties: `ties ${ties}` };
  const isUsual = (key: string): boolean =>
    key in DEFAULTS && Reflect.get(rules, key) === Reflect.get(DEFAULTS, key);
  const changes = Object.entries(words).filter(([key]) => !isUsual(key)).map(([, said]) => said);
  const ownName = (face: unknown): unknown => names?.[faces.indexOf(face as Face)] ?? face;
  return {
    folder: slugOf(name) || "game",
    changes,
    mentions,
    description: mentions.join(", "),
    outline,
    about: outline,
    payoff: ties === "later" ? GENERAL_WORDS.chanceToWin() : WORDS.payoff(),
    payoffKey: ties === "later" ? "win" : "payoff",
    dice,
    order,
    rerolls,
    spell: (dice, dieNames) => diceCell(dice.map(ownName), dieNames).map(String),
    dieNames: (seat) => (rules.seats?.[seat] ?? rules).dieNames,
  };
}

export function gameName({ name }: { name: string }): string {
  return printable(nameInWords(name));
}

function howPlayed({ rerolls, order, ties }: GameRules): string {
  return sentences(
    typeof rerolls === "number" && WORDS.rerollsEach({ count: rerolls }),
    rerolls !== 0 && WORDS[`how:${order}`](),
    WORDS[`tie:${ties}`](),
  );
}

/** Each rule in words. The usual number of sides goes unsaid. */
function gameWords(rules: GameRules): Record<string, string> {
  const { rerolls, order, ties } = rules;
  return {
    ...kitWords(rules),
    rerolls: typeof rerolls === "number"
      ? GENERAL_WORDS.rerolls({ count: rerolls })
      : WORDS.rerollsBySeat({ counts: rerolls.join("/") }),
    order: WORDS[`order:${order}`](),
    ties: WORDS[`ties:${ties}`](),
  };
}

function kitWords(rules: GameRules): Record<string, string> {
  const { dice, faces, dieNames, locks, seats } = rules;
  if (seats) return { seats: seats.map(seatWords).join(", ") };
  const sides = faces.length !== DEFAULTS.faces && { sides: WORDS.sides({ count: faces.length }) };
  return {
    ...dieNames ? { dieNames: cupWords(rules) } : { dice: WORDS.dice({ count: dice }), ...sides },
    ...locks && { locks: WORDS.locks() },
  };
}

function seatWords(own: KitRules & { name?: string }, seat: number): string {
  const dice = own.locks ? WORDS.withLocks({ dice: cupWords(own) }) : cupWords(own);
  const say = own.name ? WORDS.namedSeatHas : WORDS.seatHas;
  return say({ player: seatName(seat), name: printable(own.name ?? ""), dice });
}

/** The file name and the title of something about a game. `more` is added to the name. */
export function labels(
  subject: Subject,
  name: string,
  title: string,
  ...more: string[]
): Pick<Chart, "name" | "title" | "about"> {
  return {
    about: subject.about,
    name: variantName(`${subject.folder}/${name}`, () => [...subject.changes, ...more]),
    title: variantTitle(title, subject.mentions),
  };
}

/** Several sets of rules, for a file's name. */
export function rulesCompared(results: readonly OfAGame[]): string[] {
  return [results.map((result) => subjectOf(result).description).join(" v ")];
}

/** Dice in one word, as they could be typed. */
export function handWord(dice: readonly string[], faces: readonly string[]): string {
  return dice.join(
    faces.length > 9 || [...faces, ...dice].some(({ length }) => length > 2) ? "," : "",
  );
}

/** The game and its rules, as a heading. */
export function describeGame(result: OfAGame): string {
  const { description } = subjectOf(result);
  return isDicePoker(result.rules) ? WORDS.dicePokerUnder({ rules: description }) : description;
}

/** A score in a cell. Only a lone fraction can stay one. */
export function scoreCell(score: AnyScore): Cell {
  if (!Array.isArray(score)) return score as Cell;
  return score.map((part) => typeof part === "number" ? part : `${part}`);
}

/** A fraction here is no chance, so it is no percentage. */
export function scoreText(score: AnyScore): string {
  return [score].flat().join(" ") || GENERAL_WORDS.none();
}
