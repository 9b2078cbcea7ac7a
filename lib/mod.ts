/**
 * Exact odds and best play for dice poker and other reroll games, Sutda and team dice.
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
export {
  type DicePokerCategory,
  type PokerCategory,
  pokerHands,
  type PokerRanking,
} from "./dice_poker/ranking.ts";
export { dicePokerRuleOfThumb } from "./dice_poker/rule_of_thumb.ts";
export type { DicePokerRules } from "./dice_poker/rules.ts";
export {
  type DicePokerRerollRow,
  type DicePokerStrategy,
  dicePokerStrategy,
  type DicePokerTable,
  dicePokerTable,
} from "./dice_poker/table.ts";

export { GAMES } from "./games.ts";
export { type GameAlone, gameAlone } from "./reroll/alone.ts";
export { type GameFairness, gameFairness } from "./reroll/fairness.ts";
export type { Face, Game, GameRules, Hand, Score } from "./reroll/game.ts";
export { type GameKeep, type GameMix, type GameOdds, gameOdds } from "./reroll/odds.ts";
export type { GameOptions } from "./reroll/position.ts";
export {
  type GameRerollRow,
  type GameStrategy,
  gameStrategy,
  type GameTable,
  gameTable,
} from "./reroll/table.ts";

export type { BettingAdvice, BettingRow } from "./betting/advice.ts";
export type { CardGame } from "./betting/deck.ts";
export type { Habit, Situation } from "./betting/habits.ts";
export {
  type Betting,
  type BettingCounter,
  type BettingOptions,
  type BettingPlan,
  solveBetting,
} from "./betting/solve.ts";
export { type DicePokerBetting, dicePokerBetting } from "./dice_poker/betting.ts";

export { sutdaBetting, type SutdaBettingOptions } from "./sutda/betting.ts";
export type { SutdaCard } from "./sutda/cards.ts";
export type { SutdaName } from "./sutda/hands.ts";
export {
  type SutdaChances,
  type SutdaOdds,
  sutdaOdds,
  type SutdaPlay,
  type SutdaRow,
  sutdaTable,
  type SutdaWorth,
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
