import { assertEquals, assertStringIncludes } from "../assert.ts";
import { ODDSBOOK, run, systemTest } from "../system/support.ts";

systemTest("team-dice refuses a time limit where there is no search to stop", async () => {
  for (const flag of ["--all", "--draft"]) {
    const args = [...ODDSBOOK, "team-dice", "data/my_dice.csv", flag, "--time-limit", "1"];
    const { code, errors } = await run(Deno.execPath(), args);
    assertEquals(code, 2);
    assertStringIncludes(errors, "cannot be used with option '--time-limit");
  }
});
