import type { Table } from "../../formats/table.ts";
import { listCards, type SutdaCard } from "../../sutda/cards.ts";
import { fullName } from "../../sutda/hands.ts";
import { sutdaOdds } from "../../sutda/odds.ts";
import {
  byOpponents,
  outcomeRows,
  type RankRow,
  RIVAL_HANDS,
  type RivalRow,
  rivalRows,
  weakestFavourite,
} from "../../sutda/rows.ts";
import type { SutdaOptions } from "../../sutda/rules.ts";

type Hand = string | readonly SutdaCard[];

/** The chances of one hand. */
export function handTable(hand: Hand, options: SutdaOptions = {}): Table {
  const odds = sutdaOdds(hand, options);
  const { opponents = 1, rules = "simple" } = options;
  const note = odds.averaged ? ", averaged over the cards that a bare month can stand for" : "";
  return {
    name: `sutda/one-hand-${rules}`,
    title: `${listCards("a hand", hand).join(" ")} is ${odds.names.map(fullName).join(" or ")}; ` +
      `${opponents} ${opponents === 1 ? "opponent" : "opponents"}, ${rules} rules${note}`,
    rows: outcomeRows(odds, rules),
    exact: ["chance"],
  };
}

/** What one opponent can hold against a hand, under the simple rules. */
export function rivalsTable(hand: Hand): Table<RivalRow> {
  const rows = rivalRows(hand);
  const title = `The ${RIVAL_HANDS} hands an opponent can hold when you have ${
    listCards("a hand", hand).join(" and ")
  }`;
  return { name: "sutda/opponent-hands", title, rows };
}

/** The weakest hand that wins more than half its deals, at each size of table, under full rules. */
export function favouritesTable(
  options: SutdaOptions = {},
): Table<{ opponents: number } & Omit<RankRow, "dealt">> {
  return {
    name: "sutda/weakest-favourite",
    title: "The weakest hand that wins more than half the time",
    rows: byOpponents({ ...options, rules: "full" }, (table) => {
      const { dealt: _, ...row } = weakestFavourite(table);
      return [row];
    }),
  };
}
