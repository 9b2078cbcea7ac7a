import { Fraction } from "../exact/fraction.ts";
import type { WideArray } from "../exact/wide_array.ts";
import { at, checkInteger, checkKeys, describe, InputError } from "../input.ts";
import { progressOf, type ProgressOptions } from "../progress.ts";
import { showable } from "../tables/showable.ts";
import { adviceTable } from "./advice.ts";
import { type DicePokerHand, faceNames, readHand, rerolled, seatName } from "./hand.ts";
import { Lattice } from "./lattice.ts";
import {
  type DicePokerRules,
  outcomes,
  resolveRules,
  type Rules,
  stakes,
  tieShare,
} from "./rules.ts";
import { type Ending, endings, lastEnding, mixEndings, payLastSeat } from "./seats.ts";
import { finalHands, Turn } from "./turn.ts";

const MAX_PLAYERS = 8;

/** One way to play a hand. */
export interface DicePokerKeep {
  /** The faces to keep, ascending. */
  keep: number[];
  /** The faces to roll again, ascending. */
  reroll: number[];
  /** The payoff to the player who keeps them, with best play from then on. */
  value: Fraction;
  /** What that gives away against the best keep. */
  cost: Fraction;
}

/** The chances in one deal, and advice for the player whose turn it is. */
export interface DicePokerOdds {
  /** The first player's payoff: a win counts 1 and a tie as the rules say. */
  value: Fraction;
  /** The chance that the first player's hand ends above all others. */
  win: Fraction;
  /** The chance that it ends level with the best of the others. */
  tie: Fraction;
  /** The chance that it is beaten. */
  loss: Fraction;
  /** Each player's payoff, in order of play. */
  seats: Fraction[];
  /** The player whom `keep` and `options` advise: `A` for the first, `B` for the second. */
  player: "A" | "B";
  /** The best keep. Among equals, the one that rerolls fewest dice, then the highest faces. */
  keep: number[];
  /** Every keep, best first. */
  options: DicePokerKeep[];
  /** The hands that were asked about, in order of play, faces ascending. */
  hands: number[][];
  /** What each face is called, from the lowest up: `9` to `A` if a hand was typed that way. */
  faces: string[];
  /** The rules that were assumed, defaults filled in. */
  rules: Required<DicePokerRules>;
  /** The rerolls that the advised player has left. */
  rerollsLeft: number;
}

type Question = Pick<DicePokerOdds, "hands" | "faces" | "rules" | "rerollsLeft">;

/** The point of the game to advise at. */
export interface DicePokerOptions extends ProgressOptions {
  /** Rerolls the advised player still has. Default: all that the rules give. */
  rerollsLeft?: number;
}

/**
 * Solves one deal for two to eight players, without building the table, and advises the first.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const odds = dicePokerOdds(["33124", "44113"]);
 * deepEqual(`${odds.win}`, "5845/15552");
 * deepEqual(odds.keep, [3, 3]);
 * ```
 */
export function dicePokerOdds(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  options: DicePokerOptions = {},
): DicePokerOdds {
  const { lattice, openings, question } = readDeal(hands, rules, options);
  const { rerollsLeft } = question;
  const [opening, ...others] = openings;
  const { win, tie } = stakes(lattice.rules);
  const later = endings(lattice, others, progressOf(options));
  const total = outcomes(lattice.rules, rerollsLeft + others.length * lattice.rules.rerolls);
  const turn = new Turn(lattice, BigInt(win) * total);
  later.forEach(({ holds, tied }, hand) =>
    turn.values.set(lattice.firstHand + hand, BigInt(win) * holds + BigInt(tie) * tied)
  );
  const { ways, ...advice } = advise(lattice, turn, opening!, rerollsLeft, total);
  const ending = mixEndings(lattice, ways, later, 0);
  return answer({ ...chances(lattice.rules, ending, total), player: "A", ...advice, ...question });
}

/**
 * Advises B, who holds the second hand and faces the first as A's final hand.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const reply = dicePokerReply(["55521", "44113"]);
 * deepEqual(reply.keep, [1, 1, 4, 4]);
 * deepEqual(`${reply.seats[1]}`, "1/3");
 * ```
 */
