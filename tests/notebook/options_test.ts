/** A chart honours its options or refuses them, and says which it was given. */
import { dicePokerOdds, dicePokerStrategy, dicePokerTable, sutdaOdds } from "../../lib/mod.ts";
import { poker, sutda, teams } from "../../lib/notebook/mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { recordsOf } from "../output/support.ts";
import { assertRefused } from "../support.ts";

Deno.test("a fairness chart follows the rules that it is given", () => {
  const rules = { straight: "none", sides: 5, ties: "split" } as const;
  const { name, title, rows } = poker.fairnessByRerolls(rules);
  assertEquals(name, "dice-poker/fairness-by-rerolls-5-sides-ties-split-no-straights");
  assertStringIncludes(title, "no straights");
  assertEquals(
    rows.map(({ payoff }) => `${payoff}`),
    [0, 1, 2, 3].map((rerolls) => `${dicePokerTable({ ...rules, rerolls }).overall()}`),
  );
});

Deno.test("the odds chart takes seen cards", () => {
  const { name, title, rows } = sutda.oddsChart({ seen: "1b", opponents: 2 });
  const tens = rows.find(({ english }) => english === "pair of 10")!;
  assertEquals(tens.win, sutdaOdds("10 10", { rules: "full", seen: "1b", opponents: 2 }).win);
  assert(name.includes("1b-seen") && title.includes("1b seen"));
});

Deno.test("an option that a chart cannot follow is refused", () => {
  assertRefused(() => poker.fairnessByRerolls({ rerolls: 2 } as never), "takes no rerolls");
  assertRefused(() => poker.skillChart({ side: 4 } as never), 'found "side"');
  assertRefused(() => sutda.cardEffectChart({ rules: "full" } as never), "simple rules");
  const untyped = teams.diceTable as (...args: unknown[]) => unknown;
  assertRefused(() => untyped(["d6"], { sort: true }), "takes no further options");
  const rivals = sutda.rivalsTable as typeof untyped;
  assertRefused(() => rivals("1 2", {}, { seen: "3" }), "takes no further options");
});

Deno.test("variants get their own names and titles, and a payoff is not called a win", () => {
  const keeps = poker.keepsChart(dicePokerOdds(["11223", "66654"], { rerolls: 2 }));
  assertEquals(keeps.name, "dice-poker/keeps-chart-for-a-11223-v-45666-2-rerolls");
  assertStringIncludes(keeps.title, "4 5 6 6 6");
  const split = poker.winHeatmap(dicePokerStrategy({ sides: 4, ties: "split" }));
  assertEquals(split.name, "dice-poker/win-probability-4-sides-ties-split");
  assertEquals([split.color!.label, ...Object.keys(split.rows[0]!)], [
    "A's payoff",
    "a",
    "b",
    "payoff",
  ]);
});

Deno.test("a chart's CSV holds the numbers that it draws", () => {
  const effects = recordsOf(sutda.cardEffectChart());
  assertEquals(effects.find(({ cards }) => cards === "1 2")!.hands_beaten, "42");
  assertEquals(recordsOf(teams.facesChart([[1, 1, 7]])).map(({ mean }) => mean), ["3", "3"]);
});
