/** A solved table, in words and rows. */
import { firstOf, groupBy } from "../../common/lists.ts";
import { checkGame, type Game } from "../../engines/reroll/game.ts";
import type { Face } from "../../engines/reroll/hand.ts";
import { Lattice } from "../../engines/reroll/lattice.ts";
import type { GameStrategy, GameTable } from "../../engines/reroll/table.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { sum } from "../../exact/integers.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { WORDS } from "../english.ts";
import { MISUSE } from "../errors.ts";
import { type Row, ROWS_SHOWN, type Table, type TableStart } from "../table.ts";
import { labels, type Subject, subjectOf } from "./subject.ts";

/** A table or a strategy of any game, however its rules are written. */
export type AnyTable<F extends Face = Face> = GameTable<F, object>;
export type AnyStrategy<F extends Face = Face> = GameStrategy<F, object>;

export type HandRow = { hand: Face[]; category: string; rolls: number };

/** Every hand, weakest first, with the number of single rolls that give it. */
function handRows(
  { hands, categories, rolls }: Pick<AnyTable, "hands" | "categories" | "rolls">,
): HandRow[] {
  return hands.map((hand, i) => ({ hand, category: categories[i]!, rolls: rolls[i]! }));
}

/** Refuses anything but a strategy, such as the plain table that is easily mistaken for one. */
export function checkStrategy(strategy: AnyStrategy): Subject {
  if (typeof strategy?.keep === "function") return subjectOf(strategy);
  throw MISUSE.result({ solvers: "dicePokerStrategy or gameStrategy", found: strategy });
}

/** The categories from the top down, with how often one roll gives each. */
export function categoryTable(game: Game): Table {
  const checked = checkGame(game);
  return categoriesOf(new Lattice(checked), subjectOf({ rules: checked.rules }));
}

export function categoriesOf(lattice: Lattice, subject: Subject): Table {
  const all = handRows({
    hands: lattice.hands(),
    categories: lattice.categories(),
    rolls: lattice.rollCounts(),
  });
  const rows = [...groupBy(all.reverse(), ({ category }) => category)].map(([category, hands]) => {
    const rolls = sum(hands.map(({ rolls }) => rolls));
    const chance = new Fraction(rolls, lattice.game.outcomes);
    return { category, bestHand: hands[0]!.hand, hands: hands.length, rolls, chance };
  });
  const heading = labels(subject, "categories", WORDS.categoriesTitle());
  return { ...heading, rows, ...decidedBy("chance"), shown: ROWS_SHOWN };
}

export type DealRow<F extends Face = Face> = { a: F[]; b: F[] };

/** A row for every deal, A's hand changing slowest. */
export function dealRows<F extends Face, T>(
  { hands }: AnyTable<F>,
  more: (a: F[], b: F[]) => T,
): (DealRow<F> & T)[] {
  return hands.flatMap((a) => hands.map((b) => ({ a, b, ...more(a, b) })));
}

/** A square of deals: a row for each, and the hands along either side. */
export interface DealGrid<T> {
  subject: Subject;
  hands: HandRow[];
  deals: (DealRow & T)[];
}

export function dealGrid<T>(strategy: AnyStrategy, more: (a: Face[], b: Face[]) => T): DealGrid<T> {
  const subject = checkStrategy(strategy);
  return { subject, hands: handRows(strategy), deals: dealRows(strategy, more) };
}

export type MatchupRow = { a: string; b: string; win: Fraction };

/** A's payoff by opening category, weighted by how likely each deal is. */
export function matchupRows(table: AnyTable): MatchupRow[] {
  const groups = [...groupBy(handRows(table), (row) => row.category)];
  const mean = (hands: HandRow[], valueOf: (hand: Face[]) => Fraction): Fraction =>
    sumFractions(hands.map(({ hand, rolls }) => valueOf(hand).times(rolls)))
      .dividedBy(sum(hands.map(({ rolls }) => rolls)));
  return groups.flatMap(([a, mine]) =>
    groups.map(([b, theirs]) => ({
      a,
      b,
      win: mean(mine, (x) => mean(theirs, (y) => table.at(x, y))),
    }))
  );
}

/** The first `most` deals, with A's best keep if `table` is a strategy. */
export function everyDealTable(
  table: AnyTable | AnyStrategy,
  most: number = ROWS_SHOWN,
): TableStart {
  return {
    ...labels(subjectOf(table), "deals", WORDS.dealsTitle()),
    subtitle: WORDS.overallIs({ payoff: cellText(table.overall()) }),
    ...decidedBy("payoff"),
    rows: firstOf(deals(table), most),
    total: table.hands.length ** 2,
    exact: ["payoff"],
    shown: 5,
  };
}

function* deals(table: AnyTable | AnyStrategy): Generator<Row> {
  for (const a of table.hands) {
    for (const b of table.hands) {
      yield { a, b, payoff: table.at(a, b), ..."keep" in table && { keep: table.keep(a, b) } };
    }
  }
}
