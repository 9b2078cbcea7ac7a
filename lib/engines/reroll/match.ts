/** The lattices of a game's seats, with all their hands ranked on one ladder. */
import { at, InputError, type Words } from "../../common/input_error.ts";
import { setsBySize } from "../../dice/cup/cup.ts";
import type { Hand } from "../../dice/cup/hand.ts";
import { checkKeepCount } from "../../dice/cup/keep_sets.ts";
import { bitLength } from "../../exact/integers.ts";
import { EXACT_BITS } from "../../exact/wide_array.ts";
import { TERMS } from "./errors.ts";
import { type CheckedGame, type GameRules, mapSeats, seatName } from "./game.ts";
import type { AnyScore, Kit } from "./kit.ts";
import { Lattice, type Ranked } from "./lattice.ts";
import { checkPairCount } from "./pairs.ts";
import { compareScores, scoresOf } from "./scores.ts";

/** A limb must leave room to be added up over all the hands. */
const MAX_LIMB_BITS = 32;

export class Match {
  /** By seat. A map of every deal asks about each hand hundreds of times, and freezes them. */
  readonly #frozenHands: WeakMap<object, number>[] = [];
  readonly rules: GameRules;
  readonly #lattices: Lattice[];

  /** @throws {InputError} For a game that is too large, or whose functions misbehave. */
  constructor(readonly game: CheckedGame) {
    const { rules, kits } = game;
    this.rules = rules;
    const forEachKit = <T>(make: (kit: Kit, seat: number) => T): T[] =>
      rules.seats ? mapSeats(kits, make) : kits.map(make);
    forEachKit(checkSize);
    const ranked = forEachKit(rank);
    const shared = {
      rules,
      levels: levelsOf(ranked),
      limbBits: Math.min(...kits.map(limbBitsFor)),
    };
    this.#lattices = forEachKit((kit, seat) => new Lattice(kit, ranked[seat]!, shared));
  }

  lattice(seat: number): Lattice {
    return this.#lattices[seat] ?? this.#lattices[0]!;
  }

  /** A's lattice and B's. */
  get pair(): [Lattice, Lattice] {
    return [this.lattice(0), this.lattice(1)];
  }

  /** Checks a seat's hand, and returns its place among that seat's hands, from 0 for the weakest. */
  handOf(hand: Hand<unknown>, seat: number): number {
    if (!Array.isArray(hand) || !Object.isFrozen(hand)) return this.#read(hand, seat);
    const known = this.#frozenHands[seat] ??= new WeakMap();
    if (!known.has(hand)) known.set(hand, this.#read(hand, seat));
    return known.get(hand)!;
  }

  #read(hand: Hand<unknown>, seat: number): number {
    const lattice = this.lattice(seat);
    const whose = (): Words => TERMS.playersHand({ player: seatName(seat) });
    return lattice.nodeOf(at(whose, () => lattice.kit.reader.read(hand))) - lattice.firstHand;
  }
}

function checkSize({ cup, locks }: Kit): void {
  checkKeepCount(cup);
  if (locks) checkPairCount(cup);
}

function rank(kit: Kit): Ranked {
  const sets = setsBySize(kit.cup);
  const hands = sets.pop()!;
  const scores = scoresOf(kit, hands.map((places) => kit.cup.facesOf(places)));
  const ranking = [...hands.keys()].sort((x, y) => compareScores(scores[x]!, scores[y]!));
  return { sets: [...sets, ranking.map((i) => hands[i]!)], scores: ranking.map((i) => scores[i]!) };
}

/** Each score that any seat can make, once, from the lowest up. */
function levelsOf(ranked: readonly Ranked[]): AnyScore[] {
  const areLists = ranked.map(({ scores }) => Array.isArray(scores[0]));
  const odd = areLists.indexOf(!areLists[0]);
  if (odd >= 0) {
    throw new InputError(
      `the scores of all the seats must be numbers, or all lists, but ${seatName(odd)}'s are ` +
        "unlike A's",
    );
  }
  const all = ([] as AnyScore[]).concat(...ranked.map(({ scores }) => scores)).sort(compareScores);
  return all.filter((score, i) => i === 0 || compareScores(all[i - 1]!, score) !== 0);
}

/** A limb can be multiplied by the outcomes of one roll, and with locks added up over a keep's parts. */
function limbBitsFor({ cup, locks }: Kit): number {
  return Math.min(MAX_LIMB_BITS, EXACT_BITS - 1 - bitLength(cup.outcomes) - (locks ? cup.dice : 0));
}
