/** The passes that make up a turn, which take nearly all the time. */
import type { KeepSets } from "../../dice/cup/keep_sets.ts";
import { range } from "../../exact/integers.ts";
import type { CheckedCard } from "./card.ts";
import { LANES } from "./kernel.ts";
import { Sweeps, type SweepStep } from "./sweeps.ts";

/** A long sum is taken in blocks, so that no term goes through many roundings. */
const BLOCK = 16;

/** The most links that all the passes of a card can have. */
function linksIn({ sets, boxes }: CheckedCard): number {
  const { keeps, firstHand, handCount, cup } = sets;
  return firstHand * cup.faces.length + keeps.length * (cup.dice + 1) +
    handCount * (4 + 3 * boxes.length);
}

/** The nodes are the sets of dice, then the card's entries, and then a few for working. */
export class CardPasses {
  readonly values: Float64Array;
  readonly firstEntry: number;
  /** The nodes of the least that any hand is worth, and of the mean over the first roll. */
  readonly floor: number;
  readonly mean: number;
  /** For each keep, the sets that its next die can make; for each set, those with a die fewer. */
  readonly rolls: Required<SweepStep>[];
  readonly parents: number[][];
  /** The chance of each hand on the first roll. */
  readonly dealt: number[];
  /** The most roundings that a term goes through in `averageDown` and in `averageHands`. */
  readonly roundings: { down: number; hands: number };

  /** Gives every hand the value of `floor`. */
  readonly levelHands: () => void;
  /** For each box: raises the hands that score more than its least to their entries' values. */
  readonly raiseHands: (() => void)[];
  /** From the hands' values to every keep's mean over the dice that it lacks. */
  readonly averageDown: () => void;
  /** Gives each set the highest value among the keeps within it. */
  readonly bestUp: () => void;
  /** From the hands' values to `mean`. */
  readonly averageHands: () => void;

  readonly #sweeps: Sweeps;

  constructor(readonly card: CheckedCard, readonly lanes: number = LANES) {
    const { sets, boxes, entries } = card;
    const { cup, keeps, firstHand, handCount } = sets;
    this.firstEntry = keeps.length;
    this.floor = this.firstEntry + entries.length;
    this.mean = this.floor + 1;
    this.rolls = range(0, firstHand - 1).map((node) => nextRoll(sets, node));
    this.parents = keeps.map((_, node) => parentsOf(sets, node));
    this.dealt = sets.rollCounts().map((ways) => ways / Number(cup.outcomes));
    const hands = range(firstHand, keeps.length - 1);
    const blocks = inBlocks(
      { node: this.mean, sources: hands, chances: this.dealt },
      this.mean + 1,
    );
    this.roundings = {
      down: cup.kinds.reduce((sum, { slots, from, to }) => sum + slots.length * (to - from + 1), 0),
      hands: 2 + BLOCK * Math.ceil(Math.log2(handCount + 1) / Math.log2(BLOCK)),
    };

    const sweeps = this.#sweeps = new Sweeps(this.mean + 1 + blocks.length, linksIn(card), lanes);
    const raising = (entry: number): SweepStep[] =>
      Array.from(entries[entry]!.hands, (hand) => (
        { node: firstHand + hand, sources: [firstHand + hand, this.firstEntry + entry] }
      ));
    const choices = this.parents.map((parents, node) => ({ node, sources: [node, ...parents] }));
    this.values = sweeps.values;
    this.levelHands = sweeps.add("max", hands.map((node) => ({ node, sources: [this.floor] })));
    this.raiseHands = boxes.map((box) => sweeps.add("max", box.entries.slice(1).flatMap(raising)));
    this.averageDown = sweeps.add("sum", this.rolls.toReversed());
    this.bestUp = sweeps.add("max", choices);
    this.averageHands = sweeps.add("sum", blocks);
  }

  /** `levelHands` and these boxes' `raiseHands` in one shorter pass. Only the last that was made works. */
  finishing(open: readonly number[]): () => void {
    const { sets: { firstHand, handCount }, boxes, entries } = this.card;
    const steps = range(0, handCount - 1).map((hand) => ({
      node: firstHand + hand,
      sources: [this.floor],
    }));
    for (const entry of open.flatMap((box) => boxes[box]!.entries.slice(1))) {
      for (const hand of entries[entry]!.hands) steps[hand]!.sources.push(this.firstEntry + entry);
    }
    return this.#sweeps.addForNow("max", steps);
  }

  /** From the finished hands' values to `mean`, with the best keeps. */
  playTurn(): void {
    for (let left = 1; left <= this.card.rules.rerolls; left++) {
      this.averageDown();
      this.bestUp();
    }
    this.averageHands();
  }
}

/** One long sum as sums of blocks, then of blocks of those, in the nodes from `spare` on. */
function inBlocks({ node, sources, chances }: SweepStep, spare: number): SweepStep[] {
  if (sources.length <= BLOCK) return [{ node, sources, chances }];
  const blocks = range(0, Math.ceil(sources.length / BLOCK) - 1).map((block) => ({
    node: spare + block,
    sources: sources.slice(block * BLOCK, (block + 1) * BLOCK),
    chances: chances?.slice(block * BLOCK, (block + 1) * BLOCK),
  }));
  const above = { node, sources: blocks.map((block) => block.node) };
  return [...blocks, ...inBlocks(above, spare + blocks.length)];
}

function nextRoll(
  { cup, children, rollsFrom, rollsTo }: KeepSets,
  node: number,
): Required<SweepStep> {
  const places = range(rollsFrom[node]!, rollsTo[node]! - 1);
  return {
    node,
    sources: places.map((place) => children[node * cup.faces.length + place]!),
    chances: places.map((place) => cup.weights[place]! / cup.kindAt[place]!.listed.length),
  };
}

/** The highest first. */
function parentsOf({ parents, cup: { dice } }: KeepSets, node: number): number[] {
  return node === 0 ? [] : [...new Set(parents.subarray(node * dice, (node + 1) * dice))];
}
