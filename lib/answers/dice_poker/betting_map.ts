import { checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { onceEach } from "../../common/lists.ts";
import { bestOpenAction } from "../../engines/betting/open.ts";
import type { Action, Bet, BettingRules, Decision } from "../../engines/betting/tree.ts";
import { buildTree, isBet, resolveBetting } from "../../engines/betting/tree.ts";
import { isInTurn } from "../../engines/reroll/game.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { sentences } from "../answer.ts";
import { moveLabel, moveScale } from "../betting/actions.ts";
import { bettingWords, plainBetting } from "../betting/plans.ts";
import { WORDS as BETTING_WORDS } from "../betting/words.ts";
import type { Chart } from "../charts/chart.ts";
import { decidedBy } from "../columns.ts";
import { variantName, variantTitle } from "../names.ts";
import { dealPanel, hoverGrid, payoffLine, SMALL } from "../reroll/deal_panel.ts";
import { type AnyStrategy, checkStrategy, dealGrid } from "../reroll/every_deal.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";

/** A's opening action, and B's answer to the largest bet if A makes it. */
type BettingDeal = { payoff: Fraction; opening: Action; answer: Action };

/** When to bet, call or fold after the opening rolls. B is shown answering the largest bet. */
export function bettingMap(
  strategy: AnyStrategy,
  options: Omit<BettingRules, "rounds"> = {},
): Chart {
  const subject = checkStrategy(strategy);
  checkOptions(options, ["bets", "cap"]);
  if (isInTurn(subject.order)) {
    throw new InputError(
      `betting needs the opening rolls in the open, found the order ${subject.order}`,
    );
  }
  const { rules, decisions: [root] } = buildTree(resolveBetting(options));
  const dealAt = onceEach(String, (payoff: Fraction): BettingDeal => ({
    payoff,
    opening: bestOpenAction(root!, payoff).action,
    answer: bestOpenAction(root!.children.at(-1) as Decision, payoff).action,
  }));
  const grid = dealGrid(strategy, (a, b) => dealAt(strategy.at(a, b)));
  const { hands, deals } = grid;
  const bet = BETTING_WORDS[`size:${root!.actions.findLast(isBet) as Bet}`]();
  const decisions = (["opening", "answer"] as const).map((key) => {
    const facesBet = key === "answer";
    const nameOf = onceEach(String, (action: Action) => moveLabel({ action, facesBet }));
    return {
      title: facesBet ? `B answers a bet of ${bet}` : "A opens",
      moves: [...new Set(deals.map((deal) => deal[key]))].map((action) => ({ action, facesBet })),
      labelOf: (deal: BettingDeal) => nameOf(deal[key]),
    };
  });
  const changes = (): string[] => [...subject.changes, ...bettingWords(rules)];
  return {
    name: variantName(`${subject.folder}/betting`, changes),
    about: sentences(subject.about, GENERAL_WORDS.aboutBetting(), plainBetting(rules)),
    title: variantTitle("When to bet, call or fold", subject.mentions),
    subtitle:
      "After the opening rolls and before the rerolls. Where actions are worth the same, the quieter is shown.",
    rows: deals,
    ...decidedBy("opening"),
    color: moveScale(decisions.flatMap(({ moves }) => moves)),
    panels: decisions.map(({ title, labelOf }, i) =>
      dealPanel(hands, deals.map(labelOf), { size: SMALL, title, yAxis: i === 0 })
    ),
    hover: () =>
      decisions.map(({ title, labelOf }) =>
        hoverGrid(grid, (deal) => `${title}: ${labelOf(deal)}`, payoffLine(subject, false))
      ),
  };
}
