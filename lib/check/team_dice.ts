/** Programmers 258709. */
import { TEAM_COLUMNS } from "../answers/teams/selection.ts";
import { combinations, onceEach } from "../common/lists.ts";
import { rankedTeams } from "../engines/teams/table.ts";
import type { TeamRow } from "../engines/teams/team.ts";
import { Fraction } from "../exact/fraction.ts";
import { range, sum } from "../exact/integers.ts";
import type { Draw, Problem, Slip } from "./problem.ts";
import { WORDS } from "./words.ts";

type Dice = number[][];

const SIDES = 6;
const MAX_DICE = 10;
const MAX_FACE = 100;
const TEAMS_SHOWN = 6;

// deno-fmt-ignore
const CHOSEN: Dice[] = [
  // The official samples
  [[1, 2, 3, 4, 5, 6], [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]],
  [[1, 2, 3, 4, 5, 6], [2, 2, 4, 4, 6, 6]],
  [[40, 41, 42, 43, 44, 45], [43, 43, 42, 42, 41, 41], [1, 1, 80, 80, 80, 80], [70, 70, 1, 1, 70, 70]],
  // The highest mean is the wrong pick
  [[1, 1, 1, 1, 1, 100], [2, 2, 2, 2, 2, 2]],
  // The most wins less losses is
  [[1, 1, 4, 5, 6, 6], [1, 1, 2, 5, 6, 6], [1, 1, 4, 5, 5, 6], [1, 1, 1, 2, 5, 5]],
  // The fewest losses are, and so is the best share of the games that are not drawn
  [[1, 1, 2, 4, 6, 6], [3, 3, 3, 3, 3, 6], [1, 1, 1, 1, 4, 6], [2, 3, 3, 3, 4, 6]],
  // Close races, in both orders, which a search or a loop that is off by one gets wrong
  [[1, 2, 7, 8, 10, 10], [2, 3, 6, 6, 10, 12]],
  [[2, 3, 6, 6, 10, 12], [1, 2, 7, 8, 10, 10]],
  [[3, 3, 4, 9, 10, 11], [1, 4, 6, 8, 10, 10]],
  [[1, 4, 6, 8, 10, 10], [3, 3, 4, 9, 10, 11]],
  // The best team turns on sums of 500, which a table of counts that is one short leaves out
  [
    [100, 100, 100, 27, 13, 63], [100, 100, 100, 100, 100, 4], [100, 100, 100, 50, 56, 78],
    [100, 100, 100, 100, 98, 99], [100, 100, 100, 1, 90, 58], [100, 100, 100, 100, 35, 93],
    [100, 100, 100, 100, 30, 76], [100, 100, 100, 100, 14, 41], [100, 100, 100, 100, 100, 4],
    [100, 100, 100, 100, 3, 4],
  ],
  // The largest input, with the highest sums and die 10 in the best team
  [
    [100, 97, 3, 88, 64, 99], [12, 100, 95, 71, 90, 83], [77, 76, 75, 74, 73, 72],
    [100, 100, 100, 100, 1, 41], [58, 93, 67, 81, 100, 49], [86, 2, 98, 79, 92, 94],
    [69, 70, 85, 60, 96, 78], [100, 55, 62, 91, 87, 53], [80, 84, 33, 89, 66, 100],
    [99, 100, 98, 61, 47, 65],
  ],
];

/** The most wins first. */
const teamsOf = onceEach(JSON.stringify, (dice: Dice): TeamRow[] => [...rankedTeams(dice)]);

/** The judge promises this. */
function hasOneBest(dice: Dice): boolean {
  const [best, next] = teamsOf(dice);
  return best!.wins > next!.wins;
}

function bestOf(dice: Dice): number[] {
  return teamsOf(dice)[0]!.dice;
}

function listed(team: readonly number[]): string {
  return `[${team}]`;
}

/** Takes any of the teams that score highest. */
function seeking(scoreOf: (team: TeamRow, dice: Dice) => bigint | number): Slip<Dice> {
  return (dice, output) => {
    const scores = teamsOf(dice).map((team) => Number(scoreOf(team, dice)));
    const taken = teamsOf(dice).findIndex((team) => listed(team.dice) === output);
    return scores[taken] === Math.max(...scores);
  };
}

function totalOfFaces(team: TeamRow, dice: Dice): number {
  return sum(team.dice.flatMap((number) => dice[number - 1]!));
}

function numbersIn(output: string): number[] {
  return output.match(/\d+/g)?.map(Number) ?? [];
}

/** Low faces draw often, and high ones make the largest sums. */
function random(draw: Draw): Dice {
  const count = 2 * draw(1, MAX_DICE / 2);
  const highest = draw(0, 1) === 0 ? SIDES : MAX_FACE;
  const dice = range(1, count).map(() => range(1, SIDES).map(() => draw(1, highest)));
  return hasOneBest(dice) ? dice : random(draw);
}

/** Fewer dice, then faces with no gaps between them, then sorted faces, then lower ones. */
function* changesOf(dice: Dice): Generator<Dice> {
  if (dice.length > 2) yield* combinations(dice, dice.length - 2);
  const faces = [...new Set(dice.flat())].sort((x, y) => x - y);
  yield dice.map((die) => die.map((face) => faces.indexOf(face) + 1));
  yield dice.map((die) => die.map((face) => Math.ceil(face / 2)));
  yield dice.map((die) => die.toSorted((x, y) => x - y));
  for (const [i, die] of dice.entries()) {
    for (const side of die.keys()) yield dice.with(i, die.with(side, 1));
  }
}

export const TEAMS_PROBLEM: Problem<Dice> = {
  judged: "returned",
  chosen: CHOSEN,
  random,
  simpler: (dice) =>
    changesOf(dice).filter((other) => `${other}` !== `${dice}` && hasOneBest(other)),
  input: (dice) => `${JSON.stringify(dice)}\n`,
  answer: (dice) => listed(bestOf(dice)),
  // The judge compares lists, not text.
  tidy: (output) => output.trim().replace(/\s*([[\],])\s*/g, "$1"),
  slips: {
    highestMean: seeking(totalOfFaces),
    winsLessLosses: seeking(({ wins, losses }) => wins - losses),
    drawsWin: seeking(({ wins, draws }) => wins + draws),
    drawsLeftOut: seeking(({ wins, losses }) => Number(wins) / Number(wins + losses || 1n)),
    opponentsTeam: seeking(({ losses }) => losses),
    alwaysFirstDie: seeking(({ dice, wins }) => dice.includes(1) ? wins : -1),
    fromZero: (dice, output) => output === listed(bestOf(dice).map((number) => number - 1)),
    notAList: (dice, output) => `${numbersIn(output).sort((x, y) => x - y)}` === `${bestOf(dice)}`,
  },
  explain(dice, output) {
    const rows = teamsOf(dice).filter((team, i) => i < TEAMS_SHOWN || listed(team.dice) === output)
      .map((team) => ({
        ...team,
        win: new Fraction(team.wins, SIDES ** dice.length),
        meanSum: new Fraction(totalOfFaces(team, dice), SIDES),
      }));
    return [WORDS.teamsByWins(), { rows, ...TEAM_COLUMNS }];
  },
};
