import { join } from "node:path";
import { writeWhole } from "../../lib/files/write.ts";
import { assertEquals } from "../assert.ts";
import { assertRefused } from "../support.ts";
import { filesIn, systemTest } from "../system/support.ts";

systemTest("a failed write leaves no draft, and an old draft is cleared away", async (folder) => {
  await Deno.mkdir(join(folder, "taken", "full"), { recursive: true });
  await Deno.writeTextFile(join(folder, ".old.csv.1.partial"), "");
  await Deno.utime(join(folder, ".old.csv.1.partial"), 1, 1);
  assertRefused(() => writeWhole(join(folder, "taken"), "text"), "cannot write");
  assertEquals(filesIn(folder), []);
});
