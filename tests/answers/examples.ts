import * as solvers from "../../lib/mod.ts";
import {
  games,
  poker,
  rolls,
  scorecards,
  sutda,
  teams,
  wholeGames,
} from "../../lib/notebook/mod.ts";

/** A small case of each kind of answer, chart and table. */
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
    wholeGames.valueHeatmap(pig, { x: "theirs", y: "mine" }),
    wholeGames.moveHeatmap(pig, { x: "mine", y: "turn" }),
    card,
    card.advise("36"),
    card.play(),
    scorecards.optionsChart(card.advise("36")),
    scorecards.openingsChart(card),
    scorecards.boxesChart(card.play("greedy")),
    scorecards.rerollChart(card.play()),
    games.winHeatmap(duel),
    games.rerollsByCategory(duel),
    games.categoryHeatmap(duel),
    solvers.die("2d6!"),
    solvers.die(["hit", "miss"]),
    rolls.distributionChart("40d20"),
    rolls.atLeastChart(["d4!", "2d6"]),
    rolls.chanceHeatmap({ dice: [2, 3], target: [5, 6] }, (at) => `(${at.dice}d6!)>=${at.target}`),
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
    games.categoryTable(game),
    games.keepsChart(solvers.gameOdds(game, ["12"])),
    games.scoresChart(solvers.gameAlone(game, { target: 100 })),
    games.seatsChart({ Two: game }),
    games.mixMap(
      solvers.gameStrategy({ ...solvers.GAMES["dice-poker"], dice: 3, order: "simultaneous" }),
    ),
    ...[games.winHeatmap, games.rerollMap, games.categoryHeatmap, games.rerollChart].map((chart) =>
      chart(strategy)
    ),
    games.rerollsByCategory(strategy),
    games.winHeatmaps([strategy]),
    games.keepChangeMap(strategy, [solvers.dicePokerStrategy({ ...rules, kickers: false })]),
    poker.firstMoveTable([rules]),
    poker.fairnessByRerolls({ ...rules, ties: "split" }),
    poker.fairnessBySides({ rerolls: 0, ties: "split" }),
    poker.skillChart(rules),
    poker.ruleOfThumbTable(rules),
    poker.mistakesTable(strategy),
    poker.seatingChart(deal, rules),
    poker.bettingMap(strategy),
    sutda.handChart("4 5", table),
    sutda.rivalsTable("1 2", { seen: "3" }),
    sutda.cardEffectChart({ seen: "3" }),
    ...[sutda.cardHeatmap, sutda.rankChart, sutda.opponentsHeatmap, sutda.oddsChart].map((chart) =>
      chart(table)
    ),
    sutda.frequencyChart({ seen: table.seen }),
    sutda.favouritesTable(table),
    sutda.specialHandsChart([1]),
    sutda.thirdCardChart(),
    sutda.shownHeatmap(),
    sutda.surprisesTable(),
    sutda.actionHeatmaps(betting),
    sutda.actionChart(betting, "half"),
    ...[teams.diceTable, teams.facesChart, teams.headToHeadHeatmap, teams.teamsChart].map((chart) =>
      chart(dice)
    ),
    teams.sumsChart(dice, [1, 2]),
    teams.cycleChart([{ title: "Ring", dice }]),
    teams.draftChart({ Four: dice }),
  ];
}
