import * as fc from "fast-check";
import { range } from "../../lib/exact/integers.ts";
import { combine, deck, die, fold, pool, sutdaOdds, sutdaTable } from "../../lib/mod.ts";
import { asTable } from "../../lib/notebook/mod.ts";
import { assertEquals } from "../assert.ts";
import { assertRefused, seededRuns, sweep } from "../support.ts";
import { everyDeal } from "./every_deal.ts";
import { everyRoll, fair, mapped, summary, summaryOf, then, total } from "./every_roll.ts";

const anyCards = fc.array(fc.constantFrom(-2, 0, 1, 2, 3, 3.5, 70000), {
  minLength: 4,
  maxLength: 7,
});
const showing = (hand: readonly number[], card: number) => hand.filter((x) => x === card).length;
const PACK = deck(range(2, 14), 4);

Deno.test("every question about a hand agrees with a list of every deal", async () => {
  const keeps = fc.array(fc.tuple(fc.constantFrom("highest", "lowest"), fc.nat(4)), {
    maxLength: 2,
  });
  const agrees = fc.property(anyCards, fc.nat(4), keeps, (cards, size, keeps) => {
    const made = keeps.reduce((kept, [end, count]) => kept[end](count), deck(cards).deal(size));
    const hands = mapped(
      everyDeal(cards, [size]),
      ([hand]) =>
        keeps.reduce(
          (kept, [end, count]) =>
            end === "lowest" ? kept.slice(0, count) : kept.slice(Math.max(0, kept.length - count)),
          hand!,
        ),
    );
    const expected = (ask: (hand: number[]) => unknown) => summary(mapped(hands, ask));
    assertEquals(summaryOf(made.sum()), expected(total));
    assertEquals(
      summaryOf(made.count((card) => card > 1)),
      expected((hand) => hand.filter((card) => card > 1).length),
    );
    assertEquals(summaryOf(made.sorted()), expected((hand) => hand));
    assertEquals(
      summaryOf(made.largestSet()),
      expected((hand) => Math.max(0, ...hand.map((card) => showing(hand, card)))),
    );
    const upward = fold(
      made,
      [] as number[],
      (seen, card, count) => [...seen, ...Array(count).fill(card)],
      { from: "lowest" },
    );
    assertEquals(summaryOf(upward), expected((hand) => hand));
  });
  await fc.assert(agrees, seededRuns(300));
});

Deno.test("one to four hands agree with a list of every deal, from either end", async () => {
  const sizes = fc.array(fc.nat(2), { minLength: 1, maxLength: 4 }).filter((each) =>
    total(each) <= 5
  );
  const agrees = fc.property(
    anyCards,
    sizes,
    fc.constantFrom("highest", "lowest"),
    (cards, sizes, from) => {
      fc.pre(total(sizes) <= cards.length);
      const deals = everyDeal(cards, sizes);
      const hands = deck(cards).deal(...sizes);
      if (sizes.length > 1) assertEquals(summaryOf(hands.sorted()), summary(deals));
      const order = [...new Set(cards)].sort((x, y) => from === "lowest" ? x - y : y - x);
      assertEquals(
        summaryOf(
          fold(hands, "", (text, card, ...counts) => `${text} ${card}:${counts}`, { from }),
        ),
        summary(
          mapped(
            deals,
            (dealt) =>
              order.map((card) => ` ${card}:${dealt.map((hand) => showing(hand, card))}`).join(""),
          ),
        ),
      );
    },
  );
  await fc.assert(agrees, seededRuns(200));
});

Deno.test("a fold takes a deal beside kept dice, from the lowest up", () => {
  const cards = [1, 3, 3, 5];
  const pools = [deck(cards).deal(2), pool([2, 4, 4]).highest(2)] as const;
  const seen = fold(
    pools,
    "",
    (text, face, inHand, inDice) => text + `c${face}`.repeat(inHand) + `d${face}`.repeat(inDice),
    { from: "lowest" },
  );
  const written = (hand: number[], dice: number[]) =>
    range(1, 5).map((face) =>
      `c${face}`.repeat(showing(hand, face)) + `d${face}`.repeat(showing(dice, face))
    ).join("");
  const rolls = everyRoll([range(1, 2), range(1, 4), range(1, 4)].map(fair));
  assertEquals(
    summaryOf(seen),
    summary(
      then(
        everyDeal(cards, [2]),
        ([hand]) => mapped(rolls, (roll) => written(hand!, roll.sort().slice(1))),
      ),
    ),
  );
});

