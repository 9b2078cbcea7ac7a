import * as fc from "fast-check";
import { rankRows, rivalsTable } from "../../../lib/answers/sutda/ranks.ts";
import { DealCounter } from "../../../lib/games/sutda/deals.ts";
import { resolveSetting } from "../../../lib/games/sutda/rules.ts";
import { Fraction, type SutdaChances, sutdaOdds, sutdaTable } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";
import { plainSutdaTable } from "../../baselines.ts";
import { assertRefused, oneIn, seededRuns, sweep } from "../../support.ts";
import { DECK, enumerate } from "./enumeration.ts";

const full = { rules: "full" } as const;
const HOUSES = [
  full,
  { ...full, redealTenPair: true },
  { ...full, anyThreeSeven: true },
  { ...full, redealTenPair: true, anyThreeSeven: true },
  { ...full, specialHands: false },
  { ...full, brightHunterZero: true },
];

const chances = ({ win, tie, redeal, loss }: SutdaChances) => [win, tie, redeal, loss].map(String);
const shares = (deals: number[]) =>
  deals.map((count) => `${new Fraction(count, deals.reduce((x, y) => x + y))}`);

Deno.test("known values under the simple rules", () => {
  assertEquals([[1, 1], [1, 2], [1, 9], [10, 10]].map((hand) => sutdaOdds(hand).win.toFixed(3)), [
    "0.941",
    "0.275",
    "0.000",
    "1.000",
  ]);
  assertEquals(chances(sutdaOdds([4, 5], { opponents: 4 })).slice(0, 2), [
    "29048/58905",
    "724172/2297295",
  ]);
  assertEquals(`${sutdaOdds([1, 1], { opponents: 9 }).win}`, "4062976/6891885");
});

Deno.test("known values under the full rules", () => {
  assertEquals(chances(sutdaOdds("3b 7a", full)), shares([7, 5, 4, 137]));
  assertEquals(chances(sutdaOdds("4a 9a", full)), shares([0, 0, 149, 4]));
  assertEquals(chances(sutdaOdds("1b 8b", full)), shares([152, 0, 0, 1]));
  assertEquals(chances(sutdaOdds("5a 4r", full)), shares([106, 16, 2, 29]));
  assertEquals(`${sutdaOdds("9a 9r", { ...full, opponents: 9 }).win}`, "2404/3315");
});

for (const opponents of [1, 2, 3]) {
  const test = opponents < 2 ? Deno.test : sweep;
  const step = opponents < 3 ? 1 : 15;
  test(`hands agree with enumeration against ${opponents}, under every option`, () => {
    const plain = plainSutdaTable(opponents);
    const simple = sutdaTable({ opponents });
    assertEquals(simple.length, 55);
    for (const row of oneIn(step, simple)) {
      const [x, y] = row.cards.map(Number);
      assertEquals(row.win, new Fraction(...plain.get(`${x} ${y}`)!));
      assertEquals(
        chances(row),
        shares(enumerate([DECK[2 * x! - 2]!, DECK[2 * y! - 1]!], { opponents })),
      );
    }
    for (const house of HOUSES) {
      const options = { ...house, opponents };
      const table = sutdaTable(options);
      assertEquals(table.length, 190);
      for (const row of oneIn(step, table)) {
        assertEquals(
          chances(row),
          shares(enumerate(row.cards, options)),
          `${row.cards} ${JSON.stringify(house)}`,
        );
      }
    }
  });
}

/** The ways to give `hands` unordered pairs from 18 cards, by formula. */
function dealsTo(hands: number) {
  let deals = 1;
  for (let i = 0; i < hands; i++) deals = deals * (18 - 2 * i) * (17 - 2 * i) / 2 / (i + 1);
  return deals;
}

sweep("the four outcomes count every deal once, for every hand and table size", () => {
  for (const house of [{}, ...HOUSES]) {
    const counter = new DealCounter(resolveSetting(house).rules);
    for (let opponents = 1; opponents <= 9; opponents++) {
      for (let x = 0; x < 20; x++) {
        for (let y = 0; y < x; y++) {
          const { win, tie, redeal, loss } = counter.tally([x, y], opponents);
          assertEquals(win + tie + redeal + loss, dealsTo(opponents));
          assertEquals(Math.min(win, tie, redeal, loss, 0), 0);
        }
      }
    }
  }
});

