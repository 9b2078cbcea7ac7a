// @ts-nocheck: written as in a notebook, with no types.
import * as fc from "fast-check";
import { Bracket } from "../../../lib/engines/states/bracket.ts";
import { payoffOf } from "../../../lib/engines/states/stakes.ts";
import { heldBy } from "../../../lib/exact/bounds.ts";
import { explore } from "../../../lib/graph/explore.ts";
import { partsOf } from "../../../lib/graph/parts.ts";
import { InputError, solveGame } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { seededRuns } from "../../support.ts";
import { gameOf, plans } from "./plain.ts";

Deno.test("with no sweeps at all, a loop's equations bound its exact values", async () => {
  const opposed = fc.integer({ min: -9, max: 9 }).map((x) => [x / 3, 0 - x / 3]);
  const games = fc.array(plans(2, fc.nat(4), { end: opposed, gain: opposed }, 2), {
    minLength: 5,
    maxLength: 5,
  });
  let loops = 0;
  const agrees = fc.property(games, (plans) => {
    const game = gameOf(plans, 2);
    let rows;
    try {
      rows = [...solveGame(game).rows()];
    } catch (error) {
      return assert(error instanceof InputError);
    }
    const graph = explore(game, 0, () => {});
    const parts = partsOf(graph);
    loops += parts.loops.size;
    const options = { patienceFor: () => 0, effort: 1e7, onProgress: () => {}, stake: 0 };
    const { bounds, stuck, widestGap } = new Bracket(graph, parts, payoffOf(graph, 0), options);
    assertEquals([stuck, widestGap < 1e-11], [[], true]);
    rows.forEach(({ value }, state) => {
      const [lower, upper] = [0, 1].map((side) => heldBy(bounds[2 * graph.nodeOf[state] + side]));
      assert(lower.compare(value) <= 0 && value.compare(upper) <= 0);
    });
  });
  await fc.assert(agrees, seededRuns(1500));
  assert(loops > 10);
});
