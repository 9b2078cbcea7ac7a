/** What the actions are called, and their colours. A size alone does not tell a bet from a raise. */
import type { ScaleOptions } from "@observablehq/plot";
import { nameInWords } from "../../common/phrases.ts";
import { type Action, type Bet, isBet } from "../../engines/betting/tree.ts";
import { BLUE, FAINT, GREEN, MUTED, RED, YELLOW } from "../charts/theme.ts";
import { WORDS } from "./words.ts";

/** An action, and whether it answers a bet. */
export interface Move {
  action: Action;
  facesBet: boolean;
}

/** Quiet actions are pale, bets grow warmer with their size, and raises are purple. */
const OPENING_COLORS: Partial<Record<Action, string>> = {
  check: FAINT,
  ping: "#f0e442",
  quarter: YELLOW,
  half: RED,
  full: "#7f2704",
};
const ANSWER_COLORS: Partial<Record<Action, string>> = {
  fold: MUTED,
  call: BLUE,
  ttadang: GREEN,
  quarter: "#d4b9da",
  half: "#cc79a7",
  full: "#882255",
};

/** The moves of one decision. */
export function movesAmong(actions: readonly Action[]): Move[] {
  return actions.map((action) => ({ action, facesBet: actions.includes("call") }));
}

/** Such as `call`, `bet half the pot` or `raise half the pot`. */
export function moveLabel({ action, facesBet }: Move): string {
  if (!isBet(action)) return nameInWords(action);
  return WORDS[facesBet ? "raiseOf" : "betOf"]({ size: WORDS[`size:${action as Bet}`]() });
}

/** A scale over the names of `moves`. */
export function moveScale(moves: readonly Move[]): ScaleOptions {
  const colors = new Map(moves.map((move) => {
    const palette = move.facesBet ? ANSWER_COLORS : OPENING_COLORS;
    return [moveLabel(move), palette[move.action]];
  }));
  return { domain: [...colors.keys()], range: [...colors.values()], label: WORDS.action() };
}

/** Each action of a history such as `check half call / ping`, by name. */
export function historyNames(history: string): string[] {
  const words = history.split(" ").filter(Boolean);
  return words.map((word, i) =>
    word === "/"
      ? WORDS.nextCard()
      : moveLabel({ action: word as Action, facesBet: isBet(words[i - 1] as Action) })
  );
}
