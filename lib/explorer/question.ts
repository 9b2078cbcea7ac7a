/** What is being asked. It lives in the page's address, as data only. */
import { ARGUMENTS, MISUSE } from "../answers/errors.ts";
import { checkChoice } from "../common/checks.ts";
import { BETS } from "../engines/betting/tree.ts";
import { checkGame, ORDERS, TIE_RULES } from "../engines/reroll/game.ts";
import { GAMES } from "../games/named.ts";
import { CARD_NAMES } from "../games/sutda/cards.ts";
import { EXTRA_RULES } from "../games/sutda/rules.ts";

export type GameName = keyof typeof GAMES;

const GAME_KEYS = Object.keys(GAMES) as GameName[];

export const HOUSE_RULES = ["noSpecialHands", ...EXTRA_RULES] as const;

/** Browsers keep addresses of at least this length. */
export const MAX_TEXT = 60_000;

/** The worked example that each view opens on. Lists have spaces between their items. */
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
} as const;

export type View = keyof typeof EXAMPLES;
export type QuestionOf<V extends View> =
  & { view: V }
  & Record<Exclude<keyof typeof EXAMPLES[V], "view">, string>;
export type Question = { [V in View]: QuestionOf<V> }[View];

export const numbersTo = (last: number, first: number = 0): string[] =>
  Array.from({ length: last - first + 1 }, (_, i) => `${first + i}`);

/** What each key may hold. Others are free text, which only the solvers judge. */
export const CHOICES = {
  dice: {
    game: GAME_KEYS,
    rerolls: numbersTo(5),
    order: ORDERS,
    ties: TIE_RULES,
    player: ["A", "B"],
    left: ["", ...numbersTo(5)],
    cap: ["", ...numbersTo(5)],
  },
  sutda: {
    opponents: numbersTo(9, 1),
    rules: ["full", "simple"],
    cap: numbersTo(4, 1),
    rounds: ["1", "2"],
    seat: ["first", "second"],
  },
  teams: { layout: ["", "rows", "columns", "long", "counts"] },
} as const;

const LISTS = { hand: CARD_NAMES, shown: CARD_NAMES, house: HOUSE_RULES, bets: BETS };

export function itemsOf(list: string): string[] {
  return list.split(" ").filter(Boolean);
}

export function canBet({ hand, shown, opponents }: QuestionOf<"sutda">): boolean {
  return itemsOf(hand).length === 2 && itemsOf(shown).length === 0 && opponents === "1";
}

/** A named game under its own rules, with a deal to start from. */
export function exampleOf(name: GameName): QuestionOf<"dice"> {
  const { faces, dice, rerolls, order, ties } = checkGame(GAMES[name]).rules;
  const [a, b] = [EXAMPLES.dice.a, EXAMPLES.dice.b].map((hand) =>
    itemsOf(`${hand} ${hand}`).slice(0, dice)
      .map((face) => faces[(Number(face) - 1) % faces.length]).join(" ")
  );
  return { ...EXAMPLES.dice, game: name, a: a!, b: b!, rerolls: `${rerolls}`, order, ties };
}

/** @throws {InputError} For an address that the page could not have made. */
export function readAddress(hash: string): Question {
  const given = new URLSearchParams(hash.replace(/^#/, ""));
  const views = Object.keys(EXAMPLES) as View[];
  const view = checkChoice(ARGUMENTS.view(), given.get("view") ?? "dice", views);
  const game = checkChoice(ARGUMENTS.game(), given.get("game") ?? "dice-poker", GAME_KEYS);
  const example = view === "dice" ? exampleOf(game) : EXAMPLES[view];
  const question: Record<string, string> = { ...example };
  const choices: Partial<Record<string, readonly string[]>> = CHOICES[view];
  for (const [key, value] of given) {
    checkChoice(ARGUMENTS.linkPart(), key, Object.keys(question));
    if (value.length > MAX_TEXT) throw MISUSE.longLink({ key, limit: MAX_TEXT });
    question[key] = choices[key] ? checkChoice(key, value, choices[key]) : value;
  }
  for (const [key, items] of Object.entries(LISTS)) {
    for (const item of itemsOf(question[key] ?? "")) {
      checkChoice(ARGUMENTS.itemOf({ key }), item, items);
    }
  }
  if (view === "dice") {
    for (const key of ["a", "b"]) {
      checkGame(GAMES[game]).kits[0]!.reader.read(itemsOf(question[key]!));
    }
  }
  // The view comes last, so a link that was cut short has lost it.
  if (given.size > 0 && !given.has("view")) throw MISUSE.cutLink();
  return question as Question;
}

export function addressOf({ view, ...rest }: Question): string {
  return `#${new URLSearchParams({ ...rest, view })}`;
}
