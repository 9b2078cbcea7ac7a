/** Shown cards, three cards and the share of the pot. */
import * as fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { onceEach } from "../../../lib/common/lists.ts";
import {
  Fraction,
  sutdaOdds,
  type SutdaOptions,
  type SutdaPlay,
  sutdaTable,
} from "../../../lib/mod.ts";
import { sutda } from "../../../lib/notebook/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { assertRefused, SEED, seededRuns, sweep } from "../../support.ts";
import { DECK, handOf, resultOf } from "./enumeration.ts";

const full = { rules: "full" } as const;
const HOUSES = fc.constantFrom<SutdaOptions[]>(
  { rules: "simple" },
  full,
  { ...full, specialHands: false },
  { ...full, anyThreeSeven: true, redealTenPair: true, brightHunterZero: true },
);
/** The special hands and their prey turn up often among these. */
const BUSY = "1b 1r 3b 3r 4a 4r 7a 7r 8b 9a 9r 10a".split(" ");

const five = (
  { win, tie, redeal, loss, share }: Omit<SutdaPlay, "play">,
) => [win, tie, redeal, loss, share];
const subsets = (cards: string[], size: number): string[][] =>
  size === 0
    ? [[]]
    : cards.flatMap((card, i) =>
      subsets(cards.slice(i + 1), size - 1).map((rest) => [card, ...rest])
    );

function played(cards: string[], options: SutdaOptions) {
  const appeal = (
    { score, bigRedeal, redeal, huntsPairs, huntsBrights }: ReturnType<typeof handOf>,
  ) => bigRedeal ? 8.6 : redeal ? 8.5 : score + Number(huntsPairs || huntsBrights) / 10;
  return subsets(DECK.filter((card) => cards.includes(card)), 2)
    .map(([x, y]) => handOf(x!, y!, options)).sort((x, y) => appeal(y) - appeal(x))[0]!;
}

/** The five chances from a list of every deal, opponent by opponent. */
function listed(
  play: string[],
  deck: string[],
  size: number,
  options: Omit<SutdaOptions, "shown"> & { shown: string[] },
) {
  const counts = [0, 0, 0, 0, 0];
  const table = [played(play, options)];
  const handFrom = onceEach(String, (cards: string[]) => played(cards, options));
  const deal = (rest: string[]) => {
    if (table.length > options.opponents!) {
      const { outcome, sharers } = resultOf(table, options);
      counts[outcome]! += 2520;
      counts[4]! += 2520 / sharers;
      return;
    }
    const own = options.shown.slice(table.length - 1, table.length);
    for (const cards of subsets(rest, size - own.length)) {
      table.push(handFrom([...own, ...cards]));
      deal(rest.filter((card) => !cards.includes(card)));
      table.pop();
    }
  };
  deal(deck);
  return counts.map((count) => new Fraction(count, counts.slice(0, 4).reduce((x, y) => x + y)));
}

function assertListed(
  hand: string[],
  shown: string[],
  seen: string[],
  opponents: number,
  house: SutdaOptions,
) {
  const options = { ...house, shown, seen, opponents };
  const odds = sutdaOdds(hand, options);
  const deck = DECK.filter((card) => ![...hand, ...shown, ...seen].includes(card));
  const plays = odds.options ?? [{ ...odds, play: hand }];
  for (const option of plays) {
    assertEquals(
      five(option),
      listed(option.play, deck, hand.length, options),
      JSON.stringify([hand, options]),
    );
  }
  assert(plays.every(({ share }) => share.compare(odds.share) <= 0));
  assertEquals(new Set(plays.map(({ play }) => `${play}`)).size, hand.length === 3 ? 3 : 1);
}

Deno.test("known values at the table", () => {
  for (
    const [hand, options, expected] of [
      ["2a 7r", { shown: "1b" }, "6/17 1/17 0 10/17 13/34"],
      ["2a 7r", { shown: "5r" }, "14/17 2/17 0 1/17 15/17"],
      ["2a 7r", { shown: "1b 5r", opponents: 3 }, "227/1365 59/560 37/1456 1919/2730 19427/87360"],
      ["2a 7r 6r", {}, "2a 7r 197/680 7/40 3/85 1/2 537/1360"],
      ["4r 9r 8a", { shown: "3b" }, "4r 9r 0 0 73/120 47/120 73/240"],
      ["1r 4a 7a", { shown: "8b 5a" }, "1r 4a 367/819 17/2730 61/4095 69/130 22417/49140"],
    ] as const
  ) {
    const odds = sutdaOdds(hand, { ...full, ...options });
    assertEquals([...odds.play ?? [], ...five(odds)].join(" "), expected);
  }
});

Deno.test("the largest call breaks even", () => {
  const { share, largestCall } = sutdaOdds("2a 7r", { ...full, shown: "1b" });
  assertEquals(share.times(largestCall!.plus(1)), largestCall);
  assertEquals(sutdaOdds("3b 8b", full).largestCall, null);
});

