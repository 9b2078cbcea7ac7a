import * as fc from "fast-check";
import { everyStateRow } from "../../lib/answers/states/rows.ts";
import { gameFrom } from "../../lib/engines/states/solve.ts";
import { range } from "../../lib/exact/integers.ts";
import { checkWholeGame } from "../../lib/graph/rules.ts";
import { choose, type Deck, deck, draw, end, gain, solveGame, WHOLE_GAMES } from "../../lib/mod.ts";
import { wholeGames } from "../../lib/notebook/mod.ts";
import { assertEquals } from "../assert.ts";
import { everyDeal } from "../dice/every_deal.ts";
import { mapped, summary } from "../dice/every_roll.ts";
import { assertRefused, seededRuns } from "../support.ts";

const redOrBlack = (each: number) => ({
  start: { drawn: 0, cards: deck(["red", "black"], each) },
  next: ({ drawn, cards }: { drawn: number; cards: Deck<string> }) =>
    choose(0, {
      stop: end(),
      turn: cards.size > 0 &&
        draw(
          cards,
          1,
          ([card], cards) => gain(card === "red" ? 1 : -1, { drawn: drawn + 1, cards }),
        ),
    }),
});

Deno.test("draws one after another agree with a list of every deal", async () => {
  const anyCards = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 5, maxLength: 7 });
  const anySizes = fc.array(fc.nat(2), { minLength: 1, maxLength: 4 }).filter((sizes) =>
    sizes.reduce((x, y) => x + y) <= 5
  );
  const agrees = fc.property(anyCards, anySizes, (cards, sizes) => {
    const code = (hands: readonly (readonly number[])[]) => Number(`0${hands.flat().join("")}`);
    const { endings } = solveGame({
      start: { hands: [] as (readonly number[])[], rest: deck(cards) },
      next: ({ hands, rest }) =>
        hands.length === sizes.length
          ? end(code(hands))
          : draw(rest, sizes[hands.length]!, (hand, rest) => ({ hands: [...hands, hand], rest })),
    }).endings();
    assertEquals(
      Object.fromEntries(endings.map(({ payoffs, value }) => [`${payoffs[0]}`, `${value}`])),
      summary(mapped(everyDeal(cards, sizes), code)).chances,
    );
  });
  await fc.assert(agrees, seededRuns(80));
});

Deno.test("a blackjack dealer and Zombie Dice have their known values", () => {
  const shoe = deck([...range(1, 10), 10, 10, 10], 4);
  const bust = (shown: number) =>
    solveGame({
      start: { total: shown, hasAce: false, shoe: shoe.without([shown]) },
      next({ total, hasAce, shoe }) {
        if (total >= 17 || hasAce && total >= 7 && total <= 11) return end(Number(total > 21));
        return draw(
          shoe,
          1,
          ([card], shoe) => ({ total: total + card!, hasAce: hasAce || card === 1, shoe }),
        );
      },
    }).value!.toFixed(6);
  assertEquals([bust(6), bust(2)], ["0.420823", "0.352973"]);
  assertEquals(solveGame(WHOLE_GAMES["zombie-dice"]()).lower.toFixed(10), "2.2585509700");
});

Deno.test("decks with the same cards are one state, however they were made", () => {
  const solved = solveGame<Deck>({
    start: deck([1, 2, 3]),
    next: (cards) =>
      cards.size < 3 ? end(cards.size) : choose(0, {
        less: cards.without([3]),
        made: deck([2, 1]),
        mapped: deck([0, 1]).map((x) => x + 1),
        other: deck([1, 3]),
      }),
  });
  assertEquals(solved.states, 3);
});

Deno.test("a deck is its list of cards in rows, charts and asked states", () => {
  const game = redOrBlack(2);
  const solved = solveGame(game);
  assertEquals([...everyStateRow(solved)][0]!["state cards"], '["black","black","red","red"]');
  const listed = { drawn: 1, cards: ["red", "black", "red"] as never };
  assertEquals(`${solved.advise(listed).value}`, "4/3");
  assertEquals(solved.advise(listed).states, solved.states);
  assertEquals(`${solveGame(gameFrom(checkWholeGame(game), listed, () => {})).value}`, "4/3");
  assertEquals(`${solved.advise({ drawn: 4, cards: [] as never }).value}`, "0");
  const rest = deck(["red", "black", "joker"]).without(["joker"]);
  assertEquals(`${solved.advise({ drawn: 3, cards: rest }).value}`, "1/2");
  assertRefused(
    () => solved.advise({ drawn: 1, cards: ["rad"] as never }),
    '1 copy of the card "rad"',
  );
  assertEquals(wholeGames.valueHeatmap(solved, { x: "drawn", y: "cards" }).rows.length, 9);
});

Deno.test("a state may have a list of decks", () => {
  const pile = deck([1, 2]);
  const solved = solveGame({
    start: { piles: [pile, pile] },
    next: ({ piles: [mine, yours] }) =>
      mine!.size === 0
        ? end()
        : draw(mine!, 1, ([card], rest) => gain(card!, { piles: [rest, yours!] })),
  });
  assertEquals(`${solved.advise({ piles: [[2], [2, 1]] as never }).value}`, "2");
  assertEquals(`${solved.advise({ piles: [pile, pile.without([1])] }).value}`, "3");
});

Deno.test("a slip in a draw is refused with its state", () => {
  const cards = deck([1, 2]);
  const slips: [(cards: Deck) => unknown, string][] = [
    [
      (cards) => draw(cards, 1, (_, rest) => rest),
      "deck([]), reached by drew [1], drew [2]: cannot draw 1 card",
    ],
    [() => draw([1, 2] as never, 1, () => end()), "draw takes a deck"],
    [(cards) => draw(cards, 1.5, () => end()), "the number of cards"],
    [(cards) => draw(cards, 1, (card) => end(1 + (card as never))), "write ([card], rest)"],
    [(cards) => draw(cards, 2, ((_x: 0, _y: 0, _rest: 0) => end()) as never), "(cards, rest)"],
    [() => draw(deck(range(1, 10_000)), 1, () => end()), "more than 200 different hands"],
    [() => draw(deck(range(1, 52)), 5, () => end()), "different hands of 5 cards"],
  ];
  for (const [next, cause] of slips) {
    assertRefused(() => solveGame({ start: cards, next: next as never }), cause);
  }
});
