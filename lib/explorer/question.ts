/** What is being asked. It is text alone, so that an address can hold it. */
import { checkGame, ORDERS, TIE_RULES } from "../engines/reroll/game.ts";
import { STRAIGHT_RULES } from "../games/dice_poker/rules.ts";
import { GAMES } from "../games/named.ts";
import { SCORECARDS } from "../games/scorecards.ts";
import { EXTRA_RULES } from "../games/sutda/rules.ts";

export type GameName = keyof typeof GAMES;

export const HOUSE_RULES = ["noSpecialHands", ...EXTRA_RULES] as const;

/** A die that is yet to be rolled. */
export const BLANK = "?";

/** What each view opens on. Lists have spaces between their items. */
export const EXAMPLES = {
  dice: {
    view: "dice",
    game: "dice-poker",
    a: "3 3 1 2 4",
    b: "4 4 1 1 3",
    rerolls: "1",
    order: "open",
    ties: "later",
    player: "A",
    left: "",
    cap: "",
    sides: "6",
    straight: "below-full-house",
    kickers: "yes",
  },
  yacht: {
    view: "yacht",
    card: "yacht",
    fiveAlike: "yes",
    filled: "",
    dice: "? ? ? ? ?",
    left: "2",
    theirOpen: "",
    theirTotal: "",
    theirUpper: "",
    theirExtras: "no",
    player: "A",
  },
  sutda: {
    view: "sutda",
    hand: "2a 7r",
    shown: "",
    opponents: "1",
    rules: "full",
    house: "",
    bets: "half",
    cap: "2",
    rounds: "1",
    seat: "first",
    history: "",
  },
  teams: {
    view: "teams",
    dice: "Sword, 2d6\nAxe, d12\nSteady, 6, 7, 7\nLottery, 4, 4, 4, 4, 4, 22",
    layout: "",
    columns: "",
  },
  roll: { view: "roll", rolls: "3d6\n4d6kh3", target: "12" },
} as const;

export type View = keyof typeof EXAMPLES;
export type QuestionOf<V extends View> =
  & { view: V }
  & Record<Exclude<keyof typeof EXAMPLES[V], "view">, string>;
export type Question = { [V in View]: QuestionOf<V> }[View];

export const VIEWS = Object.keys(EXAMPLES) as View[];

export function numbersTo(last: number, first: number = 0): string[] {
  return Array.from({ length: last - first + 1 }, (_, i) => `${first + i}`);
}

const YES_OR_NO = ["yes", "no"] as const;

/** What each key may hold. Others are lists, or free text that only the solvers judge. */
export const CHOICES = {
  dice: {
    game: Object.keys(GAMES) as GameName[],
    rerolls: numbersTo(5),
    order: ORDERS,
    ties: TIE_RULES,
    player: ["A", "B"],
    left: ["", ...numbersTo(5)],
    cap: ["", ...numbersTo(5)],
    sides: numbersTo(12, 4),
    straight: STRAIGHT_RULES,
    kickers: YES_OR_NO,
  },
  yacht: {
    card: Object.keys(SCORECARDS),
    fiveAlike: YES_OR_NO,
    left: ["2", "1", "0"],
    theirExtras: YES_OR_NO,
    player: ["A", "B"],
  },
  sutda: {
    opponents: numbersTo(9, 1),
    rules: ["full", "simple"],
    cap: numbersTo(4, 1),
    rounds: ["1", "2"],
    seat: ["first", "second"],
  },
  teams: { layout: ["", "rows", "columns", "long", "counts"] },
  roll: {},
} as const;

export function itemsOf(list: string): string[] {
  return list.split(" ").filter(Boolean);
}

/** Whether the betting can be solved at this table, once two cards are held. */
export function canBet({ hand, shown, opponents }: QuestionOf<"sutda">): boolean {
  return itemsOf(hand).length <= 2 && itemsOf(shown).length === 0 && opponents === "1";
}

/** Whether the cards that the first round of betting needs are held. */
export function isDealt({ hand, rounds }: QuestionOf<"sutda">): boolean {
  return itemsOf(hand).length >= (rounds === "2" ? 1 : 2);
}

/** Whether it still lacks some of its dice or cards. */
export function isUnfinished(question: Question): boolean {
  if (question.view === "sutda") return itemsOf(question.hand).length < 2;
  return question.view === "yacht" && question.dice.includes(BLANK);
}

/** A named game under its own rules, with a deal to start from. */
export function exampleOf(name: GameName): QuestionOf<"dice"> {
  const { faces, dice, rerolls, order, ties } = checkGame(GAMES[name]).rules;
  const [a, b] = [EXAMPLES.dice.a, EXAMPLES.dice.b].map((hand) =>
    itemsOf(hand).slice(0, dice).map((face) => faces[Number(face) - 1]).join(" ")
  );
  return { ...EXAMPLES.dice, game: name, a: a!, b: b!, rerolls: `${rerolls}`, order, ties };
}
