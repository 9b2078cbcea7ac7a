/** The answers about a whole card: its best total, and how games go. */
import { printable } from "../../common/text.ts";
import type { ScorecardPlay } from "../../engines/scorecard/play.ts";
import type { SolvedScorecard } from "../../engines/scorecard/solve.ts";
import { type Bounds, middleOf, outward } from "../../exact/bounds.ts";
import { Fraction } from "../../exact/fraction.ts";
import { type Answer, sentences } from "../answer.ts";
import { checkResult } from "../arguments.ts";
import { roughText } from "../bounds.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { shownPart, type Table } from "../table.ts";
import { aimStyle, aimWords, cardFileName, describeCard, worthKey } from "./subject.ts";
import { WORDS } from "./words.ts";

const AMOUNTS = { mean: "amount", lower: "amount", upper: "amount" } as const;

export function cardAnswer(solved: SolvedScorecard<unknown>): Answer {
  const { lower, upper, states } = solved;
  const verdict = WORDS.bestTotal({ aim: aimWords(solved) });
  const assumed = describeCard(solved);
  return {
    table: () => ({
      name: cardFileName(solved, solved.aim === "mean" ? "best-total" : "best-chance"),
      title: solved.aim === "mean"
        ? "The mean final total with best play"
        : "The chance with best play",
      subtitle: sentences(`${assumed}.`, verdict),
      rows: [{ [worthKey(solved)]: middleOf(solved), lower, upper, states }],
      ...aimStyle(solved),
      omitted: ["lower", "upper"],
    }),
    report: () => [assumed, verdict],
  };
}

type BoxRow = { box: string; zero: Fraction | "" } & Record<keyof typeof AMOUNTS, Fraction>;

/** The open boxes, and then the bonus and the extra, so that the means add up to all to come. */
function boxRows({ boxes, bonus, extra, rules }: ScorecardPlay): BoxRow[] {
  const rowOf = (box: string, mean: Bounds, zero: Fraction | ""): BoxRow => (
    { box, mean: middleOf(mean), zero, ...mean }
  );
  const rows = boxes.map(({ box, mean, zero }) => rowOf(printable(box), mean, middleOf(zero)));
  if (bonus) {
    const { points } = rules.bonus!;
    const mean = outward({ lower: bonus.lower.times(points), upper: bonus.upper.times(points) });
    rows.push(rowOf(WORDS.bonus(), mean, new Fraction(1).minus(middleOf(bonus))));
  }
  return extra ? [...rows, rowOf(WORDS.extra(), extra, "")] : rows;
}

export function playAnswer(play: ScorecardPlay): Answer<BoxRow> & { verdict: string } {
  checkResult("solveScorecard(card).play", play, Array.isArray(play?.boxes) && "habit" in play);
  const isBest = play.habit === "best";
  const verdict = isBest
    ? WORDS.bestTotal({ aim: aimWords(play) })
    : WORDS.greedyTotal({ mean: roughText(play, 2) });
  const bonus = play.bonus && WORDS.bonusChance({ chance: cellText(middleOf(play.bonus)) });
  const assumed = describeCard(play);
  const table = (): Table<BoxRow> => ({
    name: cardFileName(play, isBest ? "boxes" : "boxes-greedy"),
    title: `What each box scores with ${play.habit} play`,
    subtitle: sentences(`${assumed}.`, verdict, bonus),
    rows: boxRows(play),
    ...decidedBy("mean", { ...AMOUNTS, zero: "chance" }),
    omitted: ["lower", "upper"],
  });
  const rerolls = play.rerolls.map((row) => ({ ...row, chance: middleOf(row.chance) }));
  return {
    verdict,
    table,
    report: () => [
      assumed,
      sentences(verdict, bonus),
      shownPart(table()),
      ...rerolls.length > 0 ? [{ rows: rerolls }] : [],
    ],
  };
}
