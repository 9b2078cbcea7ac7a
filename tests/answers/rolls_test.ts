import { groupsOf } from "../../lib/answers/rolls/groups.ts";
import { rollOf } from "../../lib/dice/die.ts";
import { bestTeams, compareDice, die, Fraction, gameAlone, gameFairness } from "../../lib/mod.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { rolls, teams } from "../../lib/notebook/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { recordsOf } from "../output/support.ts";
import { assertRefused } from "../support.ts";

const sum = (faces: number[]) => faces.reduce((x, y) => x + y);

Deno.test("groups hold every result once, in order, with its weight", () => {
  for (const notation of ["d100", "30d20", "d6!", "d1000*d30", "20d6-200", "3d6"]) {
    const { all } = rollOf(die(notation));
    const { low, middle, high } = groupsOf(all, 40);
    const groups = [low ?? [], middle, high ?? []].flat();
    const within = groups.map(({ first, last }) =>
      all.entries().filter(([result]) => result >= first && result <= last)
    );
    assert(groups.length <= 40, notation);
    assertEquals(within.flat(), all.entries(), notation);
    assertEquals(
      groups.map(({ weight }) => weight),
      within.map((entries) => entries.reduce((total, [, weight]) => total + weight, 0n)),
    );
  }
});

Deno.test("a die shows itself as a chart with its mean and spread, and saves every row", () => {
  const shown = toTable(die("4d6kh3"));
  assert("panels" in shown);
  assertMatch(shown.subtitle!, /Mean 12.2446 \(15869\/1296\), standard deviation 2.8468/);
  assertMatch(shown.subtitle!, /quartiles 10, 12, 14/);
  assertEquals(recordsOf(die("30d20")).length, 571);
  const symbols = recordsOf(die([{ hits: 1, block: 0 }, { hits: 2, block: 1 }]));
  assertEquals(symbols.map((row) => `${row.result_hits} ${row.chance}`), ["1 0.5", "2 0.5"]);
});

Deno.test("the curves and the heatmap have the chances of their dice", () => {
  const curves = rolls.atLeastChart({ one: "d2", best: "2d2kh1" }).rows;
  assertEquals(curves.map(({ name, result, atLeast }) => `${name} ${result} ${atLeast}`), [
    "one 1 1",
    "one 2 1/2",
    "best 1 1",
    "best 2 3/4",
  ]);
  const settings = { dice: [1, 2], target: [5, 6] };
  const map = rolls.chanceHeatmap(settings, ({ dice, target }) => die(`${dice}d6`).atLeast(target));
  assertEquals(map.rows.map((row) => Object.values(row).join(" ")), [
    "1 5 1/3",
    "1 6 1/6",
    "2 5 5/6",
    "2 6 13/18",
  ]);
  assertRefused(() => rolls.chanceHeatmap(settings, () => new Fraction(3, 2)), "chance");
  assertRefused(() => rolls.chanceHeatmap(settings, () => "d6"), "chance");
});

Deno.test("every answer about an exploding die says how it was read, and what was cut", () => {
  const shallow = die("d4!", { depth: 1 });
  const dice = [shallow, "d6"];
  const game = { dice: 2, faces: shallow, score: sum };
  const exhibits = [
    shallow,
    rolls.atLeastChart(dice),
    rolls.chanceHeatmap({ a: [1], b: [1] }, () => die("(d4!)>=5", { depth: 1 })),
    compareDice(dice),
    bestTeams(dice),
    teams.facesChart(dice),
    teams.headToHeadHeatmap(dice),
    teams.sumsChart(dice, [1]),
    gameAlone(game),
    gameFairness(game),
  ];
  for (const exhibit of exhibits) {
    const { title, subtitle, rows } = toTable(exhibit);
    const said = `${title} ${subtitle} ${rows.map(Object.values)}`;
    assertMatch(said, /add another die for any 4/);
    assertMatch(said, /cut off.* (6\.25|22\.75|40\.33)%/);
  }
  assertEquals(`${compareDice(dice).matchups[0]!.cut}`, "1/16");
  const bare = rolls.chanceHeatmap({ a: [1], b: [1] }, () => shallow.atLeast(5));
  assertEquals(`${bare.rows[0]!.cut}`, "1/16");
});

Deno.test("a reroll game plays a die as it plays the list of its sides", () => {
  const alone = (faces: unknown) =>
    `${gameAlone({ dice: 3, faces: faces as 6, score: sum }).score}`;
  const listed = alone([2, 3, 3, 4]);
  for (const faces of ["2d2", die(2).repeat(2), { faces: [2, 3, 4], weights: [2, 4, 2] }]) {
    assertEquals(alone(faces), listed);
  }
  assertRefused(() => alone("d21"), "20");
});

Deno.test("a curve of at least each result ends at the chance of the last one in view", () => {
  const [line] = rolls.atLeastChart(["d2", "d4"]).panels[0]!.marks!;
  const steps: { label: string; atLeast: number }[] = Reflect.get(line as object, "data");
  const ends = ["d2", "d4"].map((name) => steps.findLast(({ label }) => label === name)!.atLeast);
  assertEquals(ends, [0, 0.25]);
});
