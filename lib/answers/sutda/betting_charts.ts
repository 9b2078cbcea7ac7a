/** How each hand bets at one decision. */
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import type { BettingRow } from "../../engines/betting/advice.ts";
import type { BettingPlan } from "../../engines/betting/solve.ts";
import { buildTree, walk } from "../../engines/betting/tree.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { actionsByHand, settingOf } from "../../games/sutda/betting.ts";
import { CARD_NAMES } from "../../games/sutda/cards.ts";
import { sentences } from "../answer.ts";
import { historyNames, moveLabel, movesAmong, moveScale } from "../betting/actions.ts";
import { habitWords, plainBetting, planName } from "../betting/plans.ts";
import type { Chart } from "../charts/chart.ts";
import { bandAxis, heatmapMarks, MARGINS, panelTitle, sharePanel } from "../charts/marks.ts";
import { frequencyScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { variantTitle } from "../names.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { aboutSutda, tableChanges } from "./setting.ts";
import { WORDS } from "./words.ts";

/** What a chart of the decision after `history` says above its picture. */
function headingOf(plan: BettingPlan, history: string): Pick<Chart, "about" | "title"> {
  const setting = settingOf(plan);
  const { player } = walk(buildTree(plan.betting), history).node;
  const when = history ? WORDS.afterMoves({ moves: historyNames(history) }) : WORDS.firstToAct();
  const title = WORDS[player === 0 ? "whatToDo:first" : "whatToDo:second"]({ when });
  return {
    about: sentences(aboutSutda(setting), GENERAL_WORDS.aboutBetting(), plainBetting(plan.betting)),
    title: variantTitle(title, [...tableChanges(setting), ...habitWords(plan)]),
  };
}

/** The name of each action among `rows`, which are those of one decision. */
function namesIn(rows: readonly BettingRow[]): Map<string, string> {
  const moves = movesAmong([...new Set(rows.map(({ action }) => action))]);
  return new Map(moves.map((move) => [move.action, moveLabel(move)]));
}

/** The chance of each action for every two cards, after some betting. */
export function actionHeatmaps(plan: BettingPlan, after: string = ""): Chart<BettingRow> {
  settingOf(plan);
  const rows = plan.at(after);
  const { history, cards } = rows[0]!;
  if (!cards.includes(" ")) {
    throw new InputError(
      "in the first of two rounds each player has one card; actionChart shows that",
    );
  }
  const color = frequencyScale("Chance of the action");
  return {
    name: planName(plan, "actions", [history]),
    ...headingOf(plan, history),
    subtitle: sentences("Colours only; the CSV has the numbers.", WORDS.kinds()),
    rows,
    ...decidedBy("chance", { value: "amount" }),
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
        marks: [heatmapMarks(squares, color, undefined), panelTitle(namesIn(rows).get(action)!)],
      };
    }),
  };
}

/** The same for each named hand, or for each first card. */
export function actionChart(
  plan: BettingPlan,
  after: string = "",
): Chart<{ hand: string; action: string; chance: Fraction }> {
  const setting = settingOf(plan);
  const byCards = plan.at(after);
  const { history } = byCards[0]!;
  const rows = actionsByHand(byCards, setting);
  const color = moveScale(movesAmong(byCards.map(({ action }) => action)));
  const names = namesIn(byCards);
  const parts = rows.map(({ hand, action, chance }) => (
    { bar: hand, part: names.get(action)!, value: chance }
  ));
  return {
    name: planName(plan, "actions-by-hand", [history]),
    ...headingOf(plan, history),
    subtitle: WORDS.byHand(),
    rows,
    ...decidedBy("chance", { hand: "text" }),
    color,
    panels: [sharePanel(parts, color, { x: WORDS.chanceOfEachAction(), y: WORDS.hand() })],
  };
}
