/** A scorecard: one player has a turn for each box. Also, what a hand may be written as. */
import type { CupRules } from "../../dice/cup/cup.ts";
import type { CupReader } from "../../dice/cup/cup_reader.ts";
import type { KeepSets } from "../../dice/cup/keep_sets.ts";
import type { DieLike } from "../../dice/die.ts";
import type { Fraction } from "../../exact/fraction.ts";

export const JOKER_RULES = ["forced", "free", "none"] as const;

/** A scorecard as its designer writes it. The functions get faces as a reroll game's do. */
export interface Scorecard<F = number> {
  name?: string;
  /** 1 to 8 like dice, or a list of dice. Default 5. */
  dice?: number | readonly DieLike<F>[];
  /** For like dice: a list, a number of sides, or any die. Default 6. */
  faces?: DieLike<F>;
  /** In each turn, 0 to 5. Default 2. */
  rerolls?: number;
  /** What a hand scores in each box. */
  boxes: Readonly<Record<string, (faces: F[]) => number | Fraction>>;
  /** `points` more if these boxes add up to `at` or more. */
  bonus?: { boxes: readonly string[]; at: number; points: number };
  /** Yahtzee's rule for a hand that would score in `box`, once that is filled. */
  wild?: {
    box: string;
    /** What the hand earns on top, if `box` holds more than 0. */
    extra: number;
    /** Its own box. Once that is filled too, the hand is a joker. */
    home(faces: F[]): string;
    /** What a joker scores in the boxes that it would not fit. */
    points: Readonly<Record<string, number>>;
  };
  /** Whether a wild hand must go home first, may go anywhere, or is not wild. Default `forced`. */
  joker?: typeof JOKER_RULES[number];
  /** Whether five alike may score in a box `full house` that takes it, as Yacht's does. Default true. */
  fiveAlike?: boolean;
}

/** The rules of a card that are plain data, defaults filled in. */
export interface ScorecardRules
  extends CupRules<unknown>, Pick<Scorecard, "bonus" | "joker" | "fiveAlike"> {
  name: string;
  rerolls: number;
  boxes: string[];
  /** At least the chance that an explosion is cut off in a game, if there is one. */
  cut?: Fraction;
}

/** One thing that can be written on the card. */
export interface CardEntry {
  box: number;
  points: Fraction;
  /** What it adds towards the bonus. */
  counts: number;
  /** Whether later wild hands earn the extra. */
  arms: boolean;
  /** The hands that score it, jokers aside. */
  hands: Int32Array;
}

export interface CardBox {
  name: string;
  /** Its entries, from the fewest points up. */
  entries: number[];
  /** The entry of each hand, and that of a joker if it has its own. */
  entryOf: Int32Array;
  jokerEntry?: number;
  inBonus: boolean;
}

export interface CardWild {
  box: number;
  extra: Fraction;
  isForced: boolean;
  /** The home box of each wild hand. */
  homes: Map<number, number>;
}

export interface CheckedCard {
  rules: ScorecardRules;
  sets: KeepSets;
  reader: CupReader;
  boxes: CardBox[];
  entries: CardEntry[];
  /** Without a bonus, it is no points at 0. */
  bonus: { at: number; points: Fraction };
  wild?: CardWild;
}

export function isOpen(open: number, box: number): boolean {
  return (open >> box & 1) === 1;
}

export function openBoxes({ boxes }: CheckedCard, open: number): number[] {
  return [...boxes.keys()].filter((box) => isOpen(open, box));
}

/** The hands that fall under the wild rule, with this set of boxes open. */
export function wildHands({ wild }: CheckedCard, open: number): number[] {
  return wild && !isOpen(open, wild.box) ? [...wild.homes.keys()] : [];
}

/** What may be written for a hand, in the order of the boxes. */
export function entriesFor(card: CheckedCard, open: number, hand: number): number[] {
  const { boxes, wild } = card;
  const choices = openBoxes(card, open);
  const plain = (box: number): number => boxes[box]!.entryOf[hand]!;
  if (!wildHands(card, open).includes(hand)) return choices.map(plain);
  const { homes, isForced } = wild!;
  const home = homes.get(hand)!;
  if (isOpen(open, home)) return (isForced ? [home] : choices).map(plain);
  const lower = choices.filter((box) => ![...homes.values()].includes(box));
  const allowed = isForced && lower.length > 0 ? lower : choices;
  return allowed.map((box) => boxes[box]!.jokerEntry ?? plain(box));
}
