/**
 * Exact odds and best play for dice poker, Sutda and team dice.
 *
 * The solvers do no I/O and need no permissions, so they run in Deno, Node.js and browsers.
 *
 * @module
 */
import { finishStoppedCells } from "./kernel.ts";

finishStoppedCells();

export { Fraction } from "./exact/fraction.ts";
export { InputError } from "./input.ts";
export type { OnProgress, ProgressOptions } from "./progress.ts";

export type { DicePokerHand } from "./dice_poker/hand.ts";
export {
  type DicePokerKeep,
  type DicePokerOdds,
  dicePokerOdds,
  type DicePokerOptions,
  dicePokerReply,
} from "./dice_poker/odds.ts";
export type { DicePokerCategory } from "./dice_poker/ranking.ts";
export { dicePokerRuleOfThumb } from "./dice_poker/rule_of_thumb.ts";
export type { DicePokerRules } from "./dice_poker/rules.ts";
export {
  type DicePokerRerollRow,
  type DicePokerStrategy,
  dicePokerStrategy,
} from "./dice_poker/strategy.ts";
export { type DicePokerTable, dicePokerTable } from "./dice_poker/table.ts";

export type { SutdaCard } from "./sutda/cards.ts";
export type { SutdaName } from "./sutda/hands.ts";
export {
  type SutdaChances,
  type SutdaOdds,
  sutdaOdds,
  type SutdaRow,
  sutdaTable,
} from "./sutda/odds.ts";
export type { SutdaOptions } from "./sutda/rules.ts";

export { type BestTeams, bestTeams, type BestTeamsOptions } from "./team_dice/best.ts";
export {
  compareDice,
  type DiceComparison,
  type DieSummary,
  type Matchup,
} from "./team_dice/compare.ts";
export type { NamedDie } from "./team_dice/die.ts";
export { draftTeam, type TeamDraft } from "./team_dice/draft.ts";
export type { DieInput } from "./team_dice/pool.ts";
export { teamTable } from "./team_dice/table.ts";
export { teamChances, type TeamRow } from "./team_dice/team.ts";
