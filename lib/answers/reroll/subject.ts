/** How charts and tables speak of a game. */
import { counted } from "../../common/checks.ts";
import { printable } from "../../common/text.ts";
import { checkGame, DEFAULTS, type GameRules } from "../../engines/reroll/game.ts";
import type { Face } from "../../engines/reroll/hand.ts";
import { pokerGame } from "../../games/dice_poker/game.ts";
import type { HouseRules } from "../../games/dice_poker/rules.ts";
import { describeRules, ruleChanges } from "../dice_poker/rules.ts";
import { slugOf, variantName, variantTitle } from "../names.ts";

export interface Subject {
  /** Where its files go. */
  folder: string;
  /** What sets its files apart from those of the same game under other rules. */
  changes: string[];
  /** What a title should add. */
  mentions: string[];
  /** The rules in one phrase. */
  description: string;
  /** What to call the first player's payoff. It is a chance to win only if a tie pays nothing. */
  payoff: "chance to win" | "payoff";
  dice: number;
  order: GameRules["order"];
  /** The rerolls in a seat's whole turn. */
  rerollsOf(seat: number): number;
  /** Dice as the asker would write them. */
  spell(dice: readonly Face[]): string[];
}

export function gameSubject(rules: GameRules): Subject {
  const { name, dice, faces, rerolls, order, ties } = rules;
  const words = {
    dice: counted(dice, "die", "dice"),
    rerolls: typeof rerolls === "number"
      ? counted(rerolls, "reroll")
      : `rerolls ${rerolls.join("/")}`,
    order,
    ties: `ties ${ties}`,
  };
  const keys = Object.keys(words) as (keyof typeof words)[];
  const sides = faces.length === DEFAULTS.faces ? [] : [counted(faces.length, "side")];
  const mentions = [printable(name), words.dice, ...sides, words.rerolls, order, words.ties];
  return {
    folder: slugOf(name) || "game",
    changes: [
      ...sides,
      ...keys.filter((key) => rules[key] !== DEFAULTS[key]).map((key) => words[key]),
    ],
    mentions,
    description: mentions.join(", "),
    payoff: ties === "later" ? "chance to win" : "payoff",
    dice,
    order,
    rerollsOf: (seat) => typeof rerolls === "number" ? rerolls : rerolls[seat]!,
    spell: (dice) => dice.map(String),
  };
}

/** The file name and the title of something about a game. */
export function labels(
  subject: Subject,
  name: string,
  title: string,
): { name: string; title: string } {
  return {
    name: variantName(`${subject.folder}/${name}`, subject.changes),
    title: variantTitle(title, subject.mentions),
  };
}

/** Dice in one word, as they could be typed. */
export function handWord(dice: readonly string[], faces: readonly string[]): string {
  return dice.join(faces.length > 9 || faces.some(({ length }) => length > 2) ? "," : "");
}

/** What any result says of its game. */
interface Solved {
  rules: object;
  /** What the faces are called. */
  faces?: readonly string[];
  ruleOfThumb?: string;
}

/** How to speak of a result's game. Dice poker goes by its house rules. */
export function subjectOf({ rules: given, faces, ruleOfThumb }: Solved): Subject {
  if (!("straight" in given)) return gameSubject(given as GameRules);
  const rules = given as HouseRules;
  const changes = [
    ...ruleChanges(rules),
    ...ruleOfThumb ? [`${ruleOfThumb} by rule of thumb`] : [],
  ];
  return {
    ...gameSubject(checkGame(pokerGame(rules)).rules),
    changes,
    mentions: changes,
    description: describeRules(rules),
    spell: (dice: readonly Face[]) => dice.map((face) => faces?.[Number(face) - 1] ?? `${face}`),
  };
}
