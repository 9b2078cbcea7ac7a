/** The best chance to reach a target or to win a duel, worked out from the last turn back. */
import type { OnProgress } from "../../common/progress.ts";
import { asChances, type Bounds, boundsAround, ROUNDING } from "../../exact/bounds.ts";
import { sum } from "../../exact/integers.ts";
import type { WeighedTurn } from "./advice.ts";
import type { Rival } from "./aim.ts";
import { type CheckedCard, entriesFor, openBoxes, wildHands } from "./card.ts";
import { boxesIn, needOf, Round, Side, turnOrder } from "./contest.ts";
import { ERRORS } from "./errors.ts";
import type { CardSoFar, Standing } from "./filled.ts";
import { CardPasses } from "./passes.ts";
import { turnSteps } from "./positions.ts";
import { type CardUnits, openEntries, unitsOf } from "./spans.ts";

/** More than for the mean, since a stage has cases enough to fill them. */
const LANES = 16;
/** For a target some six minutes, and for a duel one. */
const MAX_STEPS = { target: 1.6e12, duel: 2.5e11 };
const MAX_CASES = 2e8;
const MAX_PAIRS = 3e6;
/** With more cases than this, only those for the first turn are kept. */
const CASES_KEPT = 3e7;
const CASES_A_REPORT = 50_000;
/** The card of the opponent that stands in for a target. */
const FULL: Standing = { open: 0, total: 0, armed: false };

export class Chase {
  readonly cases: number;
  readonly #sides: readonly [Side, Side];
  readonly #rounds: Round[];
  readonly #units: CardUnits;
  readonly #passes: CardPasses;
  /** What each entry is worth to a wild hand that earns the extra, at `entry * LANES + lane`. */
  readonly #withExtra: Float64Array;
  /** Of the stage in hand. */
  #entries: number[] = [];
  #leastEntries: number[] = [];
  #finishHands: () => void = () => {};
  #wild = new Map<number, number[]>();

  /** @throws {InputError} At once, if the cards are out of step, or there are too many cases. */
  constructor(
    readonly card: CheckedCard,
    start: CardSoFar,
    readonly rival: Rival,
    onProgress: OnProgress,
    mostCases: number = MAX_CASES,
  ) {
    const { opponent } = rival;
    const mine = boxesIn(start.open);
    const theirs = boxesIn((opponent ?? start).open);
    if (theirs !== mine && theirs !== mine - 1) throw ERRORS.outOfStep({ mine, theirs });
    const tooLarge = opponent ? ERRORS.earlyDuel({ mine }) : ERRORS.largeTarget();
    const limit = Math.min(
      mostCases,
      MAX_STEPS[opponent ? "duel" : "target"] / turnSteps(card, LANES) * LANES,
    );
    if (opponent && 2 ** (mine + theirs) > limit) throw tooLarge;
    this.#units = unitsOf(card);
    const sides = this.#sides = [start, opponent ?? FULL].map((soFar) =>
      new Side(card, soFar, this.#units)
    ) as [Side, Side];
    const order = turnOrder(sides);
    const pairs = sum(
      order.map(({ layers: [x, y] }) => sides[0].layers[x]!.length * sides[1].layers[y]!.length),
    );
    if (opponent && pairs > Math.min(MAX_PAIRS, limit)) throw tooLarge;
    const need = this.#needAt(start, rival);
    this.#rounds = order.map(({ layers, mover }) => new Round(sides, layers, mover, need));
    this.cases = sum(this.#rounds.map(({ size }) => size));
    if (!(this.cases <= limit)) throw tooLarge;
    this.#passes = new CardPasses(card, LANES);
    this.#withExtra = new Float64Array(card.entries.length * LANES);
    this.#solve(onProgress);
  }

  #needAt({ points }: CardSoFar, { target, opponent }: Rival): number {
    const need = needOf((target ?? opponent!.points).minus(points), this.#units);
    // The opponent that stands in for a target has the bonus, if its mark is 0.
    return target && this.card.bonus.at === 0 ? need - this.#units.bonus : need;
  }

  #solve(onProgress: OnProgress): void {
    const rounds = this.#rounds;
    const last = rounds.at(-1)!;
    last.chances = new Float64Array(last.size).fill(this.rival.opponent ? 0.5 : 1);
    let done = 0;
    const report = (cases: number): void => {
      if ((done += cases) % CASES_A_REPORT < cases) onProgress(done / this.cases);
    };
    for (let turn = rounds.length - 2; turn >= 0; turn--) {
      const round = rounds[turn]!;
      round.chances = new Float64Array(round.size);
      for (const stage of this.#sides[round.mover].stages[round.layers[round.mover]]!) {
        this.#solveStage(turn, stage, report);
      }
      if (this.cases > CASES_KEPT && turn > 0) rounds[turn + 1]!.chances = undefined;
    }
    onProgress(1);
  }

