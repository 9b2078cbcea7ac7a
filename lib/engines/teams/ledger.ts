import { bitLength } from "../../exact/integers.ts";
import { EXACT_BITS, WideArray } from "../../exact/wide_array.ts";
import { diceIn, type Pairing } from "./pairings.ts";
import { outcomesOf, type PackedDie, teamCount } from "./pool.ts";
import type { TeamRow } from "./team.ts";

/**
 * A whole table in little memory. In numeric order its second half mirrors its first, so only the
 * teams that hold die 1 are counted, and a team's losses are its mirror's wins.
 */
export class Ledger {
  /** The number of teams. */
  readonly size: number;
  readonly #total: bigint;
  readonly #everyone: number;
  readonly #masks: Int32Array;
  readonly #wins: WideArray;
  #added = 0;

  constructor(pool: readonly PackedDie[]) {
    this.size = teamCount(pool);
    this.#total = outcomesOf(pool);
    this.#everyone = 2 ** pool.length - 1;
    this.#masks = new Int32Array(this.size);
    this.#wins = new WideArray(
      this.size,
      Math.ceil(bitLength(this.#total) / EXACT_BITS),
      EXACT_BITS,
    );
  }

  /** Records the next pairing in numeric order. */
  add({ mask, wins, draws }: Pairing): void {
    const index = this.#added++;
    const mirror = this.size - 1 - index;
    this.#masks[index] = mask;
    this.#masks[mirror] = this.#everyone ^ mask;
    this.#wins.set(index, wins);
    this.#wins.set(mirror, this.#total - wins - draws);
  }

  row(index: number): TeamRow {
    const wins = this.#wins.get(index);
    const losses = this.#wins.get(this.size - 1 - index);
    return { dice: diceIn(this.#masks[index]!), wins, draws: this.#total - wins - losses, losses };
  }

  /** The indexes of all rows: most wins first, then numeric order. */
  ranking(): Int32Array {
    return new Int32Array(this.size).map((_, i) => i).sort((x, y) =>
      this.#wins.compare(y, x) || x - y
    );
  }
}
