import { sutdaOdds } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("the names that bare months leave open come best first", () => {
  const { names } = sutdaOdds([3, 8], { rules: "full" });
  assertEquals(names.map(({ english }) => english), ["brights 3 and 8", "1 point"]);
});