Deno.test("the quick sum of a large hand agrees with a fold", async () => {
  const kinds = fc.array(
    fc.tuple(fc.integer({ min: -6, max: 9 }), fc.integer({ min: 1, max: 12 })),
    { minLength: 1 },
  );
  const agrees = fc.property(kinds, fc.nat(100), fc.constantFrom(1, 5), (kinds, percent, step) => {
    const cards = deck(kinds.map(([card]) => step * card), kinds.map(([, copies]) => copies));
    const hand = cards.deal(Math.ceil(cards.size * percent / 100));
    const [quick, folded] = [hand.sum(), fold(hand, 0, (sum, card, count) => sum + card * count)];
    assertEquals([quick.outcomes, quick.weights], [folded.outcomes, folded.weights]);
  });
  await fc.assert(agrees, seededRuns(60));
});

Deno.test("a deal does not repeat a card, and a pool of dice does", () => {
  assertEquals(`${PACK.deal(5).count(14).chance(1)}`, "3243/10829");
  assertEquals(pool(die([...PACK]), 5).count(14).chance(1).toPercent(2), "27.92%");
  assertEquals(deck(range(1, 7100)).deal(1).sum().outcomes.length, 7100);
  const pairs = deck([0, 1], [48, 4]).deal(...Array(13).fill(2));
  const paired = fold(
    pairs,
    false,
    (any, card, ...counts) => any || card === 1 && counts.includes(2),
    { from: "lowest" },
  );
  assertEquals(`${paired.chance(false)}`, "19606/20825");
  assertEquals(PACK.deal(52).sum().outcomes, [416]);
  assertEquals(`${PACK.deal(5).longestRun().chance(5).times(2598960)}`, `${9 * 4 ** 5}`);
});

sweep("the poker hands have their published counts", () => {
  const pack = deck(range(2, 14).flatMap((rank) => range(1, 4).map((suit) => ({ rank, suit }))));
  const seen = fold(
    pack.deal(5),
    { ranks: [] as number[], suit: 0 },
    (hand, { rank, suit }, held) =>
      held
        ? { ranks: [...hand.ranks, rank], suit: hand.suit === 0 || hand.suit === suit ? suit : -1 }
        : hand,
  );
  const kinds = seen.map(({ ranks, suit }) => {
    const groups = [...new Set(ranks)].map((rank) => showing(ranks, rank)).sort().join("");
    return [
      groups,
      groups === "11111" && (ranks[0]! - ranks[4]! === 4 || `${ranks}` === "14,5,4,3,2"),
      suit > 0,
    ];
  });
  assertEquals(kinds.weights.map(Number).sort((x, y) => y - x), [
    1302540,
    1098240,
    123552,
    54912,
    10200,
    5108,
    3744,
    624,
    40,
  ]);
});

Deno.test("a deck answers the Sutda problem for all 55 hands", () => {
  const rank = ([x, y]: readonly number[]) => x === y ? 10 + x! : (x! + y!) % 10;
  const hands = sutdaTable().map(({ cards }) => cards.map(Number));
  assertEquals(hands.length, 55);
  for (const hand of hands) {
    const rivals = deck(range(1, 10), 2).without(hand).deal(2).sorted();
    assertEquals(`${rivals.chance((rival) => rank(rival) < rank(hand))}`, `${sutdaOdds(hand).win}`);
  }
});

Deno.test("a deck counts, lists, maps and shows its cards, and never changes", () => {
  const bag = deck(["red", "blue", "red", "none"], [2, 1, 1, 0]);
  const rest = bag.without(["blue", "red"]);
  assertEquals([bag.size, bag.count("red"), rest.size, rest.count("blue")], [4, 3, 2, 0]);
  assertEquals(JSON.stringify({ bag }), '{"bag":["blue","red","red","red"]}');
  assertEquals([...bag.without(rest)], ["blue", "red"]);
  assertEquals(`${rest.map(({ length }) => length)}`, "deck([3], [2])");
  assertEquals(asTable(bag).rows.map((row) => Object.values(row).join(" ")), [
    "blue 1 1/4",
    "red 3 3/4",
  ]);
  assertEquals(deck([]).deal(0).sum().outcomes, [0]);
});

