/** The teams that a search could not rule out. Floats only prune; these are counted exactly. */
import { Fraction } from "../../exact/fraction.ts";
import type { Podium } from "./podium.ts";
import { outcomesOf, type PackedDie } from "./pool.ts";
import type { Split } from "./split.ts";
import { countTeam } from "./team.ts";
import { certainWinners, equivalentTeams, kindsOf } from "./ties.ts";

export class Finalists {
  /** For each die, the index of the first that can trade teams with it and change no count. */
  readonly kinds: number[];
  /** A team that fails to win more often than this gets no place. */
  mostNotWinning = 1;
  readonly #total: bigint;
  /** Teams already counted, by their first equivalent in numeric order. */
  readonly #counted = new Set<string>();

  /** `check` is called often, once the podium has a team, and may throw to stop the search. */
  constructor(
    readonly pool: readonly PackedDie[],
    readonly split: Split,
    readonly podium: Podium,
    readonly check: () => void,
  ) {
    this.kinds = kindsOf(pool);
    this.#total = outcomesOf(pool);
  }

  /** Offers the teams that cannot lose, and returns whether they fill the podium. */
  offerCertainWinners(): boolean {
    for (const dice of certainWinners(this.pool)) {
      if (!this.podium.offer({ dice, wins: this.#total, draws: 0n, losses: 0n })) return true;
      this.check();
    }
    return this.podium.winsNeeded === this.#total;
  }

  /** Counts a team, and offers it and its equivalents. */
  count(team: number[]): void {
    const [first] = equivalentTeams(this.kinds, team);
    if (this.#counted.has(`${first}`)) return;
    this.#counted.add(`${first}`);
    const row = countTeam(this.pool, first!, this.split);
    for (const dice of equivalentTeams(this.kinds, team)) {
      if (!this.podium.offer({ ...row, dice })) break;
      this.check();
    }
    const notWinning = this.#total - this.podium.winsNeeded;
    this.mostNotWinning = new Fraction(notWinning, this.#total).toNumber();
  }

  /** For each die in `order`, the place of the one of its kind before it, or -1. */
  previousAlike(order: readonly number[]): number[] {
    const kinds = order.map((i) => this.kinds[i]!);
    return kinds.map((kind, depth) => kinds.slice(0, depth).lastIndexOf(kind));
  }
}
