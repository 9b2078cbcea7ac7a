/** Two players who see the opening rolls, then choose their keeps at once. */
import { ERRORS } from "../../common/errors.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { type Mix, type Solution, solveMatrixGame, weightOf } from "../../exact/matrix_game.ts";
import { stakes } from "./game.ts";
import type { Lattice } from "./lattice.ts";
import { spreadUp, sumDown } from "./passes.ts";

/** Twice its square must be exact in a double. */
const MAX_OUTCOMES = 60_000_000;

/** One matrix of keep against keep holds every deal's game. Its rows are made as they are needed. */
export class KeepMatrix {
  /** The denominator of every entry. */
  readonly total: number;
  readonly #payoffs: Float64Array[] = [];
  readonly #ties: Float64Array[] = [];
  readonly #keeps: number[][] = [];

  constructor(readonly lattice: Lattice) {
    const { outcomes, rules } = lattice.game;
    if (outcomes > MAX_OUTCOMES) {
      throw ERRORS.simultaneousOutcomes({ limit: MAX_OUTCOMES, count: outcomes });
    }
    this.total = stakes(rules).win * Number(outcomes) ** 2;
  }

  /** A's payoff, and both players' mixes of nodes. */
  solve(a: number, b: number): Solution {
    const mine = this.#keeps[a] ??= this.lattice.keepsOf(a);
    const theirs = this.#keeps[b] ??= this.lattice.keepsOf(b);
    const lines = mine.map((keep) => this.#payoffsOf(keep));
    const { value, rows, columns } = solveMatrixGame(
      mine.length,
      theirs.length,
      (row, column) => lines[row]![theirs[column]!]!,
    );
    return {
      value: value.dividedBy(this.total),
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
    const { win } = stakes(this.lattice.game.rules);
    return this.#mean(mine, theirs, (keep) => this.#ties[keep] ??= this.#row(keep, 0, win));
  }

  #mean(mine: Mix, theirs: Mix, rowOf: (keep: number) => Float64Array): Fraction {
    let sum = 0n;
    for (const [a, x] of mine) for (const [b, y] of theirs) sum += x * y * BigInt(rowOf(a)[b]!);
    return new Fraction(sum, weightOf(mine) * weightOf(theirs) * BigInt(this.total));
  }

  #payoffsOf(keep: number): Float64Array {
    const { win, tie } = stakes(this.lattice.game.rules);
    return this.#payoffs[keep] ??= this.#row(keep, win, tie);
  }

  /** A's total from one keep against each of B's, when a win and a tie pay so much. */
  #row(keep: number, win: number, tie: number): Float64Array {
    const { lattice } = this;
    const { firstHand, handCount, tiesFrom, beatenFrom } = lattice;
    const values = new Float64Array(lattice.keeps.length);
    values[keep] = lattice.scale[keep]!;
    spreadUp(lattice, values);
    const atLeast = new Float64Array(handCount + 1);
    for (let hand = handCount - 1; hand >= 0; hand--) {
      atLeast[hand] = atLeast[hand + 1]! + values[firstHand + hand]!;
    }
    for (let hand = 0; hand < handCount; hand++) {
      const above = atLeast[beatenFrom[hand]!]!;
      values[firstHand + hand] = win * above + tie * (atLeast[tiesFrom[hand]!]! - above);
    }
    sumDown(lattice, values);
    return values;
  }
}

function likeliestFirst(mix: Mix): Mix {
  return mix.sort(([a, x], [b, y]) => x === y ? b - a : x < y ? 1 : -1);
}

/** The mean of a value over all deals, each as likely as it is. */
export function overDeals(lattice: Lattice, valueOf: (a: number, b: number) => Fraction): Fraction {
  const rolls = lattice.rollCounts();
  const terms = rolls.flatMap((x, a) => rolls.map((y, b) => valueOf(a, b).times(x * y)));
  return sumFractions(terms).dividedBy(lattice.outcomes(2));
}
