import type { Action } from "../../engines/betting/tree.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { percent } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { actionScale } from "../charts/theme.ts";
import { dealPanel, hoverGrid, SMALL } from "../reroll/deal_maps.ts";
import type { DealGrid } from "../reroll/every_deal.ts";
import { labels } from "../reroll/subject.ts";

/** A's opening action, and B's answer to `bet` if A makes it. */
export type BettingDeal = { payoff: Fraction; opening: Action; answer: Action };

export function bettingMap(grid: DealGrid<BettingDeal>, bet: Action, words: string[]): Chart {
  const { subject, hands, deals } = grid;
  const changes = [...subject.changes, ...words];
  const panels = [["opening", "A opens"], ["answer", `B answers a bet of ${bet}`]] as const;
  const actions = new Set([
    ...deals.map(({ opening }) => opening),
    ...deals.map(({ answer }) => answer),
  ]);
  return {
    ...labels(
      { ...subject, changes, mentions: [...subject.mentions, ...words] },
      "betting",
      "When to bet, call or fold",
    ),
    subtitle:
      "After the opening rolls and before the rerolls. Where actions are worth the same, the quieter is shown.",
    rows: deals,
    color: actionScale([...actions]),
    panels: panels.map(([key, title], i) =>
      dealPanel(hands, deals.map((deal) => deal[key]), { size: SMALL, title, yAxis: i === 0 })
    ),
    hover: () =>
      panels.map(([key, title]) =>
        hoverGrid(
          grid,
          (deal) => `${title}: ${deal[key]}`,
          ({ payoff }) => `A's ${subject.payoff}: ${percent(payoff, 0)}`,
        )
      ),
  };
}