  /** The cases of one stage of the mover's card fill the lanes one after another. */
  #solveStage(turn: number, stage: number, report: (cases: number) => void): void {
    const round = this.#rounds[turn]!;
    const { mover, leastNeeds, starts, chances } = round;
    const { positions } = this.#sides[mover];
    const standings = positions.standingsAt(stage);
    this.#enter(standings[0]!.open);
    const passes = this.#passes;
    const places: number[] = [];
    const play = (): void => {
      this.#finish();
      passes.playTurn();
      places.forEach((place, lane) => {
        const chance = passes.values[passes.mean * LANES + lane]!;
        chances![place] = mover === 0 ? chance : 1 - chance;
      });
      report(places.splice(0).length);
    };
    standings.forEach((standing, i) => {
      const own = positions.firsts[stage]! + i;
      for (const other of this.#sides[1 - mover]!.layers[round.layers[1 - mover]!]!) {
        const pair = mover === 0 ? round.pairOf(own, other) : round.pairOf(other, own);
        const end = starts[pair + 1]!;
        if (starts[pair] === end) continue;
        const nexts = this.#nextPairs(turn, stage, standing, other);
        for (let place = starts[pair]!; place < end;) {
          const count = Math.min(end - place, LANES - places.length);
          this.#weigh(
            turn,
            nexts,
            standing.armed,
            leastNeeds[pair]! + place - starts[pair]!,
            places.length,
            count,
          );
          for (let i = 0; i < count; i++) places.push(place++);
          if (places.length === LANES) play();
        }
      }
    });
    if (places.length > 0) play();
  }

  #enter(open: number): void {
    const { card } = this;
    this.#entries = openEntries(card, open);
    const boxes = openBoxes(card, open);
    this.#leastEntries = boxes.map((box) => card.boxes[box]!.entries[0]!);
    this.#finishHands = this.#passes.finishing(boxes);
    this.#wild = new Map(wildHands(card, open).map((hand) => [hand, entriesFor(card, open, hand)]));
  }

  /** For each open entry, the pair of positions that it leads to. */
  #nextPairs(turn: number, stage: number, standing: Standing, other: number): number[] {
    const { mover } = this.#rounds[turn]!;
    const next = this.#rounds[turn + 1]!;
    const { positions } = this.#sides[mover];
    return this.#entries.map((entry) => {
      const own = positions.after(stage, standing, this.card.entries[entry]!);
      return mover === 0 ? next.pairOf(own, other) : next.pairOf(other, own);
    });
  }

  /** Gives `count` lanes the mover's chance after each entry, for the needs from `need` up. */
  #weigh(
    turn: number,
    nexts: readonly number[],
    isArmed: boolean,
    need: number,
    firstLane: number,
    count: number,
  ): void {
    const next = this.#rounds[turn + 1]!;
    const isOpponent = this.#rounds[turn]!.mover === 1;
    const { values, firstEntry } = this.#passes;
    const write = (worths: Float64Array, first: number, extra: number): void => {
      for (let i = 0; i < nexts.length; i++) {
        const entry = this.#entries[i]!;
        const points = this.#units.entries[entry]! + extra;
        const after = isOpponent ? need + points : need - points;
        const at = (first + entry) * LANES + firstLane;
        next.copyChances(nexts[i]!, after, worths, at, count);
        if (!isOpponent) continue;
        for (let lane = at; lane < at + count; lane++) worths[lane] = 1 - worths[lane]!;
      }
    };
    write(values, firstEntry, 0);
    if (this.#wild.size > 0) write(this.#withExtra, 0, isArmed ? this.#units.extra : 0);
  }

  /** Gives each hand what its best box is worth. More points in a box are never worse. */
  #finish(): void {
    const passes = this.#passes;
    const { values, firstEntry, floor } = passes;
    const { sets } = this.card;
    const takeBest = (
      node: number,
      worths: Float64Array,
      first: number,
      entries: readonly number[],
    ): void => {
      for (let lane = 0; lane < LANES; lane++) {
        let best = 0;
        for (const entry of entries) best = Math.max(best, worths[(first + entry) * LANES + lane]!);
        values[node * LANES + lane] = best;
      }
    };
    takeBest(floor, values, firstEntry, this.#leastEntries);
    this.#finishHands();
    for (const [hand, allowed] of this.#wild) {
      takeBest(sets.firstHand + hand, this.#withExtra, 0, allowed);
    }
  }

  /** From the start. */
  chance(): Bounds {
    const [first] = this.#rounds as [Round];
    const chance = new Float64Array(1);
    first.copyChances(0, first.need, chance, 0, 1);
    return this.#boundsOn(chance[0]!);
  }

  /** The player's turn from a later card, unless it is not among the cases that were kept. */
  turnAt(soFar: CardSoFar, rival: Rival): WeighedTurn | undefined {
    if (!rival.opponent !== !this.rival.opponent) return undefined;
    const cards = [soFar, rival.opponent ?? FULL];
    const [stage, theirStage] = this.#sides.map(({ positions }, i) => positions.stageOf(cards[i]!));
    if (stage === undefined || theirStage === undefined) return undefined;
    const turn = this.#rounds.findIndex(({ layers, mover }) =>
      mover === 0 && `${layers}` === `${[stage, theirStage].map(boxesIn)}`
    );
    if (turn < 0 || !this.#rounds[turn + 1]?.chances) return undefined;
    const other = this.#sides[1].positions.numberOf(theirStage, cards[1]!);
    const { least, most } = this.#rounds[turn]!.needsAt(
      this.#sides[0].positions.numberOf(stage, soFar),
      other,
    );
    const need = this.#needAt(soFar, rival);
    if (need < least || need > most) return undefined;
    this.#enter(soFar.open);
    this.#weigh(turn, this.#nextPairs(turn, stage, soFar, other), soFar.armed, need, 0, 1);
    this.#finish();
    const { values, firstEntry } = this.#passes;
    return {
      passes: this.#passes,
      worthOf: (entry, hand) =>
        this.#wild.has(hand)
          ? this.#withExtra[entry * LANES]!
          : values[(firstEntry + entry) * LANES]!,
      boundsOn: (chance) => this.#boundsOn(chance),
    };
  }

  /** No value passes 1, so each rounding costs at most one in 2^53, and no step makes an error grow. */
  #boundsOn(chance: number): Bounds {
    const { down, hands } = this.#passes.roundings;
    const slack = ROUNDING * this.#rounds.length * (2 + this.card.rules.rerolls * down + hands);
    return asChances(boundsAround(chance - slack, chance + slack));
  }
}
