/** Best play in a betting game for two, with exact bounds on its value. */
import { checkOptions } from "../../common/checks.ts";
import { progressOf, type ProgressOptions } from "../../common/progress.ts";
import type { Bounds } from "../../exact/bounds.ts";
import { checkCloseness, type Closeness } from "../../exact/equilibrium.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { advise, type BettingAdvice, type BettingRow, rowsAt } from "./advice.ts";
import { type CardGame, HandDeck } from "./deck.ts";
import { findEquilibrium } from "./equilibrium.ts";
import { Evaluator } from "./exact.ts";
import { type Habit, habitStrategy } from "./habits.ts";
import type { BettingLimits, BettingRules, Decision, Tree } from "./tree.ts";
import { buildTree, resolveBetting, walk } from "./tree.ts";

/** The betting, and how closely to solve it, in antes. */
export interface BettingOptions extends BettingRules, Closeness, ProgressOptions {}

export const BETTING_KEYS: readonly string[] = [
  "bets",
  "cap",
  "rounds",
  "accuracy",
  "timeLimit",
  "onProgress",
];

/** A way to play every hand at every decision. */
export interface BettingPlan {
  /** The game's name. */
  name: string;
  /** The betting that was assumed. */
  betting: BettingLimits;
  /** Every history at which someone is to act. */
  histories: string[];
  /** A row for each action of each hand at each decision. It is worked out when it is first read. */
  readonly strategy: BettingRow[];
  /** The rows at one decision. */
  at(history?: string): BettingRow[];
  /** One hand after some betting, such as `check half`. */
  advise(cards: string | readonly string[], history?: string): BettingAdvice;
}

/**
 * Best play by both. The first player's strategy wins at least `lower` antes a game, and the
 * second's concedes at most `upper`.
 */
export interface Betting extends BettingPlan, Bounds {
  /** False if the time limit left the bounds wider than was asked. */
  converged: boolean;
  /** How many times the strategies were improved. */
  iterations: number;
  /** The best counter to an opponent who follows a habit. */
  against(habit: Habit): BettingCounter;
}

/** The best counter to a habit, in either seat. */
export interface BettingCounter extends BettingPlan {
  /** Its name, or `your habit`. */
  habit: string;
  /** What the counter wins a game, in antes, as the first player and as the second. */
  wins: Fraction[];
}

/** How a game reads the cards that a user types, and names a hand. */
interface CardReader {
  read(cards: string | readonly string[]): string | readonly string[];
  nameOf(cards: string): string;
}

/**
 * Solves the betting in a card game of your own.
 *
 * ```ts
 * import { ok } from "node:assert/strict";
 *
 * const kuhn = { cards: ["J", "Q", "K"], rank: ([card]: string[]) => "JQK".indexOf(card!) };
 * const { lower, upper } = solveBetting(kuhn, { bets: "ping", cap: 1 });
 * ok(lower.compare(-1 / 18) <= 0 && upper.compare(-1 / 18) >= 0);
 * ```
 *
 * @throws {InputError} For a bad game or option, or a tree of over 3,000 decisions.
 */
export function solveBetting(game: CardGame, options: BettingOptions = {}): Betting {
  return bettingOf(game, options, { read: (cards) => cards, nameOf: (cards) => cards });
}

export function bettingOf(game: CardGame, options: BettingOptions, cards: CardReader): Betting {
  checkOptions(options, BETTING_KEYS);
  const closeness = checkCloseness(options);
  const tree = buildTree(resolveBetting(options));
  const deck = new HandDeck(game, tree.rules.rounds);
  const name = String(game.name ?? "Your game");
  const { evaluator, ...bounds } = findEquilibrium(tree, deck, closeness, progressOf(options));

  const against = (habit: Habit): BettingCounter => {
    const habitual = new Evaluator(tree, deck, habitStrategy(habit, evaluator));
    // Each seat's best reply is written over its own part of the habit.
    const replies = [0, 1].map(() => new Evaluator(tree, deck, [...habitual.strategy]));
    const wins = replies.map(({ strategy }, player) => habitual.bestReply(player, strategy));
    const plan = planOf(name, tree, replies, cards);
    return Object.assign(plan, { habit: typeof habit === "string" ? habit : "your habit", wins });
  };
  return Object.assign(planOf(name, tree, [evaluator, evaluator], cards), bounds, { against });
}

/** Each seat's decisions are valued by its own evaluator. */
function planOf(
  name: string,
  tree: Tree,
  evaluators: readonly Evaluator[],
  { read, nameOf }: CardReader,
): BettingPlan {
  const rowsOf = (node: Decision): BettingRow[] => rowsAt(evaluators[node.player]!, node);
  let strategy: BettingRow[] | undefined;
  return {
    name,
    betting: tree.rules,
    histories: tree.decisions.map(({ history }) => history),
    get strategy(): BettingRow[] {
      return strategy ??= tree.decisions.flatMap(rowsOf);
    },
    at: (history = "") => rowsOf(walk(tree, history).node),
    advise: (cards, history = "") =>
      advise(evaluators[walk(tree, history).node.player]!, read(cards), history, nameOf),
  };
}
