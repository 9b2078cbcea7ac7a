import { checkOptions } from "../../common/checks.ts";
import { bestOpenAction } from "../../engines/betting/open.ts";
import type { Action, BettingRules, Decision } from "../../engines/betting/tree.ts";
import { buildTree, isBet, resolveBetting } from "../../engines/betting/tree.ts";
import { isInTurn } from "../../engines/reroll/game.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { bettingWords } from "../betting/plans.ts";
import type { Chart } from "../charts/chart.ts";
import { actionScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { WORDS } from "../english.ts";
import { MISUSE } from "../errors.ts";
import { variantName, variantTitle } from "../names.ts";
import { dealPanel, hoverGrid, payoffLine, SMALL } from "../reroll/deal_panel.ts";
import { type AnyStrategy, checkStrategy, dealGrid } from "../reroll/every_deal.ts";

/** A's opening action, and B's answer to the largest bet if A makes it. */
type BettingDeal = { payoff: Fraction; opening: Action; answer: Action };

/** When to bet, call or fold after the opening rolls. B is shown answering the largest bet. */
export function bettingMap(
  strategy: AnyStrategy,
  options: Omit<BettingRules, "rounds"> = {},
): Chart {
  const subject = checkStrategy(strategy);
  checkOptions(options, ["bets", "cap"]);
  if (isInTurn(subject.order)) throw MISUSE.hiddenRolls(subject);
  const { rules, decisions: [root] } = buildTree(resolveBetting(options));
  const known = new Map<string, BettingDeal>();
  const grid = dealGrid(strategy, (a, b) => {
    const payoff = strategy.at(a, b);
    if (!known.has(`${payoff}`)) {
      const opening = bestOpenAction(root!, payoff).action;
      const answer = bestOpenAction(root!.children.at(-1) as Decision, payoff).action;
      known.set(`${payoff}`, { payoff, opening, answer });
    }
    return known.get(`${payoff}`)!;
  });
  const { hands, deals } = grid;
  const bet = root!.actions.findLast(isBet);
  const panels = [["opening", WORDS.aOpens()], ["answer", WORDS.bAnswers({ bet })]] as const;
  const actions = panels.flatMap(([key]) => deals.map((deal) => deal[key]));
  const changes = (): string[] => [...subject.changes, ...bettingWords(rules)];
  return {
    name: variantName(`${subject.folder}/betting`, changes),
    title: variantTitle(WORDS.bettingMapTitle(), [...subject.mentions, ...bettingWords(rules)]),
    subtitle: WORDS.bettingMapNote(),
    rows: deals,
    ...decidedBy("opening"),
    color: actionScale([...new Set(actions)]),
    panels: panels.map(([key, title], i) =>
      dealPanel(hands, deals.map((deal) => deal[key]), { size: SMALL, title, yAxis: i === 0 })
    ),
    hover: () =>
      panels.map(([key, title]) =>
        hoverGrid(grid, (deal) => `${title}: ${deal[key]}`, payoffLine(subject, false))
      ),
  };
}
