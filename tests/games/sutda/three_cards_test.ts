import { resolveSetting } from "../../../lib/games/sutda/rules.ts";
import { shownRows, surpriseRows, thirdCardRows } from "../../../lib/games/sutda/three_cards.ts";
import { Fraction, sutdaOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { sweep } from "../../support.ts";
import { DECK, handOf, resultOf } from "./enumeration.ts";

const FULL = { rules: "full" } as const;

const TRIPLES = DECK.flatMap((x, i) =>
  DECK.slice(i + 1).flatMap((y, j) => DECK.slice(i + j + 2).map((z) => [x, y, z] as const))
).map(([x, y, z]) => {
  const hands = [handOf(x, y, FULL), handOf(x, z, FULL), handOf(y, z, FULL)];
  const points = hands.map((hand) => hand.redeal || hand.bigRedeal ? 8.5 : hand.score);
  return { cards: [x, y, z], hands, habit: hands[points.indexOf(Math.max(...points))]! };
});

/** The share of each two of three cards, against every three that one opponent can hold. */
function sharesOf({ cards, hands }: typeof TRIPLES[number], possible = TRIPLES) {
  const rivals = possible.filter((rival) => !rival.cards.some((card) => cards.includes(card)));
  return hands.map((hand) => {
    let halves = 0;
    for (const { habit } of rivals) halves += 2 / resultOf([hand, habit], FULL).sharers;
    return new Fraction(halves, 2 * rivals.length);
  });
}

const largest = (shares: Fraction[]) => shares.reduce((x, y) => y.compare(x) > 0 ? y : x);

Deno.test("a name's share is the mean over its hands, each played best", () => {
  const alike = TRIPLES.filter(({ habit }) => habit.score === 7);
  const total = alike.map((triple) => largest(sharesOf(triple))).reduce((x, y) => x.plus(y));
  const row = thirdCardRows(resolveSetting(FULL))
    .find(({ cards, english }) => cards === 3 && english === "7 points")!;
  assertEquals(row.dealt, new Fraction(alike.length, TRIPLES.length));
  assertEquals(row.share, total.dividedBy(alike.length));
});

sweep("against a shown card, that mean is over the rivals who hold it", () => {
  const rows = shownRows(resolveSetting(FULL, 3)).filter(({ english }) => english === "7 points");
  for (const card of ["1b", "4a", "10r"]) {
    const rivals = TRIPLES.filter(({ cards }) => cards.includes(card));
    const alike = TRIPLES.filter(({ cards, habit }) => habit.score === 7 && !cards.includes(card));
    const shares = alike.map((triple) => largest(sharesOf(triple, rivals)));
    const mean = shares.reduce((x, y) => x.plus(y)).dividedBy(alike.length);
    assertEquals(rows.find(({ shown }) => shown === card)!.share, mean);
  }
});

Deno.test("the two cards of a month are different threats when shown", () => {
  const rows = shownRows(resolveSetting(FULL)).filter(({ english }) => english === "pair of 9");
  const against = (card: string) => `${rows.find(({ shown }) => shown === card)!.share}`;
  // Of 17 hidden cards, 1b, 8b and 7a beat the pair with 3b, none with 3r, and 10r with 10a.
  assertEquals(["3b", "3r", "10a"].map(against), ["14/17", "1", "16/17"]);
});

Deno.test("a surprise gains what its best two cards take beyond its highest two", () => {
  const { cards, gain } = surpriseRows(resolveSetting(FULL, 3))[0]!;
  const triple = TRIPLES.find((triple) => `${triple.cards}` === `${cards}`)!;
  const scores = triple.hands.map(({ score }) => score);
  const shares = sharesOf(triple);
  assertEquals(gain, largest(shares).minus(shares[scores.indexOf(Math.max(...scores))]!));
});

Deno.test("of two plays that cannot lose, the higher hand is advised", () => {
  const { play, options } = sutdaOdds("3b 8b 8a", { ...FULL, seen: "9a 10a" });
  assertEquals(options!.slice(0, 2).map(({ share }) => `${share}`), ["1", "1"]);
  assertEquals(play, ["3b", "8b"]);
});
