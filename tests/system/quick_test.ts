import { inProject } from "../../lib/files/project.ts";
import { assertEquals } from "../assert.ts";
import { filesIn, systemTest } from "./support.ts";

/** Nearly all the tests in these folders need permissions. */
const SLOW_FOLDERS = /^(cli|explorer|files|jupyter|playground|report|system)\//;

systemTest("a plain deno test has every test file outside the slow folders", () => {
  const listed = Deno.readTextFileSync(inProject("tests", "quick.ts")).split(/\r?\n/);
  const quick = filesIn(inProject("tests"))
    .filter((file) => file.endsWith("_test.ts") && !SLOW_FOLDERS.test(file));
  const missing = quick.filter((file) => !listed.includes(`import "./${file}";`));
  assertEquals(missing, [], `add to tests/quick.ts: ${missing}`);
});
