import { draftTeam } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("among equal picks, both sides take the lowest number", () => {
  assertEquals(draftTeam(["d6", "d6", "d6", "d6"]).picks, [1, 2, 3, 4]);
});
