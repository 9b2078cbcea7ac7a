/** A solved table, in words and rows. */
import { firstOf, groupBy } from "../../common/lists.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { checkGame, type RerollGame, seatName } from "../../engines/reroll/game.ts";
import { Match } from "../../engines/reroll/match.ts";
import type { GameOpenings, GameStrategy, GameTable } from "../../engines/reroll/table.ts";
import { openingsOf } from "../../engines/reroll/table.ts";
import { asChance, chanceOf, type Fraction, sumFractions } from "../../exact/fraction.ts";
import { sum } from "../../exact/integers.ts";
import { checkResult } from "../arguments.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { diceCell } from "../dice_names.ts";
import { ROWS_SHOWN, type Table, type TableStart } from "../table.ts";
import { labels, type Subject, subjectOf } from "./subject.ts";

/** A table or a strategy of any game, however its rules are written. */
export type AnyTable = GameTable<unknown, object>;
export type AnyStrategy = GameStrategy<unknown, object>;

/** `hand` is as it is shown, which a table also takes as a hand. */
export type HandRow = { hand: Face[]; category: string; rolls: number };

/** Every hand, weakest first, with the number of single rolls that give it. */
function handRows(
  { hands, categories, rolls }: GameOpenings<unknown>,
  dieNames?: readonly string[],
): HandRow[] {
  return hands.map((hand, i) => (
    { hand: diceCell(hand, dieNames), category: categories[i]!, rolls: rolls[i]! }
  ));
}

/** A's hands and B's. */
export type BothHands = readonly [HandRow[], HandRow[]];

function bothHands(table: AnyTable): BothHands {
  const { dieNames } = subjectOf(table);
  return [handRows(table, dieNames(0)), handRows(table.second ?? table, dieNames(1))];
}

/** Whether every deal of `other` is one of `table` too. */
export function hasHandsOf(table: AnyTable, other: AnyTable): boolean {
  const keyOf = ({ hand }: HandRow): string => `${hand.toSorted()}`;
  const own = bothHands(table).map((hands) => new Set(hands.map(keyOf)));
  return bothHands(other).every((hands, seat) => hands.every((row) => own[seat]!.has(keyOf(row))));
}

/** A's best keep in a deal, as it is shown. */
export function keepCell(strategy: AnyStrategy, a: Face[], b: Face[]): Face[] {
  return diceCell(strategy.keep(a, b), strategy.keepDice?.(a, b));
}

/** Refuses anything but a strategy, such as the plain table that is easily mistaken for one. */
export function checkStrategy(strategy: AnyStrategy): Subject {
  checkResult("dicePokerStrategy or gameStrategy", strategy, typeof strategy?.keep === "function");
  return subjectOf(strategy);
}

/** The categories from the top down, with how often one roll gives each. */
export function categoryTable(game: RerollGame<unknown>): Table {
  const checked = checkGame(game);
  return categoriesOf(new Match(checked), subjectOf({ rules: checked.rules }));
}

export function categoriesOf(match: Match, subject: Subject): Table {
  const rows = match.game.kits.flatMap(({ cup }, seat) => {
    const all = handRows(openingsOf(match.lattice(seat)), subject.dieNames(seat));
    const player = match.rules.seats && { player: seatName(seat) };
    return [...groupBy(all.reverse(), ({ category }) => category)].map(([category, hands]) => {
      const rolls = sum(hands.map(({ rolls }) => rolls));
      const chance = chanceOf(rolls, cup.outcomes);
      return { ...player, category, bestHand: hands[0]!.hand, hands: hands.length, rolls, chance };
    });
  });
  const title = "The hands from the top down, and how often one roll gives them";
  const heading = labels(subject, "categories", title);
  return { ...heading, rows, ...decidedBy("chance"), shown: ROWS_SHOWN * match.game.kits.length };
}

type DealRow<F = Face> = { a: F[]; b: F[] };

/** A row for every deal, A's hand changing slowest. */
export function* dealRows<T, F extends Face = Face>(
  table: AnyTable,
  more: (a: F[], b: F[]) => T,
): Generator<DealRow<F> & T> {
  // A table reads a frozen hand only once. The rows keep hands that their reader may sort.
  const [mine, theirs] = bothHands(table).map((rows) =>
    rows.map(({ hand }) => ({ hand: hand as F[], frozen: Object.freeze([...hand]) as F[] }))
  );
  for (const a of mine!) {
    for (const b of theirs!) yield { a: a.hand, b: b.hand, ...more(a.frozen, b.frozen) };
  }
}

/** A rectangle of deals: a row for each, and the hands along either side. */
export interface DealGrid<T> {
  subject: Subject;
  hands: BothHands;
  deals: (DealRow & T)[];
}

export function dealGrid<T>(strategy: AnyStrategy, more: (a: Face[], b: Face[]) => T): DealGrid<T> {
  const subject = checkStrategy(strategy);
  return { subject, hands: bothHands(strategy), deals: [...dealRows(strategy, more)] };
}

/** A's payoff by opening category, weighted by how likely each deal is. */
export function matchupRows(table: AnyTable): { a: string; b: string; payoff: Fraction }[] {
  const [rows, columns] = bothHands(table).map((hands) => groupBy(hands, (row) => row.category));
  const mean = (hands: HandRow[], valueOf: (hand: Face[]) => Fraction): Fraction =>
    sumFractions(hands.map(({ hand, rolls }) => valueOf(hand).times(rolls)))
      .dividedBy(sum(hands.map(({ rolls }) => rolls)));
  return [...rows!].flatMap(([a, mine]) =>
    [...columns!].map(([b, theirs]) => ({
      a,
      b,
      payoff: asChance(mean(mine, (x) => mean(theirs, (y) => table.at(x, y)))),
    }))
  );
}

/** The first `most` deals, with A's best keep if `table` is a strategy. */
export function everyDealTable(
  table: AnyTable | AnyStrategy,
  most: number = ROWS_SHOWN,
): TableStart {
  const deals = dealRows(table, (a, b) => (
    { payoff: table.at(a, b), ..."keep" in table && { keep: keepCell(table, a, b) } }
  ));
  return {
    ...labels(subjectOf(table), "deals", "A's payoff in every deal"),
    subtitle: `Before the first roll it is ${cellText(table.overall())}.`,
    ...decidedBy("payoff"),
    rows: firstOf(deals, most),
    total: table.hands.length * (table.second ?? table).hands.length,
    exact: ["payoff"],
    shown: 5,
  };
}