Deno.test("a slip with a deck is refused by name", () => {
  const bag = deck(["red", "blue"], [2, 1]);
  const hands = bag.deal(1, 1);
  const slips: [() => unknown, string][] = [
    [
      () => bag.deal(4),
      'cannot deal 4 cards from deck(["blue", "red"], [1, 2]), which has 3 cards',
    ],
    [() => bag.deal(2, 2), "cannot deal 4 cards"],
    [() => bag.deal(), "as in deal(5)"],
    [() => bag.length, "a deck has a size"],
    [() => bag.without(["red"], ["blue"] as never), "all the cards in one list"],
    [() => deck([1, 2], 3, 2 as never), "the copies of each card in one list"],
    [() => bag.deal(2).count("red", "blue" as never), "give one function"],
    [() => bag.deal(2).count("red").chance(1, 2 as never), "give one function"],
    [() => bag.deal(2).sorted().chance(["red", "blue"]), '["blue", "red"] does'],
    [() => hands.sorted().chance(["red", "blue"] as never), 'like [["blue"], ["red"]]'],
    [() => bag.deal(-1), "the number of cards"],
    [() => bag.without(["green"]), 'has no "green"'],
    [() => bag.without(["blue", "blue"]), 'has only 1 copy of "blue"'],
    [() => bag.without("red" as never), "takes a list"],
    [() => bag.count("reds"), '"red" does'],
    [() => Number(bag), "use its size"],
    [() => deck([1, 2], [1]), "each of 2 cards"],
    [() => deck([1, 2], [1, 0.5]), "card 2: its copies"],
    [() => deck([1, 2], 1e9), "at most 1,000,000 cards"],
    [() => deck(52 as never), "a list of cards"],
    [() => deck([1], 5000).deal(2000), "1,000"],
    [() => deck(range(1, 52)).deal(5).sorted(), "100,000 different hands of 5 cards"],
    [() => deck(range(1, 52)).deal(2, 2).sorted(), "too many ways to list"],
    [() => pool(bag as never, 2), "a deck is not a die"],
    [() => [...hands as never as []], "do not come apart"],
    [() => combine([hands as never], () => 0), "Hands of 1 and 1 cards"],
    [() => asTable(hands), "ask for their sorted()"],
    [() => fold(hands, 0, () => 0, { from: "top" as never }), "highest, lowest"],
    [() => fold(hands, 0, ((_s: 0, _c: 0, _a: 0, _b: 0, _d: 0) => 0) as never), "5 parameters"],
  ];
  for (const [slip, cause] of slips) assertRefused(slip, cause);
});

Deno.test("lists of numbers add up place by place", async () => {
  const anyFaces = fc.array(fc.tuple(fc.integer({ min: -1, max: 2 }), fc.constantFrom(0, 0.5, 3)), {
    minLength: 1,
    maxLength: 4,
  });
  const added = (lists: number[][]) =>
    [0, 1].map((place) => total(lists.map((list) => list[place]!)));
  const agrees = fc.property(anyFaces, anyFaces, fc.nat(3), (some, others, count) => {
    const sums = (...dice: number[][][]) => summary(mapped(everyRoll(dice.map(fair)), added));
    assertEquals(summaryOf(die(some).plus(die(others))), sums(some, others));
    assertEquals(summaryOf(die(some).minus([1, 2])), sums(some, [[-1, -2]]));
    assertEquals(summaryOf(die(some).repeat(count)), sums(...Array(count).fill(some)));
    const byLeft = (x: number[], y: number[]) => x[0]! - y[0]! || x[1]! - y[1]!;
    const topTwo = mapped(
      everyRoll([some, some, others].map(fair)),
      (roll) => added(roll.sort(byLeft).slice(1)),
    );
    assertEquals(summaryOf(pool([some, some, others]).highest(2).sum()), summary(topTwo));
    const cards = [...some, ...others];
    const deals = mapped(
      everyDeal([...cards.keys()], [2]),
      ([hand]) => added(hand!.map((i) => cards[i]!)),
    );
    assertEquals(summaryOf(deck(cards).deal(2).sum()), summary(deals));
  });
  await fc.assert(agrees, seededRuns(60));
  assertRefused(() => die([[1, 2]]).plus([1, 2, 3]), "found [1, 2, 3] beside [1, 2]");
  assertRefused(() => die([[1, 2]]).plus(1 as never), "found 1 beside");
  assertRefused(() => die([["hit" as never, 2]]).repeat(2), "lists of equally many numbers");
});
