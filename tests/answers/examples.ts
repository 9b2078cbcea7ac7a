import { LISTED_EXAMPLES } from "../../lib/answers/subject.ts";
import * as solvers from "../../lib/mod.ts";
import { games } from "../../lib/notebook/mod.ts";

/** A small case of each kind of answer, and of each chart and table that a subject lists. */
export function everyExhibit() {
  const rules = { sides: 4 };
  const deal = ["11234", "22344"];
  const strategy = solvers.dicePokerStrategy(rules);
  const game = { ...solvers.GAMES.chicago, dice: 2 };
  const betting = solvers.sutdaBetting({
    bets: "half",
    cap: 1,
    accuracy: 0.1,
    anyThreeSeven: true,
  });
  const dice = ["d6", "2d4", [1, 5, 9], [3, 4, 8]];
  const table = { opponents: 2, seen: "3" };
  const card = solvers.solveScorecard({ ...solvers.SCORECARDS.yacht, dice: 2 }, {
    filled: { ones: 1 },
  });
  const score = (faces: number[]) => faces.reduce((x, y) => x + y);
  const seats = [{ dice: [4, 3], locks: true }, { dice: 3, faces: 2 }];
  const duel = solvers.gameStrategy({ score, seats, order: "simultaneous" });
  const pig = solvers.solveGame(solvers.WHOLE_GAMES.pig({ goal: 6 }));
  return [
    pig,
    pig.rows(),
    pig.endings(),
    pig.play([() => "roll", "counter"]),
    card,
    card.advise("36"),
    card.play(),
    games.winHeatmap(duel),
    games.rerollsByCategory(duel),
    games.categoryHeatmap(duel),
    solvers.die("2d6!"),
    solvers.die(["hit", "miss"]),
    solvers.dicePokerOdds(deal, rules),
    solvers.dicePokerBetting(deal, rules),
    solvers.gameOdds(game, ["12"], { players: 1 }),
    solvers.gameFairness(game, { players: 3 }),
    solvers.sutdaOdds("2a 7r 6r", { rules: "full", shown: "3b" }),
    solvers.sutdaTable(table),
    solvers.teamTable(dice),
    solvers.bestTeams(dice),
    solvers.draftTeam(dice),
    solvers.compareDice(dice),
    strategy,
    betting,
    betting.advise("3b 8b"),
    betting.against("always-calls"),
    ...LISTED_EXAMPLES.map((example) => example()),
  ];
}
