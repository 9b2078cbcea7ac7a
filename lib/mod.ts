/**
 * Exact odds and best play for dice poker and other reroll games, Sutda and team dice.
 *
 * The solvers do no I/O and need no permissions, so they run in Deno, Node.js and browsers.
 *
 * @module
 */
import { finishStoppedCells } from "./output/kernel.ts";

finishStoppedCells();

export { Fraction } from "./exact/fraction.ts";
export { InputError } from "./common/checks.ts";
export type { OnProgress, ProgressOptions } from "./common/progress.ts";

export type { DicePokerHand } from "./games/dice_poker/game.ts";
export {
  type DicePokerKeep,
  type DicePokerOdds,
  dicePokerOdds,
  type DicePokerOptions,
  dicePokerReply,
} from "./games/dice_poker/odds.ts";
export {
  type DicePokerCategory,
  type PokerCategory,
  pokerHands,
  type PokerRanking,
} from "./games/dice_poker/ranking.ts";
export { dicePokerRuleOfThumb } from "./games/dice_poker/rule_of_thumb.ts";
export type { DicePokerRules } from "./games/dice_poker/rules.ts";
export {
  type DicePokerRerollRow,
  type DicePokerStrategy,
  dicePokerStrategy,
  type DicePokerTable,
  dicePokerTable,
} from "./games/dice_poker/table.ts";

export { GAMES } from "./games/named.ts";
export { type GameAlone, gameAlone } from "./engines/reroll/alone.ts";
export { type GameFairness, gameFairness } from "./engines/reroll/fairness.ts";
export type { Game, GameRules, Score } from "./engines/reroll/game.ts";
export type { Face, Hand } from "./engines/reroll/hand.ts";
export { type GameKeep, type GameMix, type GameOdds, gameOdds } from "./engines/reroll/odds.ts";
export type { GameOptions } from "./engines/reroll/position.ts";
export {
  type GameRerollRow,
  type GameStrategy,
  gameStrategy,
  type GameTable,
  gameTable,
} from "./engines/reroll/table.ts";

export type { BettingAdvice, BettingRow } from "./engines/betting/advice.ts";
export type { CardGame } from "./engines/betting/deck.ts";
export type { Habit, Situation } from "./engines/betting/habits.ts";
export {
  type Betting,
  type BettingCounter,
  type BettingOptions,
  type BettingPlan,
  solveBetting,
} from "./engines/betting/solve.ts";
export { type DicePokerBetting, dicePokerBetting } from "./games/dice_poker/betting.ts";

export { sutdaBetting, type SutdaBettingOptions } from "./games/sutda/betting.ts";
export type { SutdaCard } from "./games/sutda/cards.ts";
export type { SutdaName } from "./games/sutda/hands.ts";
export {
  type SutdaChances,
  type SutdaOdds,
  sutdaOdds,
  type SutdaPlay,
  type SutdaRow,
  sutdaTable,
  type SutdaWorth,
} from "./games/sutda/odds.ts";
export type { SutdaOptions } from "./games/sutda/rules.ts";

export { type BestTeams, bestTeams, type BestTeamsOptions } from "./engines/teams/best.ts";
export {
  compareDice,
  type DiceComparison,
  type DieSummary,
  type Matchup,
} from "./engines/teams/compare.ts";
export type { NamedDie } from "./dice/listing.ts";
export { draftTeam, type TeamDraft } from "./engines/teams/draft.ts";
export type { DieInput } from "./dice/read.ts";
export { teamTable } from "./engines/teams/table.ts";
export { teamChances, type TeamRow } from "./engines/teams/team.ts";
