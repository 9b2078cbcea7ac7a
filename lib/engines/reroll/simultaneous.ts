/** Two players who see the opening rolls, then choose their keeps at once. */
import { asChance, chanceOf, type Fraction } from "../../exact/fraction.ts";
import { type Mix, type Solution, solveMatrixGame, weightOf } from "../../exact/matrix_game.ts";
import { ERRORS } from "./errors.ts";
import { stakes } from "./game.ts";
import type { Lattice } from "./lattice.ts";
import type { Match } from "./match.ts";
import { spreadUp, sumDown } from "./passes.ts";

/** Twice its square must be exact in a double. */
const MAX_OUTCOMES = 60_000_000;

/** One matrix of keep against keep holds every deal's game. Its rows are made as they are needed. */
export class KeepMatrix {
  /** The denominator of every entry. */
  readonly total: number;
  readonly #payoffs: Float64Array[] = [];
  readonly #ties: Float64Array[] = [];
  /** For A and for B, the keeps of each hand. */
  readonly #keeps: [number[][], number[][]] = [[], []];
  readonly #lattices: [Lattice, Lattice];
  readonly #stakes: { win: number; tie: number };

  constructor({ pair, rules }: Match) {
    const [mine, theirs] = pair.map(({ cup }) => Number(cup.outcomes)) as [number, number];
    const count = Math.max(mine, theirs);
    if (count > MAX_OUTCOMES) throw ERRORS.simultaneousOutcomes({ limit: MAX_OUTCOMES, count });
    this.#lattices = pair;
    this.#stakes = stakes(rules);
    this.total = this.#stakes.win * mine * theirs;
  }

  /** A's payoff, and both players' mixes of nodes. */
  solve(a: number, b: number): Solution {
    const mine = this.#keeps[0][a] ??= this.#lattices[0].keepsOf(a);
    const theirs = this.#keeps[1][b] ??= this.#lattices[1].keepsOf(b);
    const lines = mine.map((keep) => this.#payoffsOf(keep));
    const { value, rows, columns } = solveMatrixGame(
      mine.length,
      theirs.length,
      (row, column) => lines[row]![theirs[column]!]!,
    );
    return {
      value: asChance(value.dividedBy(this.total)),
      rows: likeliestFirst(rows.map(([i, weight]) => [mine[i]!, weight])),
      columns: likeliestFirst(columns.map(([i, weight]) => [theirs[i]!, weight])),
    };
  }

  /** A's payoff when the players follow these mixes. */
  payoff(mine: Mix, theirs: Mix): Fraction {
    return this.#mean(mine, theirs, (keep) => this.#payoffsOf(keep));
  }

  /** The chance of level hands. */
  tie(mine: Mix, theirs: Mix): Fraction {
    const { win } = this.#stakes;
    return this.#mean(mine, theirs, (keep) => this.#ties[keep] ??= this.#row(keep, 0, win));
  }

  #mean(mine: Mix, theirs: Mix, rowOf: (keep: number) => Float64Array): Fraction {
    let sum = 0n;
    for (const [a, x] of mine) for (const [b, y] of theirs) sum += x * y * BigInt(rowOf(a)[b]!);
    return chanceOf(sum, weightOf(mine) * weightOf(theirs) * BigInt(this.total));
  }

  #payoffsOf(keep: number): Float64Array {
    const { win, tie } = this.#stakes;
    return this.#payoffs[keep] ??= this.#row(keep, win, tie);
  }

  /** A's total from one keep against each of B's, when a win and a tie pay so much. */
  #row(keep: number, win: number, tie: number): Float64Array {
    const [mine, theirs] = this.#lattices;
    const ways = new Float64Array(mine.keeps.length);
    ways[keep] = mine.scale[keep]!;
    spreadUp(mine, ways);
    const atLeast = new Float64Array(mine.handCount + 1);
    for (let hand = mine.handCount - 1; hand >= 0; hand--) {
      atLeast[hand] = atLeast[hand + 1]! + ways[mine.firstHand + hand]!;
    }
    const values = new Float64Array(theirs.keeps.length);
    theirs.levelOf.forEach((level, hand) => {
      const above = atLeast[mine.firstAt[level + 1]!]!;
      values[theirs.firstHand + hand] = win * above +
        tie * (atLeast[mine.firstAt[level]!]! - above);
    });
    sumDown(theirs, values);
    return values;
  }
}

function likeliestFirst(mix: Mix): Mix {
  return mix.sort(([a, x], [b, y]) => x === y ? b - a : x < y ? 1 : -1);
}
