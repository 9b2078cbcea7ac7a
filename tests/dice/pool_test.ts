import * as fc from "fast-check";
import { binomial, range } from "../../lib/exact/integers.ts";
import { die, fold, Fraction, pool } from "../../lib/mod.ts";
import { assertEquals } from "../assert.ts";
import { assertRefused, seededRuns, sweep } from "../support.ts";
import { everyRoll, fair, mapped, summary, summaryOf, then, total } from "./every_roll.ts";

const KINDS = [[1, 2], [1, 2, 3], [1, 2, 3, 4], [2, 2, 5], [-1, 3, 4], [0, 70000]];

const anyPool = (most: number) =>
  fc.record({
    dice: fc.array(fc.constantFrom(...KINDS), { maxLength: most, size: "max" }),
    keeps: fc.array(fc.tuple(fc.constantFrom("highest", "lowest"), fc.nat(4)), { maxLength: 2 }),
  }).map(({ dice, keeps }) => ({
    made: keeps.reduce((kept, [end, count]) => kept[end](count), pool(dice)),
    ways: mapped(everyRoll(dice.map(fair)), (roll) =>
      keeps.reduce(
        (kept, [end, count]) =>
          end === "lowest" ? kept.slice(0, count) : kept.slice(Math.max(0, kept.length - count)),
        roll.sort((x, y) => x - y),
      )),
  }));

const showing = (roll: number[], face: number) => roll.filter((x) => x === face).length;
const runFrom = (roll: number[], face: number): number =>
  roll.includes(face) ? 1 + runFrom(roll, face + 1) : 0;

Deno.test("every question about a mixed pool agrees with a list of every roll", async () => {
  const agrees = fc.property(anyPool(6), ({ made, ways }) => {
    const expected = (ask: (roll: number[]) => unknown) => summary(mapped(ways, ask));
    const most = (of: typeof showing) =>
      expected((roll) => Math.max(0, ...roll.map((x) => of(roll, x))));
    assertEquals(summaryOf(made.sum()), expected(total));
    assertEquals(summaryOf(made.count(2)), expected((roll) => showing(roll, 2)));
    assertEquals(summaryOf(made.sorted()), expected((roll) => roll));
    assertEquals(summaryOf(made.largestSet()), most(showing));
    assertEquals(summaryOf(made.longestRun()), most(runFrom));
  });
  await fc.assert(agrees, seededRuns(120));
});

Deno.test("a fold meets two pools face by face, from the highest down", async () => {
  const agrees = fc.property(anyPool(3), anyPool(3), (p, q) => {
    const seen = fold(
      [p.made, q.made],
      "",
      (text, face, inP, inQ) => inP + inQ > 0 ? `${text} ${face}:${inP}:${inQ}` : text,
    );
    const written = (x: number[], y: number[]) =>
      [...new Set([...x, ...y])].sort((a, b) => b - a)
        .map((face) => ` ${face}:${showing(x, face)}:${showing(y, face)}`).join("");
    assertEquals(
      summaryOf(seen),
      summary(then(p.ways, (x) => mapped(q.ways, (y) => written(x, y)))),
    );
  });
  await fc.assert(agrees, seededRuns(60));
});

Deno.test("a roll of Risk has its published odds", () => {
  // `ahead` is how many more attackers than defenders have been seen.
  const losses = (attackers: number, defenders: number) =>
    fold(
      [pool(6, attackers).highest(defenders), pool(6, defenders).highest(attackers)],
      { ahead: 0, lost: 0 },
      ({ ahead, lost }, _face, attacking, defending) => ({
        lost: lost + Math.min(Math.max(ahead, 0), defending),
        ahead: ahead + attacking - defending,
      }),
    ).map(({ lost }) => lost);
  assertEquals(losses(3, 2).weights, [2275n, 2611n, 2890n]);
  assertEquals(`${losses(1, 2).chance(1)}`, "55/216");
});

Deno.test("the quick keep of a hundred mixed dice agrees with a fold", () => {
  const kept = pool([4, 6, 8].flatMap((sides) => Array<number>(34).fill(sides))).lowest(30);
  assertEquals(kept.sum().rows, fold([kept], 0, (sum, face, count) => sum + face * count).rows);
});

Deno.test("a pool's cut is that of all its dice, kept or not", () => {
  const wild = die("d2!", { depth: 0 });
  assertEquals(`${pool([wild, wild, 6]).highest(1).largestSet().cut}`, "3/4");
});

sweep("a pool that cannot be answered is refused with the cause", () => {
  assertRefused(() => fold([pool(20, 30)], "", (text, _, n) => `${text} ${n}`), "different states");
  assertRefused(() => fold([pool(999, 999), pool(999, 999)], 0, () => 0), "too long");
  assertRefused(() => fold([pool(6, 2)], 0, () => undefined as never), "nothing for 0, 6, 0");
  assertRefused(() => fold([pool(6, 2)], { n: 0 }, (state) => (state.n++, state)), "threw for");
  assertRefused(() => pool(20, 100).sorted(), "100,000 different results");
  assertRefused(() => pool(["hit", "miss"], 3).highest(1), "map them to numbers");
  assertRefused(() => pool(6 as never), "pool(6, 5)");
});

Deno.test("a fold with more moves or lists of counts than it holds at once is still right", () => {
  const inThirds = fold([pool(4, 330)], 0, (sum, face, count) => (sum + face * count) % 3);
  assertEquals(inThirds.weights, die(4).repeat(330).map((sum) => sum % 3).weights);
  const twos = pool(2, 60).count(2);
  const both = fold(
    [pool(2, 60), pool(2, 60)],
    0,
    (seen, face, x, y) => face === 2 ? 100 * x + y : seen + x,
  );
  assertEquals(both.weights, twos.times(99).plus(60).plus(twos).weights);
});

Deno.test("a fold's states are equal by content, and safe from the step and from the user", () => {
  const turned = fold(
    [pool(2, 2)],
    { a: 0, b: 0 },
    (_, __, count) => count ? { a: 1, b: 2 } : { b: 2, a: 1 },
  );
  assertEquals(turned.weights, [4n]);
  const pushed = fold(
    [pool(2, 2)],
    [] as number[],
    (counts, _, count) => (counts.push(count), counts),
  );
  assertEquals(pushed.outcomes, [[0, 2], [1, 1], [2, 0]]);
  assertEquals(pushed.outcomes.map(Object.isFrozen), [true, true, true]);
});

Deno.test("a fold whose counts outgrow doubles agrees with counting face by face", () => {
  const [sides, dice] = [6, 30];
  const rollsWithin = (most: number) => {
    let ways = [1n, ...Array(dice).fill(0n)];
    for (let face = 0; face < sides; face++) {
      ways = ways.map((_, placed) =>
        range(0, Math.min(most, placed))
          .reduce((sum, count) => sum + ways[placed - count] * binomial(placed, count), 0n)
      );
    }
    return new Fraction(ways[dice], BigInt(sides) ** BigInt(dice));
  };
  const largest = pool(sides, dice).largestSet();
  for (const most of [4, 5, 8, 15, 30]) {
    assertEquals(`${largest.atMost(most)}`, `${rollsWithin(most)}`);
  }
});