Deno.test("seen cards agree with enumeration, up to a table that uses the whole deck", async () => {
  const out = fc.shuffledSubarray(DECK, { minLength: 8, maxLength: 12 });
  await fc.assert(
    fc.property(
      out,
      fc.constantFrom({ rules: "simple" } as const, ...HOUSES),
      fc.nat(2),
      ([x, y, ...seen], house, fewer) => {
        const options = { ...house, seen, opponents: ((18 - seen.length) >> 1) - fewer };
        assertEquals(chances(sutdaOdds([x!, y!], options)), shares(enumerate([x!, y!], options)));
      },
    ),
    seededRuns(200),
  );
});

Deno.test("a bare month is the weighted average of its cards, and says so", () => {
  const readings = [["3b", "7a", "3r"], ["3b", "7r", "3r"], ["3r", "7a", "3b"], ["3r", "7r", "3b"]];
  const deals = readings.map(([x, y, seen]) => enumerate([x!, y!], { ...full, seen: [seen!] }))
    .reduce((total, next) => total.map((count, i) => count + next[i]!));
  const odds = sutdaOdds([3, 7], { ...full, seen: [3] });
  assertEquals([chances(odds), odds.averaged, odds.names.map(({ korean }) => korean)], [
    shares(deals),
    true,
    ["땡잡이", "망통"],
  ]);
  assertEquals(
    sutdaOdds([3, 7], { ...full, seen: "3r, 7r" }),
    sutdaOdds("3광 7열", { ...full, seen: ["3띠", "7R"] }),
  );
  assertEquals([sutdaOdds([2, 5], full).averaged, sutdaOdds([3, 7]).averaged], [false, false]);
});

Deno.test("a table leaves out the hands that seen cards rule out", () => {
  const table = sutdaTable({ ...full, seen: ["3b", 5] });
  assertEquals([table.length, `${table.map(({ dealt }) => dealt).reduce((x, y) => x.plus(y))}`], [
    170,
    "1",
  ]);
  for (const row of table) {
    assertEquals(chances(row), chances(sutdaOdds(row.cards, { ...full, seen: ["3b", 5] })));
  }
});

Deno.test("rows by rank and by rival add up", () => {
  assertEquals(
    rankRows(sutdaTable()).map(({ korean }) => korean).filter((_, i) => [0, 10, 19].includes(i)),
    ["장땡", "갑오", "망통"],
  );
  assertEquals(
    rivalsTable([1, 2]).rows.filter(({ you }) => you === "win").map(({ hands }) => hands),
    [
      14,
      16,
      12,
    ],
  );
});

Deno.test("impossible cards and tables are refused with the cause", () => {
  assertRefused(() => sutdaOdds("3b 3광", full), "3b is named twice");
  assertRefused(() => sutdaOdds("3b 7a", { seen: ["7a"] }), "7a is named twice");
  assertRefused(() => sutdaOdds([3, 3], { seen: [3] }), "month 3 is named 3 times");
  assertRefused(() => sutdaOdds("2b 7a", full), '"2b" does not exist: month 2 has 2a and 2r');
  for (const card of [0, 11, 1.5, "x", null]) {
    assertRefused(() => sutdaOdds([1, card as number]), "a month from 1 to 10");
  }
  assertRefused(() => sutdaOdds([1]), "2 or 3 cards, found 1");
  assertRefused(() => sutdaOdds([1, 2], { opponents: 10 }), "from 1 to 9");
  assertRefused(() => sutdaOdds([1, 2], { opponents: 9, seen: [5] }), "17 cards left");
  assertRefused(
    () => sutdaOdds([1, 2], { rules: "simple", anyThreeSeven: true }),
    "needs the full rules",
  );
  assertRefused(() => sutdaTable({ players: 3 } as object), 'found "players"');
});
