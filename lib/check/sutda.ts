/** Baekjoon 14717. */
import { handAnswer } from "../answers/sutda/hand.ts";
import { rivalsTable } from "../answers/sutda/ranks.ts";
import { combinations } from "../common/lists.ts";
import { Fraction } from "../exact/fraction.ts";
import { range } from "../exact/integers.ts";
import { sutdaOdds } from "../games/sutda/odds.ts";
import { printingSlips, tidyLines } from "./decimals.ts";
import type { Problem, Slip } from "./problem.ts";

type Months = readonly number[];

const DIGITS = 3;
const MONTHS = range(1, 10);

/** A learner's own way to count, with any of these parts wrong. */
interface Counting {
  rank?(hand: Months): number;
  /** What a tie is worth, in halves of a win. */
  tie?: number;
  keepsOwnCards?: boolean;
}

function usualRank([x, y]: Months): number {
  return x === y ? 10 + x! : (x! + y!) % 10;
}

function counting({ rank = usualRank, tie = 0, keepsOwnCards }: Counting): Slip<Months> {
  return (mine, output) => {
    const deck = [...MONTHS, ...MONTHS];
    for (const card of keepsOwnCards ? [] : mine) deck.splice(deck.indexOf(card), 1);
    const leads = combinations(deck, 2).map((theirs) => rank(mine) - rank(theirs));
    const wins = leads.filter((lead) => lead > 0).length;
    const ties = leads.filter((lead) => lead === 0).length;
    return output === new Fraction(2 * wins + tie * ties, 2 * leads.length).toFixed(DIGITS);
  };
}

export const SUTDA_PROBLEM: Problem<Months> = {
  judged: "printed",
  chosen: MONTHS.flatMap((x) => MONTHS.map((y) => [x, y])),
  // They are tried from the simplest up.
  simpler: () => [],
  input: (hand) => `${hand.join(" ")}\n`,
  answer: (hand) => sutdaOdds(hand).win.toFixed(DIGITS),
  tidy: tidyLines,
  slips: {
    tiesWin: counting({ tie: 2 }),
    tiesHalf: counting({ tie: 1 }),
    ownCards: counting({ keepsOwnCards: true }),
    noPairs: counting({ rank: ([x, y]) => (x! + y!) % 10 }),
    wholeSum: counting({ rank: ([x, y]) => x === y ? 20 + x! : x! + y! }),
    ...printingSlips((hand: Months) => [sutdaOdds(hand).win], DIGITS),
  },
  explain(hand) {
    const rivals = rivalsTable(hand);
    const [heading, outcomes] = handAnswer(sutdaOdds(hand), hand).report();
    return [heading!, outcomes!, rivals.title, rivals];
  },
};
