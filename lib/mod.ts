/**
 * Exact odds for any roll, and best play for dice poker, other reroll games, scorecards, whole
 * games, Sutda and team dice.
 *
 * The solvers do no I/O and need no permissions, so they run in Deno, Node.js and browsers. They
 * return plain numbers, which learn here to show themselves in a notebook cell.
 *
 * @module
 */
import type { Answer } from "./answers/answer.ts";
import { adviceAnswer } from "./answers/betting/advice.ts";
import { bettingAnswer, counterAnswer } from "./answers/betting/plans.ts";
import { dealBettingTable } from "./answers/dice_poker/betting.ts";
import { type AnyTable, everyDealTable } from "./answers/reroll/every_deal.ts";
import { type AnyOdds, positionAnswer } from "./answers/reroll/position.ts";
import { aloneAnswer, fairnessAnswer } from "./answers/reroll/whole_game.ts";
import { deckTable } from "./answers/rolls/deck.ts";
import { rollAnswer } from "./answers/rolls/roll.ts";
import { cardAdviceAnswer } from "./answers/scorecard/advice.ts";
import { totalsTable } from "./answers/scorecard/totals.ts";
import { cardAnswer, playAnswer } from "./answers/scorecard/whole_card.ts";
import { secretsAnswer, turnAnswer } from "./answers/secrets/position.ts";
import { strategyTable } from "./answers/secrets/rows.ts";
import { endingsTable, habitsTable, tallyTable } from "./answers/states/play.ts";
import { stateAnswer } from "./answers/states/position.ts";
import { statesTable } from "./answers/states/rows.ts";
import * as plans from "./answers/sutda/betting.ts";
import { everyHandTable, handAnswer } from "./answers/sutda/hand.ts";
import { comparisonAnswer } from "./answers/teams/comparison.ts";
import { typedDice } from "./answers/teams/dice.ts";
import { bestTable, draftAnswer, everyTeamAnswer } from "./answers/teams/selection.ts";
import { withChanges } from "./common/objects.ts";
import { Deck } from "./dice/deck.ts";
import { Die } from "./dice/die.ts";
import type { CardGame } from "./engines/betting/deck.ts";
import type { Habit } from "./engines/betting/habits.ts";
import * as betting from "./engines/betting/solve.ts";
import * as alone from "./engines/reroll/alone.ts";
import * as seats from "./engines/reroll/fairness.ts";
import * as position from "./engines/reroll/odds.ts";
import * as deals from "./engines/reroll/table.ts";
import type { Scorecard } from "./engines/scorecard/card.ts";
import * as cards from "./engines/scorecard/solve.ts";
import type { GameCourse, GamePlay } from "./engines/states/play.ts";
import type { SolvedGame } from "./engines/states/solve.ts";
import * as best from "./engines/teams/best.ts";
import * as duels from "./engines/teams/compare.ts";
import * as draft from "./engines/teams/draft.ts";
import * as teams from "./engines/teams/table.ts";
import { betOnDeal, type DicePokerBetting } from "./games/dice_poker/betting.ts";
import * as poker from "./games/dice_poker/solvers.ts";
import type { SutdaBettingOptions } from "./games/sutda/betting.ts";
import * as sutda from "./games/sutda/odds.ts";
import { resolveSetting } from "./games/sutda/rules.ts";
import * as whole from "./games/whole_games.ts";
import type { WholeGame } from "./graph/rules.ts";
import { finishStoppedCells } from "./output/kernel.ts";
import { showable, showableKind, showing } from "./output/showable.ts";

