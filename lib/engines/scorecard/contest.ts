/**
 * The cases of playing to win. A case is a position of each card and a need: how many more units the
 * player must still score than the opponent, to draw level. A target is an opponent whose card is full.
 */
import type { Fraction } from "../../exact/fraction.ts";
import { range } from "../../exact/integers.ts";
import type { CheckedCard } from "./card.ts";
import type { Standing } from "./filled.ts";
import { Positions } from "./positions.ts";
import { type CardUnits, gainedSpan, type Span, toComeSpan } from "./spans.ts";

export function boxesIn(bits: number): number {
  return bits.toString(2).replaceAll("0", "").length;
}

/** One player's card, with its positions in layers by the number of boxes filled since the start. */
export class Side {
  readonly positions: Positions;
  /** By layer, its stages and its positions; and each position's place in its layer. */
  readonly stages: number[][];
  readonly layers: number[][];
  readonly places: Int32Array;
  #spans?: { gained: Span; toCome: Span };

  constructor(card: CheckedCard, start: Standing, readonly units: CardUnits) {
    const { stages, firsts, count, boxes } = this.positions = new Positions(card, start);
    this.stages = range(0, boxes.length).map(() => []);
    this.layers = this.stages.map(() => []);
    this.places = new Int32Array(count);
    for (let stage = 0; stage < stages; stage++) {
      const layer = boxesIn(stage);
      this.stages[layer]!.push(stage);
      for (let position = firsts[stage]!; position < firsts[stage + 1]!; position++) {
        this.places[position] = this.layers[layer]!.push(position) - 1;
      }
    }
  }

  get spans(): { gained: Span; toCome: Span } {
    return this.#spans ??= {
      gained: gainedSpan(this.positions, this.units),
      toCome: toComeSpan(this.positions, this.units),
    };
  }
}

/** The cases before one turn of either player, or at the end. */
export class Round {
  /** For each pair of positions: the least need that it keeps, and where its chances start. */
  readonly leastNeeds: Float64Array;
  readonly starts: Float64Array;
  /** The player's chance to win in each case. It may be let go once the rounds before it are solved. */
  chances?: Float64Array;
  readonly #width: number;

  /**
   * It keeps just the needs that the first `need` can lead to, and that leave the game in doubt. `layers`
   * are those of the two cards, and `mover` is 0 for the player.
   */
  constructor(
    readonly sides: readonly [Side, Side],
    readonly layers: readonly [number, number],
    readonly mover: 0 | 1,
    readonly need: number,
  ) {
    const [mine, theirs] = sides.map((side, i) => side.layers[layers[i]!]!) as [number[], number[]];
    const [own, other] = sides.map(({ spans }) => spans.toCome) as [Span, Span];
    this.#width = theirs.length;
    this.leastNeeds = new Float64Array(mine.length * theirs.length);
    this.starts = new Float64Array(this.leastNeeds.length + 1);
    let pair = 0;
    for (const x of mine) {
      for (const y of theirs) {
        const { least, most } = this.needsAt(x, y);
        const first = this.leastNeeds[pair] = Math.max(least, own.least[x]! - other.most[y]!);
        const last = Math.min(most, own.most[x]! - other.least[y]!);
        this.starts[pair + 1] = this.starts[pair++]! + (last >= first ? last - first + 1 : 0);
      }
    }
  }

  get size(): number {
    return this.starts.at(-1)!;
  }

  /** Those that the first need can lead to, at the player's position and the opponent's. */
  needsAt(x: number, y: number): { least: number; most: number } {
    const own = this.sides[0].spans.gained;
    const other = this.sides[1].spans.gained;
    return {
      least: this.need - own.most[x]! + other.least[y]!,
      most: this.need - own.least[x]! + other.most[y]!,
    };
  }

  pairOf(x: number, y: number): number {
    return this.sides[0].places[x]! * this.#width + this.sides[1].places[y]!;
  }

  /** Those of `count` needs from `need` up, into `out` from `at` on. */
  copyChances(pair: number, need: number, out: Float64Array, at: number, count: number): void {
    const chances = this.chances!;
    const start = this.starts[pair]!;
    const size = this.starts[pair + 1]! - start;
    // As small integers, which index far faster.
    const first = Math.max(-count, Math.min(size, need - this.leastNeeds[pair]!)) | 0;
    const place = start + first | 0;
    for (let i = 0; i < count; i++) {
      out[at + i] = first + i < 0 ? 1 : first + i < size ? chances[place + i]! : 0;
    }
  }
}

/** The layers of the two cards before each turn, and at the end. The player moves first. */
export function turnOrder(
  [mine, theirs]: readonly [Side, Side],
): { layers: [number, number]; mover: 0 | 1 }[] {
  const order: ReturnType<typeof turnOrder> = [];
  let [x, y] = [0, 0];
  for (let left = mine.layers.length + theirs.layers.length - 2; left >= 0; left--) {
    const mover = x > y && y + 1 < theirs.layers.length ? 1 : 0;
    order.push({ layers: [x, y], mover });
    [x, y] = mover === 0 ? [x + 1, y] : [x, y + 1];
  }
  return order;
}

/** Rounded up to whole units. */
export function needOf(points: Fraction, { unit }: CardUnits): number {
  const { numerator, denominator } = points.dividedBy(unit);
  return Number(numerator / denominator + (numerator % denominator > 0n ? 1n : 0n));
}
