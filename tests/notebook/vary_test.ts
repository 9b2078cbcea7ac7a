import { onSharedScales } from "../../lib/answers/charts/shared_scales.ts";
import { document } from "../../lib/output/document.ts";
import { rolls, scorecards, sutda, vary } from "../../lib/notebook/mod.ts";
import { die, SCORECARDS, solveScorecard } from "../../lib/mod.ts";
import type { Chart } from "../../lib/notebook/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { svgOf } from "../output/support.ts";
import { assertRefused } from "../support.ts";

Deno.test("vary has the rows of every frame, and the picture of the first", () => {
  const varied = vary(
    { sides: [2, 3], bonus: [0, 10] },
    ({ sides, bonus }) => rolls.distributionChart(die(sides).plus(bonus)),
  );
  assertEquals(
    varied.rows.map(({ sides, bonus, result }) => `${sides} ${bonus} ${result}`).slice(1, 5),
    ["2 0 2", "2 10 11", "2 10 12", "3 0 1"],
  );
  assert(svgOf(varied as unknown as Chart).includes("from 1 to 2"));
});

Deno.test("a setting never overwrites a column", () => {
  assertEquals(vary({ n: [1, 2] }, ({ n }) => [{ n: 2 * n }]).rows, [{ "setting n": 1, n: 2 }, {
    "setting n": 2,
    n: 4,
  }]);
  assertEquals(vary({ n: [1] }, ({ n }) => [{ n }]).rows, [{ n: 1 }]);
});

Deno.test("the frames share a scale", () => {
  const solved = solveScorecard({ ...SCORECARDS.yacht, dice: 2 });
  const { frames } = vary(
    { habit: ["best", "greedy"] },
    ({ habit }) => scorecards.boxesChart(solved.play(habit)),
  );
  const [best, greedy] = (frames as Chart[]).map(({ panels }) => [...panels[0]!.x!.domain!]);
  assertEquals(best, greedy);
  assert(frames.every(({ rows }) => rows.every(({ mean }) => Number(mean) <= best![1])));
});

Deno.test("sharing a scale leaves a chart's rows unmade", () => {
  const chart = rolls.distributionChart("d6");
  Object.defineProperty(chart, "rows", { get: () => assert(false, "the rows were made") });
  const [small] = onSharedScales([chart, rolls.distributionChart("d8")], document);
  assertEquals([...small!.panels[0]!.x!.domain!].map(Math.round), [1, 8]);
});

Deno.test("too many frames are refused before any is made, and a slip names its frame", () => {
  const eleven = [...Array(11).keys()];
  assertRefused(
    () => vary({ x: eleven, y: eleven }, () => assert(false) as never),
    "at most 100 frames",
  );
  assertRefused(
    () => vary({ opponents: [1, 12] }, (table) => sutda.rankChart(table)),
    "with opponents 12",
  );
});
