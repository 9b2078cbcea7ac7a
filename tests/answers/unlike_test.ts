// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import { Fraction, gameAlone, gameOdds, gameStrategy } from "../../lib/mod.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { games } from "../../lib/notebook/mod.ts";
import { tableText } from "../../lib/output/text.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { assertRefused } from "../support.ts";

const score = (faces: number[]) => faces.reduce((x, y) => x + y);
const seats = [{ dice: [4, 3] }, { dice: 3, faces: 2, locks: true, rerolls: 2 }];

Deno.test("a map of unlike seats is a rectangle whose cells are those of its rows", () => {
  const strategy = gameStrategy({ score, seats });
  const chart = games.winHeatmap(strategy);
  const [grid] = chart.hover!();
  assertEquals([grid!.rows.length, grid!.columns.length, chart.rows.length], [12, 4, 48]);
  const at = 2 * 4 + 3;
  const { a, b, win } = chart.rows[at]!;
  assertEquals(win, gameOdds({ score, seats }, [a, b]).value);
  assertStringIncludes(grid!.rows[2]!, a.join(" "));
  assertStringIncludes(grid!.columns[3]!, b.join(" "));
  assertStringIncludes(grid!.lines[0]!.texts[grid!.lines[0]!.cells[at]!]!, `${win}`);
  assertMatch(`${games.rerollMap(strategy).rows.map(({ keep }) => keep)}`, /^[,]*d[34]:/);
  assertEquals(
    new Set(games.categoryTable({ score, seats }).rows.map((row) => row.player)).size,
    2,
  );
});

Deno.test("advice in the middle of a turn says which dice it took to be locked", () => {
  const titleWith = (locked?: string) =>
    toTable(gameOdds({ score, seats }, ["32", "112"], { player: "B", rerollsLeft: 1, locked }))
      .title;
  assertRefused(() => titleWith(), "give locked");
  assertMatch(titleWith(""), /final d4:3 d3:2 .*no dice locked/);
  assertMatch(titleWith("1"), /; 1 locked/);
});

Deno.test("faces of several symbols and fractional scores are shown as they are", () => {
  const faces = [["hit", "luck"], []];
  const game = { dice: 1, faces, score: ([face]) => new Fraction(face.length, 4) };
  assertStringIncludes(toTable(gameOdds(game, ["hit+luck", "blank"])).subtitle!, "keep hit+luck");
  assertMatch(tableText(toTable(gameAlone(game)), ({ length }) => length), /0\.5000 +75\.00%/);
});