export { InputError } from "./common/input_error.ts";
export type { OnProgress, ProgressOptions } from "./common/progress.ts";
export { combine } from "./dice/combine.ts";
export { type Die, die, type DieLike } from "./dice/die.ts";
export { type Deck, deck } from "./dice/deck.ts";
export { fold } from "./dice/fold.ts";
export type { Hands } from "./dice/hands.ts";
export { type Pool, pool } from "./dice/pool.ts";
export type { NamedDie } from "./dice/listing.ts";
export type { DieInput } from "./dice/read.ts";
export type { DieRow } from "./dice/rows.ts";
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
export type { GameRules, RerollGame } from "./engines/reroll/game.ts";
export type { Score } from "./engines/reroll/kit.ts";
export type { Face, Hand } from "./dice/cup/hand.ts";
export type { GameKeep, GameMix, GameOdds } from "./engines/reroll/odds.ts";
export type { GameOptions } from "./engines/reroll/position.ts";
export type { GameRerollRow, GameStrategy, GameTable } from "./engines/reroll/table.ts";
export type { ScorecardAdvice, ScorecardOption } from "./engines/scorecard/advice.ts";
export type { Scorecard } from "./engines/scorecard/card.ts";
export type { ScorecardPlay } from "./engines/scorecard/play.ts";
export type { SolvedScorecard } from "./engines/scorecard/solve.ts";
export type { Bounds } from "./exact/bounds.ts";
export { SCORECARDS } from "./games/scorecards.ts";
export type { SecretAdvice } from "./engines/secrets/advice.ts";
export type { StrategyRow } from "./engines/secrets/rows.ts";
export type { GameAdvice } from "./engines/states/advice.ts";
export type { GameEndings } from "./engines/states/endings.ts";
export type { GamePlay } from "./engines/states/play.ts";
export type { StateRow } from "./engines/states/rows.ts";
export type { SolvedGame } from "./engines/states/solve.ts";
export type { GameTally } from "./engines/states/tally.ts";
export type { SolvedSecrets } from "./games/whole_games.ts";
export type { GameHabit } from "./graph/habit.ts";
export type { GameMove } from "./graph/results.ts";
export type { SecretGame, WholeGame } from "./graph/rules.ts";
export { choose, draw, end, gain, roll, type Step, together } from "./graph/steps.ts";
export { WHOLE_GAMES } from "./games/whole/named.ts";
export type { BestTeams, BestTeamsOptions } from "./engines/teams/best.ts";
export type { DiceComparison, DieSummary, Matchup } from "./engines/teams/compare.ts";
export type { TeamDraft } from "./engines/teams/draft.ts";
export { teamChances, type TeamRow } from "./engines/teams/team.ts";
export { Fraction } from "./exact/fraction.ts";
export type { DicePokerBetting } from "./games/dice_poker/betting.ts";
export type { DicePokerHand } from "./games/dice_poker/game.ts";
export type { PokerCategory, PokerRanking } from "./games/dice_poker/ranking.ts";
export { pokerHands } from "./games/dice_poker/ranking.ts";
export type { DicePokerRules } from "./games/dice_poker/rules.ts";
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
showableKind(Die, (die) => rollAnswer(die).table());
showableKind(Deck, deckTable);

const asKeeps = (odds: AnyOdds): Answer => positionAnswer(odds);
const asDeals = (table: AnyTable): Pick<Answer, "table"> => ({
  table: (most) => everyDealTable(table, most),
});

/**
 * One deal of dice poker for two to eight players, with advice for the first.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const { win, keep } = dicePokerOdds(["33124", "44113"]);
 * deepEqual([`${win}`, keep], ["5845/15552", [3, 3]]);
 * ```
 */
