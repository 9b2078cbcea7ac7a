/** The table by which a deck shows itself. */
import { counted } from "../../common/text.ts";
import { Deck } from "../../dice/deck.ts";
import { chanceOf } from "../../exact/fraction.ts";
import { decidedBy } from "../columns.ts";
import type { Table } from "../table.ts";
import { resultText } from "./roll.ts";

/** Enough for a whole pack, with jokers. */
const CARDS_SHOWN = 54;

export function deckTable(deck: Deck<unknown>): Table {
  const { cards, copies } = Deck.stockOf(deck);
  const rows = cards.flatMap((card, i) => {
    const shown = typeof card === "number" ? card : resultText(card);
    return copies[i]
      ? [{ card: shown, copies: copies[i], chance: chanceOf(copies[i], deck.size) }]
      : [];
  });
  return {
    name: "rolls/deck",
    title: `A deck of ${counted(deck.size, "card")}`,
    subtitle: "The chance is that of being the next one drawn.",
    rows,
    ...decidedBy("chance", { card: "text", copies: "count" }),
    shown: CARDS_SHOWN,
  };
}
