/** What the rule of thumb gives away, which is what skill is worth. */
import * as Plot from "@observablehq/plot";
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { type OnProgress, type ProgressOptions, stepOf } from "../../common/progress.ts";
import { TIE_RULES } from "../../engines/reroll/game.ts";
import type { GameStrategy, GameTable } from "../../engines/reroll/table.ts";
import { Fraction } from "../../exact/fraction.ts";
import { pokerGame } from "../../games/dice_poker/game.ts";
import { ruleOfThumbKeep } from "../../games/dice_poker/rule_of_thumb.ts";
import {
  type DicePokerRules,
  type HouseRules,
  resolveRules,
  STRAIGHT_RULES,
} from "../../games/dice_poker/rules.ts";
import { dicePokerRuleOfThumb, dicePokerTable } from "../../games/dice_poker/solvers.ts";
import { checkShown } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { bandAxis, percentAxis, rowFrame } from "../charts/marks.ts";
import { playerScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { checkStrategy, dealRows } from "../reroll/every_deal.ts";
import { aboutHouseRules, isDicePoker, labels, subjectOf } from "../reroll/subject.ts";
import type { Table } from "../table.ts";
import { describeRules, readRuleOptions } from "./rules.ts";

/** One rule changed at a time. */
const VARIANTS: DicePokerRules[] = [
  {},
  ...[2, 3].map((rerolls) => ({ rerolls })),
  ...[4, 8].map((sides) => ({ sides })),
  ...TIE_RULES.slice(1).map((ties) => ({ ties })),
  ...STRAIGHT_RULES.slice(1).map((straight) => ({ straight })),
  { kickers: false },
];

type SkillRow =
  & { rules: string; player: "A" | "B" }
  & Record<"bestPlay" | "ruleOfThumb" | "cost", Fraction>;

/** Each player's own payoff with best play, and with the rule of thumb against best play. */
export function skillRows(variants: readonly DicePokerRules[], onProgress: OnProgress): SkillRow[] {
  return variants.flatMap((variant, i) => {
    const best = dicePokerTable(variant).overall();
    const rules = describeRules(resolveRules(variant));
    return (["A", "B"] as const).map((player, j) => {
      const own = (payoff: Fraction): Fraction =>
        player === "A" ? payoff : new Fraction(1).minus(payoff);
      const options = { onProgress: stepOf(onProgress, 2 * i + j, 2 * variants.length) };
      const ruleOfThumb = own(dicePokerRuleOfThumb(player, variant, options).overall());
      const bestPlay = own(best);
      return { rules, player, bestPlay, ruleOfThumb, cost: bestPlay.minus(ruleOfThumb) };
    });
  });
}

/** What "keep every matched die, and straights" costs each player. */
export function ruleOfThumbTable(houseRules: DicePokerRules = {}): Table {
  const subject = subjectOf({ rules: resolveRules(houseRules) });
  const title =
    `Each player's ${subject.payoff} before the first roll, against an opponent who plays best`;
  return {
    ...labels(subject, "rule-of-thumb", title),
    rows: skillRows([houseRules], () => {}).map(({ rules: _, ...row }) => row),
    ...decidedBy("cost"),
    exact: ["cost"],
  };
}

/** What it gives away as each rule changes from those given. */
export function skillChart(options: DicePokerRules & ProgressOptions = {}): Chart<SkillRow> {
  const { given, rules, onProgress } = readRuleOptions(options);
  const variants = VARIANTS.map((change) => resolveRules({ ...given, ...change }));
  const distinct = new Map(variants.map((variant) => [describeRules(variant), variant]));
  const rows = skillRows([...distinct.values()], onProgress);
  const place = { fy: "rules", y: "player", x: "cost" };
  const text = ({ cost }: SkillRow): string => cost.toPercent(1);
  return {
    ...labels(subjectOf({ rules }), "skill", "What thinking is worth, rule by rule"),
    about: aboutHouseRules(),
    subtitle:
      "The payoff lost by keeping every matched die, and straights, against an opponent who plays best.",
    rows,
    ...decidedBy("cost"),
    color: playerScale(),
    panels: [{
      ...rowFrame(rows.map(({ rules }) => rules), 21),
      marginRight: 50,
      fy: { domain: [...distinct.keys()], label: "Rules", axis: "left", padding: 0.2 },
      y: bandAxis(null, ["A", "B"], { axis: null }),
      x: percentAxis("Payoff lost"),
      marks: [
        Plot.barX(rows, { ...place, fill: "player" }),
        Plot.text(rows, { ...place, text, textAnchor: "start", dx: 5 }),
      ],
    }],
  };
}

type PokerStrategy = GameStrategy<number, HouseRules>;

type MistakeRow =
  & Record<"a" | "b" | "ruleKeeps" | "bestKeep", number[]>
  & Record<"rulePayoff" | "bestPayoff" | "cost", Fraction>;

/** The deals in which A's rule of thumb gives something away, costliest first. */
export function mistakeRows(
  best: PokerStrategy,
  thumb: GameTable<number, HouseRules>,
): MistakeRow[] {
  const deals = dealRows(best, (a: number[], b: number[]) => {
    const rulePayoff = thumb.at(a, b);
    const bestPayoff = best.at(a, b);
    const ruleKeeps = ruleOfThumbKeep(a, best.rules);
    const cost = bestPayoff.minus(rulePayoff);
    return { ruleKeeps, rulePayoff, bestKeep: best.keep(a, b), bestPayoff, cost };
  });
  return [...deals].filter(({ cost }) => cost.numerator > 0n).sort((x, y) =>
    y.cost.compare(x.cost)
  );
}

/** The same as a table, in which each pair of categories gives its worst deal. */
export function mistakesTable(strategy: PokerStrategy, shown: number = 10): Table {
  const subject = checkStrategy(strategy);
  const { rules } = strategy;
  if (!isDicePoker(rules)) throw new InputError("the rule of thumb is for dicePokerStrategy");
  checkShown(shown);
  const mistakes = mistakeRows(strategy, dicePokerRuleOfThumb("A", rules));
  const { category } = pokerGame(rules);
  const byKind = groupBy(mistakes, ({ a, b }) => `${category!(a)}, ${category!(b)}`);
  const title = "Where the rule of thumb costs A most: the worst deal of each kind";
  return {
    ...labels(subject, "rule-of-thumb-mistakes", title),
    rows: [...byKind.values()].map(([worst]) => worst!),
    ...decidedBy("cost"),
    shown,
  };
}
