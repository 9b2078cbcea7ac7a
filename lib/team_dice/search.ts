/**
 * Branch and bound over the teams. Floats only prune; every team that survives is counted exactly.
 */
import { Fraction } from "../exact/fraction.ts";
import { type Chances, Floors, onGrid, roll, type Sides } from "./bound.ts";
import { lineUp } from "./lineup.ts";
import type { Podium } from "./podium.ts";
import { type Die, outcomesOf, spreadOf } from "./pool.ts";
import type { Split } from "./split.ts";
import { countTeam } from "./team.ts";
import { certainWinners, equivalentTeams, kindsOf } from "./ties.ts";

/**
 * A floor is a sum of products of non-negative doubles, so its relative error is at most 2^-53 for
 * each operation along the way: under 2e7 of them, or 3e-9. Underflow adds less than 1e-300.
 */
const RELATIVE_MARGIN = 1e-8;
const ABSOLUTE_MARGIN = 1e-290;

/** Searching only the closest calls first finds strong teams early, which sharpens the pruning. */
const OPENING_WIDTHS = [10, 18];

/** The floor is weak for very wide dice, so up to this many are shared out every way in advance. */
const MAX_WIDE_DICE = 4;

const A = 0;
const B = 1;

/** Fills a podium with the best teams of a pool. */
export class Search {
  readonly #pool: readonly Die[];
  readonly #podium: Podium;
  readonly #split: Split;
  readonly #check: () => void;
  readonly #total: bigint;
  readonly #kinds: number[];
  /** Teams already counted, by their first equivalent in numeric order. */
  readonly #counted = new Set<string>();
  /** A floor above this rules its teams out. */
  #cutoff = Infinity;

  /** `check` is called often, once the podium has a team, and may throw to stop the search. */
  constructor(pool: readonly Die[], split: Split, podium: Podium, check: () => void) {
    this.#check = check;
    this.#pool = pool;
    this.#podium = podium;
    this.#split = split;
    this.#total = outcomesOf(pool);
    this.#kinds = kindsOf(pool);
  }

  /** Returns when the podium is proven. */
  run(): void {
    for (const dice of certainWinners(this.#pool)) {
      if (!this.#podium.offer({ dice, wins: this.#total, draws: 0n, losses: 0n })) return;
      this.#check();
    }
    if (this.#podium.winsNeeded === this.#total) return;
    const { order, wideCount, favourite, par } = lineUp(this.#pool);
    this.#count(favourite);
    if (new Set(this.#kinds).size === 1) return;
    const { sides, pips } = onGrid(order.map((i) => this.#pool[i]!));
    const explore = (width: number, teamAt: (depth: number) => number): void => {
      const teams = order.map((_, depth) => depth < width ? [A, B] : [teamAt(depth)]);
      this.#explore(order, sides, teams, new Floors(sides, teams, par / pips, this.#check));
    };
    const width = order.length - (wideCount <= MAX_WIDE_DICE ? wideCount : 0);
    for (const opening of OPENING_WIDTHS.filter((opening) => opening < width)) {
      const best = this.#podium.teams[0]!.dice;
      explore(opening, (depth) => best.includes(order[depth]! + 1) ? A : B);
    }
    for (let wideForB = 0; wideForB < 2 ** (order.length - width); wideForB++) {
      explore(width, (depth) => wideForB >> (depth - width) & 1 ? B : A);
    }
  }

  #explore(
    order: number[],
    sides: Sides[],
    teams: number[][],
    floors: Floors,
  ): void {
    const width = teams.filter(({ length }) => length > 1).length;
    const picks = teams.map(([team]) => team!);
    const places = [A, B].map((team) =>
      order.length / 2 - picks.slice(width).filter((pick) => pick === team).length
    );
    const kinds = order.map((i) => this.#kinds[i]!);
    const previousAlike = kinds.map((kind, depth) => kinds.slice(0, depth).lastIndexOf(kind));
    let length = 1;
    const rooms = sides.slice(0, width).map((both) => {
      length += Math.max(...both.map(spreadOf));
      return both.map(() => new Float64Array(length));
    });

    const visit = (depth: number, totals: Chances, lead: number): void => {
      this.#check();
      if (depth === width) {
        return this.#count(order.filter((_, i) => picks[i] === A).map((i) => i + 1));
      }
      // Among dice of one kind, A's come first: any other way is an equivalent team.
      const open = picks[previousAlike[depth]!] === B ? [B] : [A, B];
      const branches = open.filter((team) => places[team]! > 0).map((team) => {
        const next = roll(totals, sides[depth]![team]!, rooms[depth]![team]!);
        const nextLead = team === A ? lead + 1 : lead - 1;
        return { team, next, nextLead, floor: floors.under(next, depth + 1, nextLead) };
      });
      if (branches.length > 1 && branches[1]!.floor < branches[0]!.floor) branches.reverse();
      for (const { team, next, nextLead, floor } of branches) {
        if (floor > this.#cutoff) return;
        picks[depth] = team;
        places[team]!--;
        visit(depth + 1, next, nextLead);
        places[team]!++;
      }
    };
    visit(0, { low: 0, values: Float64Array.of(1) }, 0);
  }

  /** Counts a team exactly, and offers it and its equivalents. */
  #count(team: number[]): void {
    const [first] = equivalentTeams(this.#kinds, team);
    if (this.#counted.has(`${first}`)) return;
    this.#counted.add(`${first}`);
    const row = countTeam(this.#pool, first!, this.#split);
    for (const dice of equivalentTeams(this.#kinds, team)) {
      if (!this.#podium.offer({ ...row, dice })) break;
      this.#check();
    }
    const allowed = new Fraction(this.#total - this.#podium.winsNeeded, this.#total);
    this.#cutoff = allowed.toNumber() * (1 + RELATIVE_MARGIN) + ABSOLUTE_MARGIN;
  }
}
