/** Charts with a point for every deal. */
import { InputError } from "../../common/input_error.ts";
import { onceEach } from "../../common/lists.ts";
import { withCommas } from "../../common/text.ts";
import { isInTurn, seatName } from "../../engines/reroll/game.ts";
import type { Face } from "../../dice/cup/hand.ts";
import type { GameMix } from "../../engines/reroll/odds.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import { sentences } from "../answer.ts";
import { checkList } from "../arguments.ts";
import { cellText } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { BLUE, chanceScale, RED, YELLOW } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { diceCell } from "../dice_names.ts";
import { variantName } from "../names.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { dealPanel, hoverGrid, LARGE, payoffLine, SMALL } from "./deal_panel.ts";
import {
  type AnyStrategy,
  checkStrategy,
  type DealGrid,
  dealGrid,
  hasHandsOf,
  keepCell,
} from "./every_deal.ts";
import { labels, PAYOFF_MEANS, rulesCompared } from "./subject.ts";
import { WORDS } from "./words.ts";

const PALE = "#eef1f4";

type PlayedDeal = { payoff: Fraction; keep: Face[] };

function playGrid(strategy: AnyStrategy): DealGrid<PlayedDeal> {
  return dealGrid(
    strategy,
    (a, b) => ({ payoff: strategy.at(a, b), keep: keepCell(strategy, a, b) }),
  );
}

function keepLine(): (deal: PlayedDeal) => string {
  return onceEach(
    ({ keep }) => keep.join(" "),
    ({ keep }) => WORDS.keepLine({ dice: cellText(keep) }),
  );
}

/** A's payoff in every deal. Pointing at a deal shows its hands, its chance and A's best keep. */
export function winHeatmap(strategy: AnyStrategy): Chart {
  const grid = playGrid(strategy);
  const { subject, hands, deals } = grid;
  return {
    ...labels(subject, "win-probability", WORDS.aheadTitle()),
    subtitle: sentences(
      WORDS.aheadNote({ count: deals.length }),
      isInTurn(subject.order) && WORDS.playsBlind(),
    ),
    rows: deals.map(({ a, b, payoff }) => ({ a, b, [subject.payoffKey]: payoff })),
    ...decidedBy(subject.payoffKey),
    color: chanceScale(GENERAL_WORDS.payoffOfA(subject)),
    panels: [dealPanel(hands, deals.map(({ payoff }) => payoff.toNumber()), { size: LARGE })],
    hover: () => [hoverGrid(grid, payoffLine(subject, true), keepLine())],
  };
}

/** The heatmaps of several sets of rules, side by side. */
export function winHeatmaps(strategies: readonly AnyStrategy[]): Chart {
  const grids = checkList("the strategies", strategies)
    .map((strategy) => dealGrid(strategy, (a, b) => ({ payoff: strategy.at(a, b) })));
  const sameAxis =
    new Set(grids.map(({ hands }) => `${hands[0].map(({ hand }) => hand)}`)).size === 1;
  const path = `${grids[0]!.subject.folder}/win-probability-by-rules`;
  return {
    name: variantName(path, () => rulesCompared(strategies)),
    about: sentences(grids[0]!.subject.outline, PAYOFF_MEANS),
    title: "How much the first roll decides, rule by rule",
    subtitle:
      "Every deal with best play by both. The paler the picture, the less the opening hands matter.",
    get rows() {
      return grids.flatMap(({ subject, deals }) =>
        deals.map(({ a, b, payoff }) => ({ a, b, rules: subject.description, payoff }))
      );
    },
    ...decidedBy("payoff"),
    color: chanceScale("A's payoff"),
    columns: 2,
    panels: grids.map(({ subject, hands, deals }, i) => {
      const frame = { size: SMALL, title: subject.description, yAxis: i % 2 === 0 || !sameAxis };
      return dealPanel(hands, deals.map(({ payoff }) => payoff.toNumber()), frame);
    }),
    hover: () => grids.map((grid) => hoverGrid(grid, payoffLine(grid.subject, false))),
  };
}

/** How many dice A rerolls in each deal. */
export function rerollMap(strategy: AnyStrategy): Chart {
  const grid = playGrid(strategy);
  const { subject } = grid;
  const countOf = (keep: Face[]): number => subject.dice - keep.length;
  const rows = grid.deals.map(({ a, b, keep }) => ({ a, b, keep, rerolled: countOf(keep) }));
  const label = "Dice A rerolls";
  const countLine = ({ keep }: PlayedDeal): string => `${label}: ${countOf(keep)}`;
  return {
    ...labels(subject, "reroll-map", "How many dice A rerolls in each deal"),
    subtitle: sentences(
      "If only A's own hand mattered, every row would be one colour from end to end.",
      subject.order === "simultaneous" && "A mix is shown by its likeliest keep.",
    ),
    rows,
    ...decidedBy("rerolled"),
    color: { type: "ordinal", scheme: "viridis", domain: range(0, subject.dice), label },
    panels: [dealPanel(grid.hands, rows.map(({ rerolled }) => rerolled), { size: LARGE })],
    hover: () => [hoverGrid(grid, countLine, keepLine(), payoffLine(subject, true))],
  };
}

