/** A whole dice game, from the side of the player advised. */
import { sentences } from "../../answers/answer.ts";
import { cellText } from "../../answers/cells.ts";
import type { Chart } from "../../answers/charts/chart.ts";
import { chanceScale } from "../../answers/charts/theme.ts";
import { SCREEN } from "../words.ts";
import { winHeatmap } from "../../answers/reroll/deal_maps.ts";
import { dealPanel, hoverGrid, LARGE } from "../../answers/reroll/deal_panel.ts";
import { dealGrid, type HandRow } from "../../answers/reroll/every_deal.ts";
import { gameName } from "../../answers/reroll/subject.ts";
import { fairnessAnswer } from "../../answers/reroll/whole_game.ts";
import type { Table } from "../../answers/table.ts";
import { lastResult } from "../../common/last_result.ts";
import { nameInWords } from "../../common/phrases.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { type GameStrategy, gameStrategy } from "../../engines/reroll/table.ts";
import { Fraction } from "../../exact/fraction.ts";
import { plotRoom } from "../../output/svg/draw.ts";
import { gameOf, rulesIn, rulesInBrief, scoringOf } from "../dice_game.ts";
import type { MapQuestion } from "../jobs.ts";
import type { Section } from "../messages.ts";
import { withRanking } from "./dice.ts";
import { chartSection, noteSection, type Screen, tableSection } from "./sections.ts";

/** Larger dice have more hands than a screen has pixels. */
const MAX_SIDES = 6;
const ONE = new Fraction(1);

const solved = lastResult<GameStrategy>();

export function* answerMap(
  question: MapQuestion,
  { room, onProgress }: Screen,
): Generator<Section> {
  if (Number(question.sides) > MAX_SIDES) {
    return yield noteSection("map", SCREEN.noMap({ sides: MAX_SIDES }));
  }
  const strategy = solved(rulesIn(question), () => gameStrategy(gameOf(question), { onProgress }));
  const named = (table: Table): Table => ({ ...table, name: withRanking(table.name, question) });

  const seats = [strategy.overall(), ONE.minus(strategy.overall())];
  const fairness = fairnessAnswer({ ...strategy, seats }).table();
  const rows = fairness.rows.map(({ player, payoff }) => (
    { player: player === question.player ? SCREEN.you() : SCREEN.opponent(), payoff: payoff! }
  ));
  yield tableSection("fairness", { ...fairness, title: SCREEN.fairnessTitle(), rows }, {
    headings: { payoff: SCREEN.winsColumn() },
    saved: named(fairness),
  });

  const saved = named(winHeatmap(strategy));
  const hands = strategy.hands.map((hand) => hand.join(" "));
  const chart = { ...saved, ...ownMap(strategy, question, plotRoom(room)) };
  yield chartSection("map", chart, room, { hands });
}

/** The player's own hands run up the side, and the square fills the `width`. */
function ownMap(
  strategy: GameStrategy,
  question: MapQuestion,
  width: number,
): Omit<Chart, "name" | "rows"> {
  const isFirst = question.player === "A";
  const chanceIn = (mine: Face[], theirs: Face[]): Fraction =>
    isFirst ? strategy.at(mine, theirs) : ONE.minus(strategy.at(theirs, mine));
  const grid = dealGrid(strategy, (mine, theirs) => ({ chance: chanceIn(mine, theirs) }));
  const values = grid.deals.map(({ chance }) => chance.toNumber());
  const axes = [SCREEN.yourFirstRoll(), SCREEN.opponentsFirstRoll()] as const;
  const margins = dealPanel(grid.hands, [], { size: LARGE, axes }).width! - LARGE;
  const named = ({ hand, category }: HandRow): string =>
    `${cellText(hand)} (${nameInWords(category)})`;
  const winLine = ({ chance }: { chance: Fraction }): string =>
    SCREEN.youWinLine({ chance: cellText(chance) });
  return {
    about: sentences(scoringOf(question), rulesInBrief(question)),
    title: SCREEN.mapTitle({ game: gameName(strategy.rules) }),
    subtitle: sentences(isFirst ? SCREEN.youPlayFirst() : SCREEN.youPlaySecond(), SCREEN.mapNote()),
    color: chanceScale(SCREEN.yourChance()),
    panels: [dealPanel(grid.hands, values, { size: Math.min(LARGE, width - margins), axes })],
    hover: () => [{
      ...hoverGrid(grid, winLine),
      rows: grid.hands[0].map((row) => SCREEN.youHave({ hand: named(row) })),
      columns: grid.hands[1].map((row) => SCREEN.opponentHas({ hand: named(row) })),
    }],
  };
}
