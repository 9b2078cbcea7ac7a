/**
 * Exact odds and best play for dice poker and other reroll games, Sutda and team dice.
 *
 * The solvers do no I/O and need no permissions, so they run in Deno, Node.js and browsers. They
 * return plain numbers, which learn here to show themselves in a notebook cell.
 *
 * @module
 */
import { adviceAnswer } from "./answers/betting/advice.ts";
import { bettingAnswer, counterAnswer } from "./answers/betting/plans.ts";
import { dealBettingTable } from "./answers/dice_poker/betting.ts";
import { type AnyTable, everyDealTable } from "./answers/reroll/every_deal.ts";
import { type AnyOdds, positionAnswer } from "./answers/reroll/position.ts";
import { aloneAnswer, fairnessAnswer } from "./answers/reroll/whole_game.ts";
import * as plans from "./answers/sutda/betting.ts";
import { everyHandTable, handAnswer } from "./answers/sutda/hand.ts";
import { comparisonAnswer } from "./answers/teams/comparison.ts";
import { typedDice } from "./answers/teams/dice.ts";
import { draftAnswer, everyTeamAnswer, searchAnswer } from "./answers/teams/selection.ts";
import * as betting from "./engines/betting/solve.ts";
import * as alone from "./engines/reroll/alone.ts";
import * as fairness from "./engines/reroll/fairness.ts";
import * as position from "./engines/reroll/odds.ts";
import * as deals from "./engines/reroll/table.ts";
import * as best from "./engines/teams/best.ts";
import * as duels from "./engines/teams/compare.ts";
import * as draft from "./engines/teams/draft.ts";
import * as teams from "./engines/teams/table.ts";
import { betOnDeal, type DicePokerBetting } from "./games/dice_poker/betting.ts";
import * as poker from "./games/dice_poker/odds.ts";
import * as thumb from "./games/dice_poker/rule_of_thumb.ts";
import * as pokerDeals from "./games/dice_poker/table.ts";
import * as sutda from "./games/sutda/odds.ts";
import { resolveSetting } from "./games/sutda/rules.ts";
import { finishStoppedCells } from "./output/kernel.ts";
import { showable, showing, type Tabulate } from "./output/showable.ts";

export { InputError } from "./common/input_error.ts";
export type { OnProgress, ProgressOptions } from "./common/progress.ts";
export type { NamedDie } from "./dice/listing.ts";
export type { DieInput } from "./dice/read.ts";
export type { BettingAdvice, BettingRow } from "./engines/betting/advice.ts";
export type { CardGame } from "./engines/betting/deck.ts";
export type { Habit, Situation } from "./engines/betting/habits.ts";
export type {
  Betting,
  BettingCounter,
  BettingOptions,
  BettingPlan,
} from "./engines/betting/solve.ts";
export type { GameAlone } from "./engines/reroll/alone.ts";
export type { GameFairness } from "./engines/reroll/fairness.ts";
export type { Game, GameRules, Score } from "./engines/reroll/game.ts";
export type { Face, Hand } from "./engines/reroll/hand.ts";
export type { GameKeep, GameMix, GameOdds } from "./engines/reroll/odds.ts";
export type { GameOptions } from "./engines/reroll/position.ts";
export type { GameRerollRow, GameStrategy, GameTable } from "./engines/reroll/table.ts";
export type { BestTeams, BestTeamsOptions } from "./engines/teams/best.ts";
export type { DiceComparison, DieSummary, Matchup } from "./engines/teams/compare.ts";
export type { TeamDraft } from "./engines/teams/draft.ts";
export { teamChances, type TeamRow } from "./engines/teams/team.ts";
export { Fraction } from "./exact/fraction.ts";
export type { DicePokerBetting } from "./games/dice_poker/betting.ts";
export type { DicePokerHand } from "./games/dice_poker/game.ts";
export type { DicePokerKeep, DicePokerOdds, DicePokerOptions } from "./games/dice_poker/odds.ts";
export type { DicePokerCategory, PokerCategory, PokerRanking } from "./games/dice_poker/ranking.ts";
export { pokerHands } from "./games/dice_poker/ranking.ts";
export type { DicePokerRules } from "./games/dice_poker/rules.ts";
export type {
  DicePokerRerollRow,
  DicePokerStrategy,
  DicePokerTable,
} from "./games/dice_poker/table.ts";
export { GAMES } from "./games/named.ts";
export type { SutdaBettingOptions } from "./games/sutda/betting.ts";
export type { SutdaCard } from "./games/sutda/cards.ts";
export type { SutdaName } from "./games/sutda/hands.ts";
export type {
  SutdaChances,
  SutdaOdds,
  SutdaPlay,
  SutdaRow,
  SutdaWorth,
} from "./games/sutda/odds.ts";
export type { SutdaOptions } from "./games/sutda/rules.ts";

