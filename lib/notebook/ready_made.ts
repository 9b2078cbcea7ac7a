/** The charts and tables that a cell may call, by subject. Each solves and draws in one call. */
import { bettingMap } from "../answers/dice_poker/betting_map.ts";
import {
  fairnessByRerolls,
  fairnessBySides,
  firstMoveTable,
  pokerCategoryTable,
  seatingChart,
} from "../answers/dice_poker/fairness.ts";
import { mistakesTable, ruleOfThumbTable, skillChart } from "../answers/dice_poker/skill.ts";
import { MISUSE } from "../answers/errors.ts";
import {
  categoryHeatmap,
  keepsChart,
  rerollChart,
  rerollsByCategory,
  scoresChart,
  seatsChart,
} from "../answers/reroll/charts.ts";
import {
  keepChangeMap,
  mixMap,
  rerollMap,
  winHeatmap,
  winHeatmaps,
} from "../answers/reroll/deal_maps.ts";
import { categoryTable } from "../answers/reroll/every_deal.ts";
import { keepsTable } from "../answers/reroll/position.ts";
import { atLeastChart } from "../answers/rolls/at_least.ts";
import { distributionChart } from "../answers/rolls/distribution.ts";
import { chanceHeatmap } from "../answers/rolls/heatmap.ts";
import { boxesChart, cardRerollChart, optionsChart } from "../answers/scorecard/charts.ts";
import { openingsChart } from "../answers/scorecard/openings.ts";
import { moveHeatmap, valueHeatmap } from "../answers/states/maps.ts";
import {
  cardEffectChart,
  frequencyChart,
  handChart,
  rankChart,
  specialHandsChart,
} from "../answers/sutda/bars.ts";
import { actionChart, actionHeatmaps } from "../answers/sutda/betting_charts.ts";
import { handTable } from "../answers/sutda/hand.ts";
import { cardHeatmap, oddsChart, opponentsHeatmap } from "../answers/sutda/heatmaps.ts";
import { favouritesTable, rivalsTable } from "../answers/sutda/ranks.ts";
import { shownHeatmap, surprisesTable, thirdCardChart } from "../answers/sutda/three_cards.ts";
import type { Table } from "../answers/table.ts";
import { diceTable } from "../answers/teams/dice.ts";
import { facesChart, headToHeadHeatmap } from "../answers/teams/dice_charts.ts";
import { cycleChart } from "../answers/teams/rings.ts";
import { bestTable, selectionTable } from "../answers/teams/selection.ts";
import { draftChart, sumsChart, teamsChart } from "../answers/teams/team_charts.ts";
import { describe } from "../common/phrases.ts";
import { isRecord } from "../exact/values.ts";
import { withReleasedName } from "../output/released_names.ts";

/**
 * The same calls, refusing options past their `count` arguments, which they would otherwise ignore.
 * The index and the list that `Array.map` adds are let through.
 */
function taking<Calls extends Record<string, (...args: never[]) => Table>>(
  count: number,
  calls: Calls,
): Calls {
  const strict = Object.entries(calls).map(([call, make]) => {
    const apply = (_make: unknown, _this: unknown, args: never[]): Table => {
      const extra: unknown[] = args.slice(count);
      const mapped = typeof extra.at(-2) === "number" && Array.isArray(extra.at(-1));
      const given = extra.find((value) => value !== undefined);
      const found = isRecord(given) ? Object.keys(given).join(", ") : describe(given);
      if (given !== undefined && found && !mapped) throw MISUSE.extraOptions({ call, found });
      return withReleasedName(make(...args));
    };
    return [call, new Proxy(make, { apply })];
  });
  return Object.fromEntries(strict);
}

// A call that was released without that check takes any number.
const dealCharts = {
  ...taking(1, { keepsChart, winHeatmap, winHeatmaps, categoryHeatmap }),
  ...taking(1, { rerollMap, rerollChart, rerollsByCategory }),
  ...taking(2, { keepChangeMap }),
  ...taking(Infinity, { keepsTable }),
};

export const games = {
  ...dealCharts,
  ...taking(1, { categoryTable, mixMap, scoresChart }),
  seatsChart,
};

export const poker = {
  ...dealCharts,
  ...taking(1, { categoryTable: pokerCategoryTable, firstMoveTable, ruleOfThumbTable }),
  ...taking(1, { fairnessByRerolls, fairnessBySides, skillChart }),
  ...taking(2, { seatingChart }),
  mistakesTable,
  bettingMap,
};

export const rolls = {
  ...taking(1, { distributionChart, atLeastChart }),
  chanceHeatmap,
};

export const scorecards = taking(1, {
  optionsChart,
  openingsChart,
  boxesChart,
  rerollChart: cardRerollChart,
});

export const wholeGames = taking(2, { valueHeatmap, moveHeatmap });

export const sutda = {
  ...taking(1, { cardHeatmap, rankChart, cardEffectChart, opponentsHeatmap }),
  ...taking(1, { frequencyChart, favouritesTable, oddsChart }),
  ...taking(2, { handTable, handChart, specialHandsChart, actionHeatmaps, actionChart }),
  ...taking(Infinity, { rivalsTable }),
  thirdCardChart,
  shownHeatmap,
  surprisesTable,
};

export const teams = {
  ...taking(1, { diceTable, headToHeadHeatmap, cycleChart }),
  ...taking(1, { selectionTable, teamsChart, draftChart }),
  ...taking(2, { facesChart, sumsChart, bestTable }),
};

export declare namespace teams {
  export type Ring = Parameters<typeof cycleChart>[0][number];
}