export const dicePokerOdds: typeof poker.dicePokerOdds = showing(poker.dicePokerOdds, asKeeps);
/** Advice for B, who faces A's final hand. */
export const dicePokerReply: typeof poker.dicePokerReply = showing(poker.dicePokerReply, asKeeps);
/** A's payoff in every deal. */
export const dicePokerTable: typeof poker.dicePokerTable = showing(poker.dicePokerTable, asDeals);
/** Every deal, and how both players play it. */
export const dicePokerStrategy: typeof poker.dicePokerStrategy = showing(
  poker.dicePokerStrategy,
  asDeals,
);
/** Every deal when one player keeps every matched die, and straights. */
export const dicePokerRuleOfThumb: typeof poker.dicePokerRuleOfThumb = showing(
  poker.dicePokerRuleOfThumb,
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

/** One position of any reroll game, with advice. */
export const gameOdds: typeof position.gameOdds = showing(position.gameOdds, asKeeps);
/** A's payoff in every deal of a reroll game. */
export const gameTable: typeof deals.gameTable = showing(deals.gameTable, asDeals);
/** Every deal of a reroll game, and how both players play it. */
export const gameStrategy: typeof deals.gameStrategy = showing(deals.gameStrategy, asDeals);
/** Each seat's payoff before any roll. */
export const gameFairness: typeof seats.gameFairness = showing(seats.gameFairness, fairnessAnswer);
/** The best mean score of one player, or the best chance to reach a target. */
export const gameAlone: typeof alone.gameAlone = showing(alone.gameAlone, aloneAnswer);

/** Best play of a whole scorecard, with exact bounds on the mean final total or on the chance to win. */
export function solveScorecard<F = number>(
  card: Scorecard<F>,
  options?: cards.ScorecardOptions,
): cards.SolvedScorecard<F> {
  const solved = cards.solveScorecard(card, options);
  const advise = showing(solved.advise, (advice) => cardAdviceAnswer(advice));
  const play: typeof solved.play = (...args) => {
    const played = solved.play(...args);
    const totals = showing(played.totals, () => ({ table: () => totalsTable(played) }));
    return showable({ ...played, totals }, () => playAnswer(played).table());
  };
  return showable({ ...solved, advise, play }, () => cardAnswer(solved).table());
}

/** Best play of any game of dice, cards and decisions, exact or with exact bounds. */
export const solveGame: typeof whole.solveGame =
  ((game: WholeGame<unknown>, options?: whole.SolveOptions) => {
    const solved = whole.solveGame(game, options) as SolvedGame | whole.SolvedSecrets;
    return "hasSecrets" in solved ? showSecrets(solved) : showOpen(solved);
  }) as typeof whole.solveGame;

/** What each player of a whole game gets by following a habit, with nothing solved. */
export const playGame: typeof whole.playGame =
  ((...args: Parameters<typeof whole.playGame>) =>
    showPlay(whole.playGame(...args))) as typeof whole.playGame;

function showOpen(solved: SolvedGame): SolvedGame {
  const methods: Partial<SolvedGame> = {
    ...showCourse(solved),
    advise: showing(solved.advise, (advice) => stateAnswer(advice)),
    rows: showing(
      solved.rows,
      (_rows, test) => ({ table: (most) => statesTable(solved, test, most) }),
    ),
    play: (habits, options) => showPlay(solved.play(habits, options)),
  };
  return showable({ ...solved, ...methods }, () => stateAnswer(solved).table());
}

function showSecrets(solved: whole.SolvedSecrets): whole.SolvedSecrets {
  const methods: Partial<whole.SolvedSecrets> = {
    ...showCourse(solved),
    advise: showing(solved.advise, (advice) => turnAnswer(advice)),
    rows: showing(
      solved.rows,
      (_rows, test) => ({ table: (most) => strategyTable(solved, test, most) }),
    ),
    play: (habits, options) => showPlay(solved.play(habits, options)),
  };
  return showable({ ...solved, ...methods }, () => secretsAnswer(solved).table());
}

function showPlay<State>(played: GamePlay<State>): GamePlay<State> {
  return showable({ ...played, ...showCourse(played) }, () => habitsTable(played));
}

function showCourse<State>({ endings, tally }: GameCourse<State>): GameCourse<State> {
  return {
    endings: showing(endings, (result) => ({ table: () => endingsTable(result) })),
    tally: showing(tally, (result) => ({ table: () => tallyTable(result) })),
  };
}

/** The chances of two Sutda cards, or of the best two of three. */
export const sutdaOdds: typeof sutda.sutdaOdds = showing(sutda.sutdaOdds, handAnswer);
/** A row for every Sutda hand that can still be dealt. */
export const sutdaTable: typeof sutda.sutdaTable = showing(
  sutda.sutdaTable,
  (rows, options = {}) => ({ table: () => everyHandTable(rows, resolveSetting(options)) }),
);

/** Best betting in a card game of your own, with exact bounds on its value. */
export function solveBetting(game: CardGame, options?: betting.BettingOptions): betting.Betting {
  return showBetting(betting.solveBetting(game, options));
}

/** Best betting in Sutda for two, with exact bounds on what going first is worth. */
export function sutdaBetting(options?: SutdaBettingOptions): betting.Betting {
  return showBetting(plans.sutdaBetting(options));
}

/** What is asked of a solution later shows itself too. */
function showBetting(solution: betting.Betting): betting.Betting {
  const against = (habit: Habit): betting.BettingCounter => {
    const counter = solution.against(habit);
    return showPlan(counter, () => counterAnswer(counter, solution));
  };
  return showPlan(withChanges(solution, { against }), () => bettingAnswer(solution));
}

function showPlan<Plan extends betting.BettingPlan>(plan: Plan, answerOf: () => Answer): Plan {
  const advise = showing(plan.advise, (advice) => adviceAnswer(advice, plan));
  return showable(withChanges(plan, { advise } as Partial<Plan>), (most) => answerOf().table(most));
}

/** A row for every team of up to 24 dice, in numeric order. */
export const teamTable: typeof teams.teamTable = showing(
  teams.teamTable,
  (rows, dice) => everyTeamAnswer(typedDice(dice), rows),
);
/** The teams with the most winning outcomes, from up to 200 dice. */
export const bestTeams: typeof best.bestTeams = showing(best.bestTeams, (result, dice) => ({
  table: () => bestTable(dice, result),
}));
/** The best picks when A and B take a die each in turn. */
export const draftTeam: typeof draft.draftTeam = showing(
  draft.draftTeam,
  (result, dice) => draftAnswer(typedDice(dice), result),
);
/** Each die's mean and spread, every head-to-head and the cycles. */
export const compareDice: typeof duels.compareDice = showing(
  duels.compareDice,
  (result) => comparisonAnswer(result),
);
