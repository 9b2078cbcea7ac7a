import { checkInteger, checkOptions } from "../../common/checks.ts";
import { TERMS } from "../../common/errors.ts";
import { progressOf, type ProgressOptions } from "../../common/progress.ts";
import type { GameRerollRow, GameStrategy, GameTable } from "../../engines/reroll/table.ts";
import { strategyOf, tableOf } from "../../engines/reroll/table.ts";
import { pokerMatch } from "./game.ts";
import type { PokerCategory } from "./ranking.ts";
import { type DicePokerRules, type HouseRules, resolveRules } from "./rules.ts";

/** Larger dice have too many hands for a whole strategy. */
const MAX_STRATEGY_SIDES = 8;

/** A's payoff for every pair of opening hands. */
export interface DicePokerTable extends GameTable<number, Required<DicePokerRules>> {
  /** The player who follows the rule of thumb, if one does. */
  readonly ruleOfThumb?: "A" | "B";
}

/** The whole table, with the play behind it. */
export interface DicePokerStrategy
  extends DicePokerTable, GameStrategy<number, Required<DicePokerRules>> {
  /** Reroll frequencies, weighted by how likely each deal is. */
  readonly rerolls: GameRerollRow<PokerCategory>[];
}

/**
 * Solves every pair of opening hands. Refuses a table of more than 256 MB.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const table = dicePokerTable();
 * deepEqual(`${table.at([3, 3, 1, 2, 4], [4, 4, 1, 1, 3])}`, "5845/15552");
 * deepEqual(table.overall().toFixed(6), "0.482097");
 * ```
 */
export function dicePokerTable(
  houseRules: DicePokerRules = {},
  options: ProgressOptions = {},
): DicePokerTable {
  const rules = resolveRules(houseRules);
  checkOptions(options, ["onProgress"]);
  return asPoker(tableOf(pokerMatch(rules), {}, progressOf(options)), rules);
}

/**
 * Solves every deal and records how both players play it, for dice of up to 8 sides.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const strategy = dicePokerStrategy();
 * deepEqual(strategy.keep("22225", "33333"), [5]);
 * deepEqual(strategy.tie.toFixed(6), "0.007415");
 * ```
 */
export function dicePokerStrategy(
  houseRules: DicePokerRules = {},
  options: ProgressOptions = {},
): DicePokerStrategy {
  const rules = resolveRules(houseRules);
  checkOptions(options, ["onProgress"]);
  checkInteger(TERMS.strategySides(), rules.sides, 4, MAX_STRATEGY_SIDES);
  const strategy = strategyOf(pokerMatch(rules), progressOf(options));
  return asPoker(strategy, rules) as DicePokerStrategy;
}

/** A table of the engine's under its house rules. */
export function asPoker(
  solved: GameTable & { ruleOfThumb?: "A" | "B" },
  rules: HouseRules,
): DicePokerTable {
  return { ...solved as GameTable<number>, rules };
}
