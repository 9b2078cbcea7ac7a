/** The dice that one player rolls together, sorted into kinds. */
import { checkInteger } from "../../common/checks.ts";
import { at, InputError, mapAt, refusal } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { describe } from "../../common/phrases.ts";
import { withCommas } from "../../common/text.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { binomial, range } from "../../exact/integers.ts";
import { TERMS } from "../errors.ts";
import { outcomeKey } from "../outcome.ts";
import { Weighted } from "../weighted.ts";
import { checkSpeltApart, type GameDie, sidesOf } from "./faces.ts";
import type { Face } from "./hand.ts";

export const DEFAULT_CUP = { dice: 5, faces: 6 } as const;

const MAX_DICE = 8;
/** Counts are multiplied by this in doubles, which needs bits to spare. */
const MAX_OUTCOMES = 10n ** 12n;
/** A die's name goes before a colon in a typed hand. */
const TYPABLE = /^[^\s,:]+$/;

/** Dice that are alike, so that it does not matter which of them shows what. */
export interface DieKind extends GameDie {
  /** What a typed hand calls them. */
  label: string;
  /** Where they stand in the list of dice. */
  slots: number[];
  /** Their faces have the places from `from` up to but not including `to`. */
  from: number;
  to: number;
}

/** A cup as plain data. */
export interface CupRules<F = Face> {
  /** How many dice. */
  dice: number;
  /** One that is listed twice is twice as likely. Of unlike dice, each face that any of them has. */
  faces: readonly F[];
  /** What each die is called, if they are not all alike. */
  dieNames?: readonly string[];
  /** How the faces were read, if they were given as notation. */
  reading?: string;
}

/** The solvers know a die's face by its place: a number for each face of each kind in turn. */
export class Cup {
  readonly kinds: DieKind[] = [];
  readonly dice: number;
  /** For each place: its face, its kind, and the number of sides that show it. */
  readonly faces: Face[] = [];
  readonly kindAt: DieKind[] = [];
  readonly weights: number[] = [];
  /** The ways that all the dice can fall. A kept die counts as a roll that changes nothing. */
  readonly outcomes: bigint;

  /** @throws {InputError} Naming the rule that is wrong. */
  constructor(rules: { dice?: unknown; faces?: unknown }) {
    const dice = diceOf(rules);
    this.dice = dice.length;
    const keys = new Map([...new Set(dice)].map((sides) => [sides, keyOf(sides)]));
    const alike = groupBy(dice.keys(), (slot) => keys.get(dice[slot]!));
    for (const slots of alike.values()) this.#add(dice[slots[0]!]!, slots);
    checkSpeltApart(this.faces);
    this.outcomes = this.slots().reduce(
      (product, { listed }) => product * BigInt(listed.length),
      1n,
    );
    if (this.outcomes <= MAX_OUTCOMES) return;
    const sides = this.kinds.map(({ listed }) => listed.length);
    throw new InputError(
      `a roll has at most ${withCommas(MAX_OUTCOMES)} outcomes, and ${this.dice} dice of ` +
        `${sides.join(", ")} sides have more`,
    );
  }

