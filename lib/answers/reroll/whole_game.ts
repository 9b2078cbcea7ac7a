/** The answers about a whole game, in words and rows. */
import { counted } from "../../common/checks.ts";
import type { GameAlone, ScoreRow } from "../../engines/reroll/alone.ts";
import type { GameFairness } from "../../engines/reroll/fairness.ts";
import { seatName } from "../../engines/reroll/game.ts";
import { cellText, decimalText } from "../cells.ts";
import { variantName } from "../names.ts";
import { ROWS_SHOWN, type Table } from "../table.ts";
import { gameSubject, labels } from "./subject.ts";

export function fairnessTable({ seats, rules }: GameFairness): Table {
  const { name, title } = labels(
    gameSubject(rules),
    "fairness",
    "Each seat's payoff before any roll",
  );
  return {
    name: variantName(name, seats.length > 2 ? [counted(seats.length, "player")] : []),
    title,
    rows: seats.map((payoff, seat) => ({ player: seatName(seat), payoff })),
    exact: ["payoff"],
  };
}

export function aloneSentence({ score, target, chance }: GameAlone): string {
  const mean = score && decimalText(score, true);
  if (!chance) return `Alone, the best mean score is ${mean}.`;
  return `Playing for ${cellText(target!)} or more, the chance to reach it is ${
    cellText(chance, true)
  }.` +
    (mean ? ` The mean score is then ${mean}.` : "");
}

export function aloneTable(alone: GameAlone): Table<ScoreRow> {
  const { name, title } = labels(
    gameSubject(alone.rules),
    "scores",
    "The scores of one player alone",
  );
  return {
    name: variantName(name, alone.target === undefined ? [] : [`for ${alone.target}`]),
    title,
    subtitle: aloneSentence(alone),
    rows: alone.distribution,
    shown: ROWS_SHOWN,
  };
}
