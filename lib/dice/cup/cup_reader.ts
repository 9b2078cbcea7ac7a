/** Reads what the dice of a cup show, and works out which die shows what. */
import { attempt, InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { range } from "../../exact/integers.ts";
import { ERRORS } from "../errors.ts";
import type { Cup, DieKind } from "./cup.ts";
import { faceName } from "./faces.ts";
import { type Face, folded, type Hand, HandReader, type Typing } from "./hand.ts";

type AnyHand = Hand<unknown>;

export class CupReader {
  /** The faces' names, each once however many kinds of dice have it. */
  readonly #names: Face[];
  /** For each name, the places that have it. */
  readonly #places: number[][];
  readonly #typing: Typing;
  /** By the number of dice that they read. */
  readonly #readers: HandReader[] = [];

  constructor(readonly cup: Cup, typing: Typing = {}) {
    const byName = groupBy(cup.faces.keys(), (place) => faceName(cup.faces[place]));
    this.#names = [...byName.keys()];
    this.#places = [...byName.values()];
    this.#typing = { ...typing, ordered: cup.isMixed };
  }

  /**
   * The places of a whole hand, ascending. Unlike dice are taken in the order of their list, or in
   * the only other order that fits, and `d12:3` says which die is meant.
   */
  read(hand: AnyHand): number[] {
    const { dice, isMixed, kindAt } = this.cup;
    if (!isMixed) return this.#reader(dice).read(named(hand));
    const fits = (chosen: readonly number[], place: number): boolean =>
      chosen.filter((other) => kindAt[other] === kindAt[place]).length <
        kindAt[place]!.slots.length;
    const { places, labels } = this.#candidates(hand, dice);
    // The dice without a label take the slots that the others leave.
    const slots = this.cup.slots();
    for (const kind of labels) {
      if (kind && slots.includes(kind)) slots.splice(slots.indexOf(kind), 1);
    }
    const inOrder = places.map((own, i) => {
      const kind = labels[i] ?? slots.shift();
      return own.filter((place) => kindAt[place] === kind);
    });
    const [asListed] = choices(inOrder, fits);
    const readings = asListed ? [asListed] : choices(places, fits);
    if (readings.length === 1) return readings[0]!;
    const fault = readings.length === 0 ? ERRORS.handDoesNotFit : ERRORS.whichDie;
    throw fault({
      found: textOf(hand),
      dice: this.cup.describe().dieNames,
      example: this.#example(),
    });
  }

  /** The places of some of the dice in `hand`, ascending. */
  readPart(part: AnyHand, hand: readonly number[]): number[] {
    const countIn = (places: readonly number[], place: number): number =>
      places.filter((other) => other === place).length;
    const fits = (chosen: readonly number[], place: number): boolean =>
      countIn(chosen, place) < countIn(hand, place);
    // Digits that run together may be any number of dice.
    const readings = range(0, hand.length).flatMap((count) => {
      const found = attempt(() => this.#candidates(part, count));
      return found instanceof InputError ? [] : choices(found.places, fits);
    });
    if (readings.length === 1) return readings[0]!;
    if (readings.length === 0) throw ERRORS.notInHand({ found: textOf(part) });
    if (!this.cup.isMixed) throw ERRORS.ambiguousHand({ found: part });
    const dice = this.cup.labelsOf(hand);
    throw ERRORS.whichDie({ found: textOf(part), dice, example: this.#example() });
  }

  /** What to call each face: by its other name, if any of the hands was typed that way. */
  namesIn(hands: readonly AnyHand[]): string[] {
    return this.#reader(this.cup.dice).namesIn(this.cup.isMixed ? [] : hands.map(named));
  }

  /** Whether a word is one die's face, with or without a label. */
  isDie(word: string): boolean {
    const { face } = this.#unlabelled(word);
    return this.#names.some((name) => folded(name) === folded(face));
  }

  #reader(count: number): HandReader {
    return this.#readers[count] ??= new HandReader(this.#names, count, this.#typing);
  }

  #example(): string {
    return `${this.cup.kinds[0]!.label}:${this.#names[0]}`;
  }

  /** For each of `count` dice: the kind that it was labelled with, and the places it may be. */
  #candidates(
    hand: AnyHand,
    count: number,
  ): { places: number[][]; labels: (DieKind | undefined)[] } {
    const hasLabels = typeof hand === "string" && this.cup.isMixed && /[:\uff1a]/.test(hand);
    const given = hasLabels ? wordsIn(hand) : named(hand);
    const dice = Array.isArray(given) ? given.map((word) => this.#unlabelled(word)) : [];
    const names = this.#reader(count).read(dice.length > 0 ? dice.map(({ face }) => face) : given);
    const labels = names.map((_, i) => dice[i]?.kind);
    const places = names.map((name, i) =>
      this.#places[name]!.filter((place) => !labels[i] || this.cup.kindAt[place] === labels[i])
    );
    return { places, labels };
  }

  #unlabelled(word: Face): { face: Face; kind?: DieKind } {
    const [, label, face] = /^([^:]+):(.+)$/.exec(`${word}`.normalize("NFKC")) ?? [];
    const kind = this.cup.kinds.find((kind) => folded(kind.label) === folded(label));
    return kind && face && this.cup.isMixed ? { face, kind } : { face: word };
  }
}

/** With each face of several symbols under its name. */
function named(hand: AnyHand): Hand {
  if (!Array.isArray(hand)) return hand as string;
  const isSymbols = (face: unknown): boolean => face instanceof Object || typeof face === "boolean";
  return hand.map((face) => isSymbols(face) ? faceName(face) : face);
}

function textOf(hand: AnyHand): unknown {
  return Array.isArray(hand) ? hand.map(faceName).join(" ") : hand;
}

function wordsIn(text: string): string[] {
  const tight = text.normalize("NFKC").replace(/\s*:\s*/g, ":");
  return tight.split(tight.includes(",") ? "," : /\s+/).map((word) => word.trim()).filter(Boolean);
}

/** Each distinct set of places that takes one from every list, as far as `fits` allows. */
function choices(
  lists: readonly number[][],
  fits: (chosen: readonly number[], place: number) => boolean,
): number[][] {
  let sets: number[][] = [[]];
  for (const list of lists) {
    const larger = sets.flatMap((chosen) =>
      list.filter((place) => fits(chosen, place))
        .map((place) => [...chosen, place].sort((x, y) => x - y))
    );
    sets = [...new Map(larger.map((set) => [`${set}`, set])).values()];
  }
  return sets;
}
