/**
 * What the benchmark times. Each runs in a process of its own, so that its peak memory is its own.
 */
import {
  bestTeams,
  deck,
  dicePokerOdds,
  dicePokerTable,
  die,
  fold,
  gameFairness,
  GAMES,
  gameTable,
  playGame,
  pokerHands,
  pool,
  SCORECARDS,
  solveGame,
  solveScorecard,
  sutdaBetting,
  sutdaOdds,
  sutdaTable,
  teamTable,
  WHOLE_GAMES,
} from "../../lib/mod.ts";
import {
  plainDicePokerTable,
  plainSumMean,
  plainSutdaTable,
  plainTeamTable,
} from "../baselines.ts";
import { pigFor } from "../engines/states/games.ts";
import { diceThatSumTo21, equalMeanDice, randomDice } from "../random_dice.ts";

function readTable(dice: number[][]) {
  let most = 0n;
  for (const { wins } of teamTable(dice)) if (wins > most) most = wins;
  return most;
}

function prove(dice: number[][]) {
  if (!bestTeams(dice).proven) throw new Error("not proven within the default time limit");
}

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const DEAL = ["33124", "44113"];

/** A Yacht card part of the way through. Its last three boxes are sixes, choice and four of a kind. */
function yachtWith(open: number) {
  const first = { ones: 3, twos: 6, threes: 9, "full house": 22, "small straight": 15, yacht: 0 };
  return Object.fromEntries(
    Object.entries({ ...first, "large straight": 30, fours: 12, fives: 15 }).slice(0, 12 - open),
  );
}

export const CASES = {
  roll: (notation: string, depth?: number) => `${die(notation, { depth }).mean}`,
  largestSet: (count: number, sides: number) =>
    `${fold([pool(sides, count)], 0, (most, _, showing) => Math.max(most, showing)).mean}`,
  shoeSum: (count: number) => `${deck(RANKS, 32).deal(count).sum().mean}`,
  twoTotals(count: number, from: "highest" | "lowest") {
    const hands = deck(RANKS, 4).deal(count, count);
    const totals = fold(
      hands,
      [0, 0] as [number, number],
      ([a, b], card, inA, inB): [number, number] => [a + card * inA, b + card * inB],
      { from },
    );
    const { outcomes, weights } = totals;
    return `${outcomes.reduce((sum, [a, b], i) => sum + BigInt(a! * b!) * weights[i]!, 0n)}`;
  },
  plainSum: (count: number, sides: number) => plainSumMean(count, sides),
  plainPoker: () => plainDicePokerTable(),
  poker: (sides: number) => dicePokerTable({ sides }),
  hardestDeal: () => dicePokerOdds(DEAL, { sides: 12, rerolls: 3 }),
  eightPlayers: () => dicePokerOdds([...DEAL, ...DEAL, ...DEAL, ...DEAL], { rerolls: 3 }),
  sixDice: () => gameTable({ ...GAMES["dice-poker"], dice: 6, rerolls: 2 }),
  simultaneous: () => gameTable({ ...GAMES["dice-poker"], order: "simultaneous" }).overall(),
  scorecard: (name: keyof typeof SCORECARDS) => solveScorecard(SCORECARDS[name]),
  unlikeSeats(order: "open" | "in-turn") {
    const seats = [{ dice: [6, 6, 6, 8, 8] }, { dice: [4, 4, 6, 6, 6] }];
    return gameFairness({
      seats,
      score: pokerHands({ faces: 8 }).score,
      rerolls: 2,
      locks: true,
      order,
    });
  },
  pig: (goal: number) => `${solveGame(WHOLE_GAMES.pig({ goal })).states}`,
  pigHabits(goal: number) {
    const habit = ({ turn }: { turn: number }) => turn < 20 ? "roll" : "hold";
    return playGame(WHOLE_GAMES.pig({ goal }), [habit, habit]).tally(({ turn }) => turn === 0);
  },
  pigForThree(goal: number) {
    if (!solveGame(pigFor(3, goal)).converged) throw new Error("no stable play was found");
  },
  liarsDice() {
    if (!solveGame(WHOLE_GAMES["liars-dice"]).converged) throw new Error("it did not converge");
  },
  yachtTarget: (open: number) =>
    solveScorecard(SCORECARDS.yacht, { filled: yachtWith(open), target: open === 12 ? 225 : 200 }),
  yachtDuel: (open: number) =>
    solveScorecard(SCORECARDS.yacht, { filled: yachtWith(open), opponent: yachtWith(open) }),
  goofspiel: (cards: number) => solveGame(WHOLE_GAMES.goofspiel({ cards })),
  risk: (armies: number) =>
    `${solveGame(WHOLE_GAMES.risk({ attackers: armies, defenders: armies })).value}`,
  plainSutda: () => plainSutdaTable(4),
  sutda: () => sutdaTable({ opponents: 4 }),
  fullSutda: () => sutdaTable({ rules: "full", opponents: 9 }),
  threeCards: () => sutdaOdds("1r 4a 7a", { rules: "full", opponents: 4 }),
  betting(bets: string, cap: number, rounds: number) {
    if (!sutdaBetting({ bets, cap, rounds }).converged) throw new Error("it did not converge");
  },
  plainTeams: (count: number) => plainTeamTable(randomDice(1, count)),
  teams: (count: number) => readTable(randomDice(1, count)),
  best: (count: number, seed: number) => prove(randomDice(seed, count)),
  equalMeans: (count: number) => prove(equalMeanDice(1, count)),
  sumTo21: () => prove(diceThatSumTo21()),
  // The command reads the same arguments as this process, so they are swapped for its own.
  async command(...args: string[]) {
    Deno.args.splice(0, Deno.args.length, ...args);
    await import("../../lib/cli/main.ts");
    if (Deno.exitCode !== 0) throw new Error(`oddsbook ${args.join(" ")} failed`);
  },
};