/** The deals of a simultaneous game in which no single keep is safe. */
export function mixMap(strategy: AnyStrategy): Chart {
  const { order } = checkStrategy(strategy);
  if (!strategy.mix) throw new InputError(`mixMap is for a simultaneous game, found ${order}`);
  const grid = dealGrid(strategy, (a, b) => ({ mix: strategy.mix!(a, b) }));
  const domain = ["one each", "a mix of 2", "a mix of 3", "more"];
  const kindOf = ({ mix }: { mix: GameMix<unknown>[] }): string =>
    domain[Math.min(Math.max(...mix.map(({ length }) => length)), domain.length) - 1]!;
  const mixText = (mix: GameMix<unknown>, exact: boolean): string =>
    mix.map(({ keep, keepDice, chance }) =>
      cellText(diceCell(keep, keepDice)) +
      (mix.length > 1 ? ` (${exact ? chance : chance.toPercent(0)})` : "")
    ).join(" or ");
  const mixLine = (seat: number) => ({ mix }: { mix: GameMix<unknown>[] }): string =>
    `${seatName(seat)} keeps ${mixText(mix[seat]!, false)}`;
  const mixed = grid.deals.filter((deal) => kindOf(deal) !== domain[0]);
  const share = `${withCommas(mixed.length)} of the ${withCommas(grid.deals.length)}`;
  const label = "Best keeps";
  return {
    ...labels(grid.subject, "mixed-keeps", "Where the players must mix their keeps"),
    subtitle: `In ${share} deals, best play picks a keep at random.`,
    rows: mixed.map(({ a, b, mix: [mine, theirs] }) => (
      { a, b, aKeeps: mixText(mine!, true), bKeeps: mixText(theirs!, true) }
    )),
    ...decidedBy("aKeeps"),
    color: { domain, range: [PALE, BLUE, YELLOW, RED], label },
    panels: [dealPanel(grid.hands, grid.deals.map(kindOf), { size: LARGE })],
    hover: () => [hoverGrid(grid, (deal) => `${label}: ${kindOf(deal)}`, mixLine(0), mixLine(1))],
  };
}

type KeepChange = { keepBefore: Face[]; keepAfter: Face[] };

/** The deals in which A's best keep under each of `variants` differs from that under `base`. */
export function keepChangeMap(base: AnyStrategy, variants: readonly AnyStrategy[]): Chart {
  const { folder, description, outline } = checkStrategy(base);
  const grids = checkList("the variants", variants).map((variant) => {
    const subject = checkStrategy(variant);
    if (!hasHandsOf(variant, base)) {
      throw new InputError(
        "a variant must have the same dice as the game that it is compared with",
      );
    }
    const keeps = (a: Face[], b: Face[]): KeepChange => ({
      keepBefore: keepCell(base, a, b),
      keepAfter: keepCell(variant, a, b),
    });
    return { ...dealGrid(base, keeps), subject };
  });
  const differs = ({ keepBefore, keepAfter }: KeepChange): boolean =>
    keepBefore.length !== keepAfter.length ||
    keepBefore.some((face, i) => `${face}` !== `${keepAfter[i]}`);
  const domain = ["stays the same", "changes"];
  const line = (deal: KeepChange): string =>
    differs(deal)
      ? `A's best keep changes from ${cellText(deal.keepBefore)} to ${cellText(deal.keepAfter)}`
      : `A's best keep stays ${cellText(deal.keepBefore)}`;
  const changes = (): string[] => rulesCompared([base, ...variants]);
  return {
    name: variantName(`${folder}/keep-changes`, changes),
    about: outline,
    title: "Where A's best keep changes with the rules",
    subtitle: `Compared with ${description}, whose order of hands both axes follow.`,
    rows: grids.flatMap(({ subject: { description: rules }, deals }) =>
      deals.filter(differs).map(({ a, b, ...keeps }) => ({ a, b, rules, ...keeps }))
    ),
    ...decidedBy("keepAfter"),
    color: { domain, range: [PALE, RED], label: "A's best keep" },
    columns: 2,
    panels: grids.map(({ subject, hands, deals }, i) => {
      const count = deals.filter(differs).length;
      const title = `${subject.description}: ${withCommas(count)} deals`;
      const kinds = deals.map((deal) => domain[Number(differs(deal))]!);
      return dealPanel(hands, kinds, { size: SMALL, title, yAxis: i % 2 === 0 });
    }),
    hover: () =>
      grids.map((grid) =>
        hoverGrid(grid, onceEach((deal) => `${deal.keepBefore}/${deal.keepAfter}`, line))
      ),
  };
}
