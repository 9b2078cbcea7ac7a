/** Every way that the betting between two players can go. Each antes 1, and amounts are in antes. */
import { checkChoice, checkInteger } from "../../common/checks.ts";
import { refusal } from "../../common/input_error.ts";
import { nameInKorean, nameInWords, type Phrase } from "../../common/phrases.ts";
import { Fraction } from "../../exact/fraction.ts";
import { ERRORS, TERMS } from "./errors.ts";

export const BETS = ["ping", "ttadang", "quarter", "half", "full"] as const;
export type Bet = typeof BETS[number];
export type Action = "check" | "call" | "fold" | Bet;

/** How the players may bet. */
export interface BettingRules {
  /** The sizes allowed. Default `ping` and `half`. */
  bets?: string | readonly string[];
  /** The most bets and raises in a round. Default 3. */
  cap?: number;
  /** 1 (default), or 2 with a round after each card. */
  rounds?: number;
}

export interface BettingLimits {
  bets: Bet[];
  cap: number;
  rounds: number;
}

export const BETTING_DEFAULTS: Readonly<BettingLimits> = {
  bets: ["ping", "half"],
  cap: 3,
  rounds: 1,
};

const MAX_CAP = 10;
const MAX_DECISIONS = 3000;

const POT_PARTS: Partial<Record<Bet, Fraction>> = {
  quarter: new Fraction(1, 4),
  half: new Fraction(1, 2),
  full: new Fraction(1),
};

/** The names come from Korean tables, where they are written so. */
export const KOREAN: Readonly<Record<Action, string>> = {
  check: "체크",
  ping: "삥",
  ttadang: "따당",
  quarter: "쿼터",
  half: "하프",
  full: "풀",
  call: "콜",
  fold: "다이",
};

nameInKorean(KOREAN);

/** A player's turn. `player` is 0 for the first, who opens every round. */
export interface Decision {
  kind: "decision";
  /** Its place among the tree's decisions. */
  index: number;
  history: string;
  round: number;
  player: number;
  /** What each player has put in. */
  paid: readonly Fraction[];
  actions: Action[];
  children: Node[];
}

export type Node =
  | Decision
  | { kind: "deal"; next: Node }
  | { kind: "fold"; player: number; stake: Fraction }
  | { kind: "showdown"; stake: Fraction };

export interface Tree {
  rules: BettingLimits;
  /** Each before those that follow it. The first is the root. */
  decisions: Decision[];
}

function actionNamed(word: unknown): unknown {
  if (typeof word !== "string") return word;
  const name = word.normalize("NFC").trim().toLowerCase();
  return Object.entries(KOREAN).find(([, korean]) => korean === name)?.[0] ?? name;
}

export function resolveBetting(given: BettingRules): BettingLimits {
  const {
    bets = BETTING_DEFAULTS.bets,
    cap = BETTING_DEFAULTS.cap,
    rounds = BETTING_DEFAULTS.rounds,
  } = given;
  const words: unknown = typeof bets === "string" ? bets.split(/[\s,]+/).filter(Boolean) : bets;
  if (!Array.isArray(words)) throw refusal("bets is a list of sizes", bets);
  const named = words.map((word) => checkChoice(TERMS.bet(), actionNamed(word), BETS));
  if (named.every((bet) => bet === "ttadang")) throw ERRORS.noOpeningBet();
  return {
    bets: BETS.filter((bet) => named.includes(bet)),
    cap: checkInteger("cap", cap, 1, MAX_CAP),
    rounds: checkInteger("rounds", rounds, 1, 2),
  };
}

/** A round so far. `checked` is whether the first player has checked, and so may not raise. */
type State = Pick<Decision, "round" | "player" | "paid"> & {
  words: string[];
  bets: number;
  checked: boolean;
};

/** @throws {InputError} As soon as the tree passes the limit. */
export function buildTree(rules: BettingLimits): Tree {
  const decisions: Decision[] = [];
  const open = (round: number, paid: readonly Fraction[], words: string[]): Decision =>
    decide({ round, player: 0, paid, words, bets: 0, checked: false });

  const decide = (state: State): Decision => {
    if (decisions.length === MAX_DECISIONS) throw ERRORS.treeSize({ limit: MAX_DECISIONS });
    const { round, player, paid, words } = state;
    const actions = actionsAt(state, rules);
    const history = words.join(" ");
    const node: Decision = {
      kind: "decision",
      index: decisions.length,
      history,
      round,
      player,
      paid,
      actions,
      children: [],
    };
    decisions.push(node);
    node.children = actions.map((action) => follow(state, action));
    return node;
  };

  const follow = (state: State, action: Action): Node => {
    const { round, player, bets, checked } = state;
    if (action === "fold") return { kind: "fold", player, stake: state.paid[player]! };
    const paid = state.paid.with(player, state.paid[player]!.plus(costOf(state, action)));
    const words = [...state.words, action];
    if (action === "call" || (action === "check" && checked)) {
      if (round + 1 === rules.rounds) return { kind: "showdown", stake: paid[0]! };
      return { kind: "deal", next: open(round + 1, paid, [...words, "/"]) };
    }
    const next = { ...state, player: 1 - player, paid, words };
    return decide(action === "check" ? { ...next, checked: true } : { ...next, bets: bets + 1 });
  };

  open(0, [new Fraction(1), new Fraction(1)], []);
  return { rules, decisions };
}

function actionsAt({ player, bets, checked }: State, rules: BettingLimits): Action[] {
  if (bets === 0) return ["check", ...rules.bets.filter((bet) => bet !== "ttadang")];
  const mayRaise = bets < rules.cap && !(checked && player === 0);
  return ["call", "fold", ...mayRaise ? rules.bets.filter((bet) => bet !== "ping") : []];
}

/** What an action puts in. */
export function costOf(
  { player, paid }: Pick<Decision, "player" | "paid">,
  action: Action,
): Fraction {
  const other = paid[1 - player]!;
  const call = other.minus(paid[player]!);
  if (action === "check" || action === "fold") return new Fraction(0);
  if (action === "call") return call;
  if (action === "ping") return new Fraction(1);
  return call.plus(action === "ttadang" ? call : other.times(2).times(POT_PARTS[action]!));
}

export function isBet(action: Action): boolean {
  return BETS.includes(action as Bet);
}

/** An earlier decision, and the place of the action that was taken there. */
export type BettingStep = readonly [Decision, number];

/**
 * Follows a history such as `check half call / ping`. The slash may be left out.
 *
 * @throws {InputError} Naming the actions that were open.
 */
export function walk(
  { decisions }: Tree,
  history: string,
): { steps: BettingStep[]; node: Decision } {
  if (typeof history !== "string") throw refusal("a history is text", history);
  const steps: BettingStep[] = [];
  let node = decisions[0]!;
  for (const word of history.match(/\/|[^\s,/]+/g) ?? []) {
    if (word === "/" && node.history.endsWith("/")) continue;
    const place = node.actions.indexOf(actionNamed(word) as Action);
    const child = node.children[place];
    if (!child || child.kind === "fold" || child.kind === "showdown") {
      const fault = child ? ERRORS.bettingOver : ERRORS.actionNotOpen;
      throw fault({ found: word, when: pointAfter(node.history), actions: [...node.actions] });
    }
    steps.push([node, place]);
    node = child.kind === "deal" ? child.next as Decision : child;
  }
  return { steps, node };
}

export function pointAfter(history: string): Phrase {
  const words = { toString: (): string => history.split(" ").map(nameInWords).join(" ") };
  return history ? TERMS.after({ history: words }) : TERMS.atStart();
}
