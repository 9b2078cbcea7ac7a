/** Guards against the slips that `draw` and `together` invite. */
import { InputError } from "../common/input_error.ts";
import { counted } from "../common/text.ts";
import { quoted } from "../dice/outcome.ts";

type Moves = readonly (string | number)[];

const MAX_MOVES = 200;

/** A copy. In `total + card`, JavaScript would join a list of one card as text, and say nothing. */
export function asDrawn(cards: readonly unknown[]): unknown[] {
  if (cards.length !== 1) return [...cards];
  return Object.defineProperty([...cards], Symbol.toPrimitive, { value: loneCardAsText });
}

function loneCardAsText(this: unknown[], hint: string): string {
  if (hint === "string") return this.join();
  throw new InputError("draw gives a list even of one card; write ([card], rest) => ...");
}

/** @throws {InputError} Unless they are two lists of different names or numbers. */
export function meetingMoves(moves: unknown, players: number): readonly [Moves, Moves] {
  if (players !== 2) {
    throw new InputError(
      `together is for a game with players: 2, but this has ${counted(players, "player")}`,
    );
  }
  const isMoves = (list: unknown): boolean =>
    Array.isArray(list) && list.length > 0 && list.length <= MAX_MOVES &&
    list.every((move) => typeof move === "string" || Number.isFinite(move)) &&
    new Set(list.map(String)).size === list.length;
  if (Array.isArray(moves) && moves.length === 2 && moves.every(isMoves)) {
    return moves as [Moves, Moves];
  }
  throw new InputError(
    `together takes two lists, each of 1 to ${MAX_MOVES} different names or numbers, ` +
      `found ${quoted(moves)}`,
  );
}