  #add(sides: GameDie, slots: number[]): void {
    const own = sides.name?.trim().replace(/\s+/g, "-") ?? sides.notation ?? "";
    const label = TYPABLE.test(own) ? own : `die${slots[0]! + 1}`;
    if (this.kinds.some((kind) => kind.label.toLowerCase() === label.toLowerCase())) {
      throw new InputError(`two different dice are both called ${describe(label)}`);
    }
    const byFace = groupBy(sides.listed, (face) => face);
    const from = this.faces.length;
    const kind = { ...sides, label, slots, from, to: from + byFace.size };
    this.kinds.push(kind);
    for (const [face, { length }] of byFace) {
      this.faces.push(face);
      this.kindAt.push(kind);
      this.weights.push(length);
    }
  }

  describe(): CupRules {
    const { dice, kinds } = this;
    if (!this.isMixed) {
      const { listed: faces, reading } = kinds[0]!;
      return { dice, faces, ...reading && { reading } };
    }
    const faces = [...new Map(this.faces.map((face) => [outcomeKey(face), face])).values()];
    const dieNames = this.slots().map(({ label }) => label);
    const reading = kinds.filter(({ reading, listed }) =>
      reading && listed.some((face, i) => face !== i + 1)
    )
      .map(({ label, reading }) => `${label}: ${reading}`).join("; ");
    return { dice, faces, dieNames, ...reading && { reading } };
  }

  /** The kind of each die in the list. */
  slots(): DieKind[] {
    const kindIn = (slot: number): DieKind => this.kinds.find(({ slots }) => slots.includes(slot))!;
    return range(0, this.dice - 1).map(kindIn);
  }

  /** For `cutKey`, when all the dice are rolled so many times. */
  cuts(rolls: number): { cut?: Fraction; count: number }[] {
    return this.kinds.map(({ cut, slots }) => ({ cut, count: rolls * slots.length }));
  }

  get isMixed(): boolean {
    return this.kinds.length > 1;
  }

  /** The number of distinct hands. */
  get handCount(): number {
    return this.#countSets(-1);
  }

  /** The number of distinct sets of dice, from none up to a whole hand. */
  get keepCount(): number {
    return this.#countSets(0);
  }

  /** The number of ways to take some dice from some hand. */
  get keepsInHands(): number {
    return this.#countSets(-1, 2);
  }

  #countSets(extra: number, copies: number = 1): number {
    const counts = this.kinds.map(({ from, to, slots: { length } }) =>
      binomial(copies * (to - from) + extra + length, length)
    );
    return Number(counts.reduce((product, count) => product * count));
  }

  /** Some ascending places, in the order of the list of dice. */
  inOrder(places: readonly number[]): readonly number[] {
    if (!this.isMixed) return places;
    const bySlot: number[] = [];
    for (const { slots, from, to } of this.kinds) {
      const own = places.filter((place) => place >= from && place < to);
      own.forEach((place, i) => bySlot[slots[i]!] = place);
    }
    return Object.values(bySlot);
  }

  facesOf(places: readonly number[]): Face[] {
    return this.inOrder(places).map((place) => this.faces[place]!);
  }

  /** Which die shows each of `facesOf(places)`, if the dice are not all alike. */
  labelsOf(places: readonly number[]): string[] | undefined {
    if (this.isMixed) return this.inOrder(places).map((place) => this.kindAt[place]!.label);
  }

  /** How many outcomes of just these dice give these ascending places. */
  waysToRoll(places: readonly number[]): number {
    let ways = 1;
    let ofKind = 0;
    let ofFace = 0;
    places.forEach((place, i) => {
      const before = places[i - 1] ?? -1;
      ofKind = this.kindAt[before] === this.kindAt[place] ? ofKind + 1 : 1;
      ofFace = before === place ? ofFace + 1 : 1;
      ways = ways * ofKind / ofFace * this.weights[place]!;
    });
    return ways;
  }
}

function diceOf({ dice, faces }: { dice?: unknown; faces?: unknown }): GameDie[] {
  const readFaces = (): GameDie => {
    const given = faces ?? DEFAULT_CUP.faces;
    const isPlain = typeof given === "number" || Array.isArray(given);
    return isPlain ? sidesOf(given) : at("faces", () => sidesOf(given));
  };
  if (!Array.isArray(dice)) {
    if (typeof dice === "string") {
      throw refusal('dice is a number, or a list of dice such as ["d12", "d6"]', dice);
    }
    const count = checkInteger("dice", dice ?? DEFAULT_CUP.dice, 1, MAX_DICE);
    return Array(count).fill(readFaces());
  }
  checkInteger("the number of dice", dice.length, 1, MAX_DICE);
  const listed = mapAt(TERMS.die, dice, sidesOf);
  if (faces === undefined) return listed;
  // A game that is spread into another brings its faces along, which is harmless if they agree.
  const shown = new Set(listed.flatMap((sides) => sides.listed).map(outcomeKey));
  const brought = readFaces().listed.map(outcomeKey);
  if (`${brought.sort()}` === `${[...shown].sort()}`) return listed;
  throw new InputError("a list of dice gives each its own faces, so leave out faces");
}

/** Equal dice are one kind, unless their maker has named them apart. */
function keyOf({ listed, name, cut }: GameDie): string {
  const { outcomes, weights } = Weighted.of(listed.map((face) => [face, 1n])).reduced();
  return `${outcomeKey([name ?? null, outcomes])} ${weights} ${cut}`;
}

/** Every set of dice, by its size. In each size, those with lower faces come first. */
export function setsBySize({ dice, faces, kindAt }: Cup): number[][][] {
  const sets: number[][][] = [[[]]];
  for (const size of range(1, dice)) {
    const larger: number[][] = [];
    for (const places of sets[size - 1]!) {
      for (let place = 0; place <= (places[0] ?? faces.length - 1); place++) {
        const { slots, to } = kindAt[place]!;
        const isFull = places[slots.length - 1]! < to;
        if (!isFull) larger.push([place, ...places]);
      }
    }
    sets.push(larger);
  }
  return sets;
}
