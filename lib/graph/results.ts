/** What the solvers of whole games all say. */
import type { Bounds } from "../exact/bounds.ts";
import type { Fraction } from "../exact/fraction.ts";

/** What every result says of its game. */
export interface GameFacts {
  name: string;
  players: number;
  /** The number of states that were solved. */
  states: number;
  /** Whether the payoffs are wins and losses, or shares of a win, and so are shown as chances. */
  areChances: boolean;
  /** The greatest cut in one roll of a die that has no given depth. The bounds allow for it. */
  cut?: Fraction;
}

/** How far the play behind a result can be relied on. */
export interface Stability {
  /** Whether no player who chooses freely could gain more than 1e-8, or the accuracy asked, by playing otherwise. */
  converged: boolean;
  /** Whether the play was found by a search, in a game where other stable play may pay otherwise. */
  isOneOfMany?: true;
}

/** What a result says of a game as it is played. */
export interface PlayFacts extends GameFacts, Stability {
  /** For each player: `best`, `counter` or `habit`. */
  habits: string[];
}

/** What a result says of the payoffs from one state. Its own bounds and `value` are the first player's. */
export interface GameWorth extends Bounds, Stability {
  /** Each player's payoff, if they are known exactly. */
  seats?: Fraction[];
  /** Bounds on each player's payoff. */
  bounds: Bounds[];
}

/** Its bounds and `value` are for the player who moves. */
export interface GameMove extends Bounds {
  name: string;
  /** What it gives away against the best move. */
  cost: Bounds;
  /** Whether it is best or, without exact values, cannot be told from the best. */
  best: boolean;
}

/** A move of a player who mixes. */
export interface MixedMove {
  name: string;
  chance: Fraction;
}
