/** Every chart and table of the notebooks, with the arguments that the notebooks give them. */
import * as poker from "../charts/dice_poker/mod.ts";
import * as sutda from "../charts/sutda/mod.ts";
import * as teams from "../charts/team_dice/mod.ts";
import { inProject } from "../files/project.ts";
import { readDiceFile } from "../files/read.ts";
import type { Table } from "../formats/table.ts";
import {
  bestTeams,
  dicePokerOdds,
  dicePokerReply,
  dicePokerStrategy,
  type NamedDie,
} from "../mod.ts";
import { canDraft } from "../team_dice/draft.ts";

/** Makes an exhibit when it is wanted, so that only one is in memory at a time. */
export type Entry = () => Table;

export async function catalog(): Promise<Entry[]> {
  return [...dicePokerEntries(), ...sutdaEntries(), ...await teamDiceEntries()];
}

function dicePokerEntries(): Entry[] {
  const strategy = dicePokerStrategy();
  const deal = ["33124", "44113"];
  return [
    () => poker.categoryTable(),
    () => poker.keepsTable(dicePokerReply(["55521", "44113"])),
    () => poker.keepsChart(dicePokerOdds(deal)),
    () => poker.winHeatmap(strategy),
    () => poker.categoryHeatmap(strategy),
    () => poker.rerollChart(strategy),
    () => poker.rerollsByCategory(strategy),
    () => poker.rerollMap(strategy),
    () => poker.firstMoveTable(),
    () => poker.ruleOfThumbTable(),
    () => poker.mistakesTable(strategy),
    () => poker.keepsTable(dicePokerOdds(["22225", "33333"])),
    () => poker.fairnessByRerolls(),
    () => poker.fairnessBySides(),
    () => poker.winHeatmaps([0, 1, 2, 3].map((rerolls) => dicePokerStrategy({ rerolls }))),
    () => poker.skillChart(),
    () =>
      poker.keepChangeMap(strategy, [
        dicePokerStrategy({ straight: "above-full-house" }),
        dicePokerStrategy({ straight: "none" }),
      ]),
    () => poker.seatingChart([...deal, "66623"]),
  ];
}

function sutdaEntries(): Entry[] {
  return [
    () => sutda.rivalsTable([1, 2]),
    () => sutda.cardHeatmap(),
    () => sutda.rankChart(),
    () => sutda.cardEffectChart(),
    () => sutda.opponentsHeatmap(),
    () => sutda.handTable([4, 5], { opponents: 4 }),
    () => sutda.handTable("3b 7a", { rules: "full" }),
    () => sutda.cardHeatmap({ rules: "full" }),
    () => sutda.frequencyChart(),
    () => sutda.favouritesTable(),
    () => sutda.specialHandsChart(),
    () => sutda.oddsChart(),
  ];
}

async function teamDiceEntries(): Promise<Entry[]> {
  const load = async (name: string): Promise<NamedDie[]> =>
    (await readDiceFile(inProject("data", `${name}.csv`))).dice;
  const example = await load("contest_example");
  const ten = await load("ten_dice");
  const trap = await load("mean_trap");
  const efron = await load("efron");
  const miwin = await load("miwin");
  const grime = await load("grime");
  const mine = await load("my_dice");
  const forty = await load("forty_dice");
  const bestOfForty = bestTeams(forty, { top: 3 });
  return [
    () => teams.diceTable(example),
    () => teams.selectionTable(example),
    () => teams.sumsChart(example, [1, 4]),
    () => teams.teamsChart(ten),
    () => ({ ...teams.diceTable(trap), name: "team-dice/mean-trap-dice" }),
    () => ({ ...teams.selectionTable(trap), name: "team-dice/mean-trap" }),
    () => teams.facesChart(mine),
    () => teams.headToHeadHeatmap(mine),
    ...mine.length % 2 === 0 ? [() => teams.bestTable(mine, bestTeams(mine, { top: 3 }))] : [],
    () =>
      teams.cycleChart([{ title: "Efron's dice", dice: efron }, {
        title: "Miwin's dice",
        dice: miwin,
      }]),
    () =>
      teams.cycleChart([
        { title: "Grime's dice, one of each", dice: grime },
        { title: "Grime's dice, two of each", dice: grime, copies: 2 },
      ]),
    () =>
      teams.draftChart({
        "Contest example": example,
        "Efron": efron,
        "Ten dice": ten,
        ...canDraft(mine) && { "Your dice": mine },
      }),
    () => teams.facesChart(forty, bestOfForty.teams[0]!.dice),
    () => ({ ...teams.bestTable(forty, bestOfForty), name: "team-dice/best-of-forty" }),
  ];
}
