/** What a card is played for. */
import { at } from "../../common/input_error.ts";
import type { Fraction } from "../../exact/fraction.ts";
import type { CheckedCard } from "./card.ts";
import { checkPoints } from "./check_card.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type CardSoFar, type Filled, readFilled } from "./filled.ts";

/** Give at most one. With neither, the card is played for the highest mean total. */
export interface AimOptions {
  /** A final total to reach or pass. */
  target?: number | Fraction;
  /** The other player's filled boxes. They move second, and a tie is worth half a win. */
  opponent?: Filled;
}

/** What a result says of its aim. Its bounds are on the mean final total, or else on a chance. */
export interface CardAim extends AimOptions {
  aim: "mean" | "target" | "win";
}

/** The same options, once they are read. */
export interface Rival {
  target?: Fraction;
  opponent?: CardSoFar;
}

/** Nothing, to play for the mean. */
export function readRival(card: CheckedCard, { target, opponent }: AimOptions): Rival | undefined {
  if (target !== undefined && opponent !== undefined) throw ERRORS.twoAims();
  if (target !== undefined) return { target: at("target", () => checkPoints(target)) };
  if (opponent === undefined) return undefined;
  return { opponent: at(TERMS.opponent(), () => readFilled(card, opponent)) };
}

export function aimOf(rival?: Rival): CardAim {
  if (rival?.opponent) return { aim: "win", opponent: rival.opponent.filled };
  return rival ? { aim: "target", target: Number(rival.target) } : { aim: "mean" };
}
