/** How each hand bets at one decision. */
import { groupBy } from "../../common/lists.ts";
import type { BettingRow } from "../../engines/betting/advice.ts";
import type { BettingPlan } from "../../engines/betting/solve.ts";
import { KOREAN } from "../../engines/betting/tree.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { CARD_NAMES } from "../../games/sutda/cards.ts";
import { afterText, describePlan, planName } from "../betting/plans.ts";
import type { Chart } from "../charts/chart.ts";
import { bandAxis, heatmapMarks, MARGINS, panelTitle, sharePanel } from "../charts/marks.ts";
import { actionScale, frequencyScale } from "../charts/theme.ts";
import { KINDS } from "./heatmaps.ts";

/** A panel for each action, with a square for every two cards. */
export function actionHeatmaps(plan: BettingPlan, rows: BettingRow[]): Chart<BettingRow> {
  const { history } = rows[0]!;
  const color = frequencyScale("Chance of the action");
  return {
    name: planName(plan, "actions", [history]),
    title: `How each hand plays ${afterText(history)} (${describePlan(plan)})`,
    subtitle: `Colours only; the CSV has the numbers. ${KINDS}`,
    rows,
    amounts: ["value"],
    color,
    columns: 2,
    panels: [...groupBy(rows, ({ action }) => action)].map(([action, own]) => {
      const squares = own.flatMap(({ cards, chance: value }) => {
        const [x = "", y = ""] = cards.split(" ");
        return [{ x, y, value }, { x: y, y: x, value }];
      });
      return {
        ...MARGINS,
        width: 430,
        height: 450,
        marginTop: 30,
        marginLeft: 36,
        marginRight: 14,
        marginBottom: 34,
        x: bandAxis(null, CARD_NAMES, { tickRotate: -90 }),
        y: bandAxis(null, CARD_NAMES.toReversed()),
        marks: [heatmapMarks(squares, color, undefined), panelTitle(`${KOREAN[action]} ${action}`)],
      };
    }),
  };
}

export type ActionRow = { hand: string; action: string; chance: Fraction };

/** A bar for each named hand, divided among the actions. */
export function actionChart(
  plan: BettingPlan,
  history: string,
  rows: ActionRow[],
): Chart<ActionRow> {
  const color = actionScale([...new Set(rows.map(({ action }) => action))]);
  const shares = rows.map(({ hand, action, chance }) => ({
    bar: hand,
    part: action,
    value: chance,
  }));
  return {
    name: planName(plan, "actions-by-hand", [history]),
    title: `What to do ${afterText(history)} (${describePlan(plan)})`,
    subtitle: "In percent, averaged over the cards that make each hand.",
    rows,
    color,
    panels: [sharePanel(shares, color, { x: "Chance of each action", y: "Your hand" })],
  };
}
