/** The hands of a card game, and who wins a showdown. */
import { checkChoice, checkInteger, checkKeys } from "../../common/checks.ts";
import { InputError, refusal } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { guarded } from "../../dice/callbacks.ts";
import { denoised } from "../../exact/noise.ts";

/** A game in which two players each get one or two hidden cards. */
export interface CardGame {
  /** For titles and file names. */
  name?: string;
  /** The deck: up to 30 cards, each with a name of its own and no space in it. */
  cards: readonly string[];
  /** 1 (default) or 2. */
  handSize?: number;
  /** Higher wins, and equal ranks split the pot. The cards come in the order of the deck. */
  rank(hand: string[]): number;
  /** For hands that break that order: 1, 0 or -1 as the first wins, splits or loses. */
  result?(first: string[], second: string[]): number;
}

const MAX_CARDS = 30;

/** The hands that a player can hold in one round. */
export interface HandList {
  /** Each as its cards' names. */
  names: string[];
  /** Each hand's two cards. A hand of one card has a dummy of its own as the second. */
  firsts: Int32Array;
  seconds: Int32Array;
  /** How many cards there are, dummies included. */
  cardCount: number;
  /** In how many ways the cards still to come can fall. */
  completions: number;
}

export class HandDeck {
  /** For each round. The last round's hands are in order of rank. */
  readonly rounds: HandList[];
  /** Where each run of equal ranks ends. */
  readonly levelEnds: number[];
  /** Where a showdown differs from the order of rank: `[first, second, what the first gains]`. */
  readonly upsets: [number, number, number][] = [];

  constructor(game: CardGame, rounds: number) {
    checkKeys("a card game", game, ["name", "cards", "handSize", "rank", "result"]);
    const { cards, handSize = 1 } = game;
    checkCards(cards, checkChoice("handSize", handSize, [1, 2]));
    if (rounds > handSize) throw new InputError("two rounds need hands of two cards");
    const rank = guarded("rank", ["hand"], game.rank, denoised);
    const result = game.result && guarded("result", ["first", "second"], game.result, checkResult);
    const singles = cards.map((_, card) => [card]);
    const pairs = singles.flatMap(([x]) => singles.slice(x! + 1).map(([y]) => [x!, y!]));
    const ranked = (handSize === 1 ? singles : pairs).map((hand) => {
      const names = hand.map((card) => cards[card]!);
      const value = rank(names);
      if (Number.isFinite(value)) return { hand, names, value };
      throw refusal(`the rank of ${describe(names.join(" "))} must be a number`, value);
    }).sort((x, y) => x.value - y.value);

    const final = handsOf(ranked.map(({ hand }) => hand), cards, 1);
    this.rounds = rounds === 1
      ? [final]
      : [handsOf(singles, cards, (cards.length - 2) * (cards.length - 3)), final];
    this.levelEnds = ranked.flatMap(({ value }, i) =>
      value === ranked[i + 1]?.value ? [] : [i + 1]
    );
    for (let i = 0; result && i < ranked.length; i++) {
      for (let j = 0; j < i; j++) {
        if (!canMeet(final, i, j)) continue;
        const outcome = result(ranked[i]!.names, ranked[j]!.names);
        const gain = outcome - Math.sign(ranked[i]!.value - ranked[j]!.value);
        if (gain !== 0) this.upsets.push([i, j, gain]);
      }
    }
  }

  /** The number of equally likely deals. */
  get deals(): number {
    const first = this.rounds[0]!;
    const rivals = first.names.filter((_, other) => canMeet(first, 0, other)).length;
    return first.names.length * rivals * first.completions;
  }
}

/** Whether two hands have no card in common. */
export function canMeet({ firsts, seconds }: HandList, x: number, y: number): boolean {
  return firsts[x] !== firsts[y] && firsts[x] !== seconds[y] && seconds[x] !== firsts[y] &&
    seconds[x] !== seconds[y];
}

function checkResult(given: number): number {
  return checkChoice("a result", given, [1, 0, -1]);
}

function checkCards(cards: readonly string[], handSize: number): void {
  const areNames = Array.isArray(cards) &&
    cards.every((card) => typeof card === "string" && /^[^\s,]+$/.test(card));
  if (!areNames || new Set(cards).size < cards.length) {
    throw new InputError("cards is a list of distinct names, with no spaces or commas in them");
  }
  checkInteger("the number of cards", cards.length, 2 * handSize, MAX_CARDS);
}

function handsOf(
  hands: readonly number[][],
  cards: readonly string[],
  completions: number,
): HandList {
  return {
    names: hands.map((hand) => hand.map((card) => cards[card]).join(" ")),
    firsts: Int32Array.from(hands, ([first]) => first!),
    seconds: Int32Array.from(hands, ([first, second]) => second ?? cards.length + first!),
    cardCount: 2 * cards.length,
    completions,
  };
}
