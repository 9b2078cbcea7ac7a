import { csvChunks } from "../../lib/formats/csv.ts";
import { sutdaTable, teamTable } from "../../lib/mod.ts";
import { asTable, check, save } from "../../lib/notebook/mod.ts";
import { InputError } from "../../lib/input.ts";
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

Deno.test("a false claim stops the notebook", () => {
  check("true", true);
  for (const holds of [false, undefined]) {
    assertThrows(() => check("B leads", holds as boolean), Error, "B leads");
  }
});