sweep("one and two opponents agree with a list of every deal", async () => {
  const cards = fc.oneof(
    ...[DECK, BUSY].map((deck) => fc.shuffledSubarray(deck, { minLength: 5, maxLength: 5 })),
  );
  await fc.assert(
    fc.property(
      cards,
      fc.constantFrom(2, 3),
      fc.constantFrom(1, 2),
      fc.nat(2),
      HOUSES,
      (cards, size, opponents, shows, house) =>
        assertListed(
          cards.slice(0, size),
          cards.slice(3, 3 + Math.min(shows, opponents)),
          [],
          opponents,
          house,
        ),
    ),
    seededRuns(50),
  );
});

Deno.test("so do larger tables, with part of the deck seen", async () => {
  const decks = fc.oneof(
    fc.shuffledSubarray(DECK, { minLength: 12, maxLength: 12 }),
    fc.shuffledSubarray(BUSY, { minLength: 12 }),
  );
  await fc.assert(
    fc.property(decks, fc.constantFrom(2, 3), fc.nat(3), HOUSES, (deck, size, shows, house) => {
      const opponents = size === 2 ? 4 : 3;
      const inPlay = deck.slice(0, size === 2 ? 11 : 12);
      const seen = DECK.filter((card) => !inPlay.includes(card));
      assertListed(deck.slice(0, size), deck.slice(size, size + shows), seen, opponents, house);
    }),
    seededRuns(60),
  );
});

sweep("four opponents with three cards agree with a seeded simulation", () => {
  const random = mersenne(SEED);
  const games = 40_000;
  for (
    const [hand, shown] of [[["3b", "7a", "2r"], []], [["4a", "9a", "1r"], ["8b", "5a"]]] as [
      string[],
      string[],
    ][]
  ) {
    const { options } = sutdaOdds(hand, { ...full, opponents: 4, shown });
    const sums = options!.map(() => [0, 0, 0, 0, 0]);
    for (let game = 0; game < games; game++) {
      const deck = DECK.filter((card) => ![...hand, ...shown].includes(card));
      const draw = () => deck.splice(uniformInt(random, 0, deck.length - 1), 1)[0]!;
      const rivals = [0, 1, 2, 3].map((seat) =>
        played([shown[seat] ?? draw(), draw(), draw()], full)
      );
      options!.forEach(({ play }, i) => {
        const { outcome, sharers } = resultOf([played(play, full), ...rivals], full);
        sums[i]![outcome]!++;
        sums[i]![4]! += 1 / sharers;
      });
    }
    options!.forEach((option, i) =>
      five(option).map(Number).forEach((chance, j) =>
        assert(
          Math.abs(sums[i]![j]! / games - chance) <= 4 * Math.sqrt(chance * (1 - chance) / games),
        )
      )
    );
  }
});

sweep("the shares of all the hands add up to one player's part of the pot", () => {
  for (const opponents of [1, 3, 6, 9]) {
    const shares = sutdaTable({ ...full, anyThreeSeven: true, opponents }).map(({ share, dealt }) =>
      share.times(dealt)
    );
    assertEquals(shares.reduce((x, y) => x.plus(y)), new Fraction(1, opponents + 1));
  }
});

Deno.test("a bare month may be shown, or written with 월", () => {
  const [bright, ribbon] = ["1b", "1r"].map((shown) =>
    sutdaOdds("5a 5r", { ...full, shown }).share
  );
  const either = sutdaOdds("5a 5r", { ...full, shown: "1월" });
  assertEquals([either.share, either.averaged], [bright!.plus(ribbon!).dividedBy(2), true]);
});

Deno.test("the sheet for the table gives a redeal hand its share", () => {
  const { rows } = sutda.oddsChart({ opponents: 1 });
  assertEquals(`${rows.find(({ english }) => english === "big redeal")!.share}`, "149/306");
});

Deno.test("an impossible table is refused", () => {
  assertRefused(() => sutdaOdds("1 2 3", { opponents: 5 }), "from 1 to 4");
  assertRefused(() => sutdaOdds("1 2", { opponents: 1, shown: "3 4" }), "found 2 for 1 opponent");
  assertRefused(() => sutdaOdds("1b 2a", { shown: "1b" }), "named twice");
  assertRefused(() => sutdaOdds("1 2 3", { opponents: 4, seen: "4 5 6 7 8 9" }), "enough for 3");
});

sweep("the surprises are the hands in which a lower pair takes a larger share", () => {
  const scoreOf = ({ play }: SutdaPlay) => handOf(play[0]!, play[1]!, full).score;
  const triples = DECK.flatMap((x, i) =>
    DECK.slice(i + 1).flatMap((y, j) => DECK.slice(i + j + 2).map((z) => [x, y, z]))
  );
  const expected = triples.flatMap((cards) => {
    const options = sutdaOdds(cards, full).options!;
    const [highest] = options.toSorted((x, y) => scoreOf(y) - scoreOf(x));
    const gain = options[0]!.share.minus(highest!.share);
    return gain.compare(0) > 0 ? [`${cards}: ${gain}`] : [];
  });
  assert(expected.length > 0);
  assertEquals(
    sutda.surprisesTable().rows.map(({ cards, gain }) => `${cards}: ${gain}`).sort(),
    expected.sort(),
  );
});