finishStoppedCells();

const asKeeps = (odds: AnyOdds): Tabulate => () => positionAnswer(odds).table();
const asDeals = (table: AnyTable): Tabulate => (most) => everyDealTable(table, most);
const asSeats = (result: fairness.GameFairness): Tabulate => () => fairnessAnswer(result).table();
const asScores = (result: alone.GameAlone): Tabulate => () => aloneAnswer(result).table();
const asDuels = (result: duels.DiceComparison): Tabulate => () => comparisonAnswer(result).table();

export const dicePokerOdds: typeof poker.dicePokerOdds = showing(poker.dicePokerOdds, asKeeps);
export const dicePokerReply: typeof poker.dicePokerReply = showing(poker.dicePokerReply, asKeeps);
export const dicePokerTable: typeof pokerDeals.dicePokerTable = showing(
  pokerDeals.dicePokerTable,
  asDeals,
);
export const dicePokerStrategy: typeof pokerDeals.dicePokerStrategy = showing(
  pokerDeals.dicePokerStrategy,
  asDeals,
);
export const dicePokerRuleOfThumb: typeof thumb.dicePokerRuleOfThumb = showing(
  thumb.dicePokerRuleOfThumb,
  asDeals,
);

/**
 * One round of betting between the opening rolls and the rerolls, as in The Witcher.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const facingABet = dicePokerBetting(["66612", "12345"], { ties: "split" }, { history: "half" });
 * deepEqual([facingABet.player, facingABet.action], ["B", "half"]);
 * ```
 *
 * @throws {InputError} For a bad hand, or an action that was not open.
 */
export function dicePokerBetting(...args: Parameters<typeof betOnDeal>): DicePokerBetting {
  const deal = betOnDeal(...args);
  return showable(deal.advice, () => dealBettingTable(deal));
}

export const gameOdds: typeof position.gameOdds = showing(position.gameOdds, asKeeps);
export const gameTable: typeof deals.gameTable = showing(deals.gameTable, asDeals);
export const gameStrategy: typeof deals.gameStrategy = showing(deals.gameStrategy, asDeals);
export const gameFairness: typeof fairness.gameFairness = showing(fairness.gameFairness, asSeats);
export const gameAlone: typeof alone.gameAlone = showing(alone.gameAlone, asScores);

export const sutdaOdds: typeof sutda.sutdaOdds = showing(
  sutda.sutdaOdds,
  (...call) => handAnswer(...call).table,
);
export const sutdaTable: typeof sutda.sutdaTable = showing(
  sutda.sutdaTable,
  (rows, options = {}) => {
    const setting = resolveSetting(options);
    return () => everyHandTable(rows, setting);
  },
);

export const solveBetting: typeof betting.solveBetting = showing(betting.solveBetting, asBetting);
export const sutdaBetting: typeof plans.sutdaBetting = showing(plans.sutdaBetting, asBetting);

/** What is asked of a solution later shows itself too. */
function asBetting(solution: betting.Betting): Tabulate {
  showAdvice(solution);
  solution.against = showing(solution.against, (counter) => {
    showAdvice(counter);
    return () => counterAnswer(counter, solution).table();
  });
  return bettingAnswer(solution).table;
}

function showAdvice(plan: betting.BettingPlan): void {
  plan.advise = showing(plan.advise, (advice) => () => adviceAnswer(advice, plan).table());
}

export const teamTable: typeof teams.teamTable = showing(
  teams.teamTable,
  (rows, dice) => everyTeamAnswer(typedDice(dice), rows).table,
);
export const bestTeams: typeof best.bestTeams = showing(best.bestTeams, (result, dice) => {
  const { table } = searchAnswer(typedDice(dice), result);
  return () => ({ ...table(), name: "team-dice/best-teams" });
});
export const draftTeam: typeof draft.draftTeam = showing(
  draft.draftTeam,
  (result, dice) => draftAnswer(typedDice(dice), result).table,
);
export const compareDice: typeof duels.compareDice = showing(duels.compareDice, asDuels);
