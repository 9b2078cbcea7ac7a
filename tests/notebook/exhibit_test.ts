import { InputError } from "../../lib/common/input_error.ts";
import * as solvers from "../../lib/mod.ts";
import { sutdaTable, teamTable } from "../../lib/mod.ts";
import { asTable, check, Plot, save } from "../../lib/notebook/mod.ts";
import { escapeMarkdown } from "../../lib/notebook/prose.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { DISPLAY } from "../../lib/output/showable.ts";
import { assertEquals, assertRejects, assertStringIncludes, assertThrows } from "../assert.ts";
import { assertRefused, CONTEST_DICE } from "../support.ts";

Deno.test("a solver's own rows make a table", () => {
  assertEquals(asTable(teamTable(CONTEST_DICE)).rows[2], {
    dice: [1, 4],
    wins: 616n,
    draws: 184n,
    losses: 496n,
  });
  assertStringIncludes(
    [...csvChunks(asTable(sutdaTable()).rows)].join(""),
    "cards,name_korean,name_romanized,name_english,",
  );
  assertRefused(() => asTable(undefined as never), "expected a chart");
  assertRefused(() => asTable([1, 2] as never), "a row is an object");
});

Deno.test("a saved name cannot leave its folder", async () => {
  for (const name of ["../x", "a/b", "", ".hidden"]) {
    await assertRejects(() => save([{ x: 1 }], name), InputError, "a name to save under");
  }
});

Deno.test("a false claim throws", () => {
  check("true", true);
  for (const holds of [false, undefined]) {
    assertThrows(() => check("B leads", holds as boolean), Error, "B leads");
  }
});

const shownText = (result: object) =>
  (result as Record<symbol, () => Record<string, string>>)[DISPLAY]!()["text/plain"]!;

Deno.test("a result shows itself in a few lines, with all that it assumed", () => {
  const cases: [object, string[]][] = [
    [
      solvers.dicePokerOdds(["AAKQ9", "JJ9TQ"], { rerolls: 3 }, { rerollsLeft: 2 }),
      ["9 Q K A A", "9 10 J J Q", "3 rerolls", "2 rerolls left", "keep A A"],
    ],
    [solvers.dicePokerTable({ sides: 4 }), ["4 sides"]],
    [solvers.dicePokerStrategy({ sides: 4 }), ["4 sides"]],
    [solvers.sutdaOdds("4 5", { opponents: 3, seen: [9] }), ["4 5", "3 opponents", "9 seen"]],
    [sutdaTable({ rules: "full" }), ["full rules", "first 20 of 190"]],
    [teamTable(CONTEST_DICE), ["616"]],
    [solvers.bestTeams(CONTEST_DICE), ["proven", "616"]],
    [solvers.draftTeam(CONTEST_DICE), ["149/324"]],
  ];
  for (const [result, phrases] of cases) {
    const text = shownText(result);
    for (const phrase of phrases) assertStringIncludes(text, phrase);
    assertEquals(text.split("\n").slice(25), []);
  }
});

Deno.test("what cannot be shown is told what it lacks", () => {
  assertRefused(() => asTable(Promise.resolve([])), "await it first");
  assertRefused(() => asTable([Plot.dot([])]), "give one at a time");
  assertRefused(() => asTable({ marks: [] }), "pass them to Plot.plot");
  assertRefused(() => asTable({ title: "T", panels: [] }), "has no rows");
});

Deno.test("a value in a sentence cannot become Markdown, maths or a link", () => {
  assertEquals(escapeMarkdown("2 dice, 5.5% (about)"), "2 dice, 5.5% (about)");
  const text = "*a* _b_ `c` [d](e) <f> &amp; ~g~ # | $h$ \\( me@x http://y www.z";
  const escaped = escapeMarkdown(text).replace(/<\/?span>/g, "");
  assertEquals(escaped.replace(/&#\d+;/g, "").match(/[*_`[\]<>&~#|$\\@]|:\/|www\./), null);
  assertEquals(escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)), text);
  assertEquals(escapeMarkdown("$"), "<span>&#36;</span>");
});