export function dicePokerReply(
  hands: readonly DicePokerHand[],
  rules: DicePokerRules = {},
  options: DicePokerOptions = {},
): DicePokerOdds {
  const { lattice, openings, question } = readDeal(hands, rules, options);
  const { rerollsLeft } = question;
  if (openings.length > 2) {
    throw new InputError(`a reply takes 2 hands, A's final one and B's, found ${openings.length}`);
  }
  const total = outcomes(lattice.rules, rerollsLeft);
  const turn = new Turn(lattice, 2n * total);
  payLastSeat(lattice, turn, openings[0]!);
  const { ways, ...advice } = advise(lattice, turn, openings[1]!, rerollsLeft, total);
  const ending = lastEnding(lattice, ways, openings[0]!);
  progressOf(options)(1);
  return answer({ ...chances(lattice.rules, ending, total), player: "B", ...advice, ...question });
}

function answer(odds: DicePokerOdds): DicePokerOdds {
  return showable(odds, () => adviceTable(odds));
}

function readDeal(
  hands: readonly DicePokerHand[],
  houseRules: DicePokerRules,
  options: DicePokerOptions,
): { lattice: Lattice; openings: number[]; question: Question } {
  const rules = resolveRules(houseRules);
  checkKeys("the options", options, ["rerollsLeft", "onProgress"]);
  if (!Array.isArray(hands) || hands.length < 2 || hands.length > MAX_PLAYERS) {
    const found = Array.isArray(hands) ? hands.length : describe(hands);
    throw new InputError(`a deal is a list of 2 to ${MAX_PLAYERS} hands, found ${found}`);
  }
  if (hands.length > 2 && rules.ties !== "later") {
    throw new InputError(
      `ties must be later with ${hands.length} players, found "${rules.ties}", ` +
        "which is defined for two players only",
    );
  }
  const { rerollsLeft = rules.rerolls } = options;
  checkInteger("the rerolls left", rerollsLeft, 0, rules.rerolls);
  const lattice = new Lattice(rules);
  const read = Array.from(
    hands,
    (hand, seat) => at(`${seatName(seat)}'s hand`, () => readHand(hand, rules.sides)),
  );
  return {
    lattice,
    openings: read.map((hand) => lattice.handOf(hand)),
    question: { hands: read, faces: faceNames(hands, rules.sides), rules, rerollsLeft },
  };
}

/** Ranks the keeps of `opening`, given a turn that holds the payoff of each final hand. */
function advise(
  lattice: Lattice,
  turn: Turn,
  opening: number,
  rerolls: number,
  total: bigint,
): Pick<DicePokerOdds, "keep" | "options"> & { ways: WideArray } {
  const plan = turn.plan(Math.max(0, rerolls - 1));
  const hand = lattice.firstHand + opening;
  if (rerolls > 0) turn.expect();
  const nodes = (rerolls > 0 ? lattice.keepsOf(opening) : [hand])
    .sort((x, y) => turn.values.compare(y, x) || y - x);
  if (rerolls > 0) {
    plan.unshift(new Int32Array(lattice.keeps.length).fill(nodes[0]!, hand, hand + 1));
  }
  const valueOf = (node: number): Fraction =>
    new Fraction(turn.values.get(node), BigInt(stakes(lattice.rules).win) * total);
  return {
    keep: [...lattice.keeps[nodes[0]!]!],
    options: nodes.map((node) => ({
      keep: [...lattice.keeps[node]!],
      reroll: rerolled(lattice.keeps[hand]!, lattice.keeps[node]!),
      value: valueOf(node),
      cost: valueOf(nodes[0]!).minus(valueOf(node)),
    })),
    ways: finalHands(lattice, plan, [[opening, 1]]),
  };
}

function chances(
  rules: Rules,
  { holds, tied, seats }: Ending,
  total: bigint,
): Pick<DicePokerOdds, "value" | "win" | "tie" | "loss" | "seats"> {
  const win = new Fraction(holds, total);
  const tie = new Fraction(tied, total);
  // An ending gives every tie to the later seat; other tie rules hand some of it back.
  const handedBack = tie.times(tieShare(rules));
  const value = win.plus(handedBack);
  return {
    value,
    win,
    tie,
    loss: new Fraction(total - holds - tied, total),
    seats: [value, ...seats.map((wins) => new Fraction(wins, total).minus(handedBack))],
  };
}
