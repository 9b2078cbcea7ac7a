import { join, win32 } from "node:path";
import { pathToFileURL } from "node:url";
import { ownFolder } from "../../lib/files/home.ts";
import { urlFrom } from "../../lib/files/new_folder.ts";
import { inProject } from "../../lib/files/project.ts";
import { assertEquals } from "../assert.ts";
import { outputOf, systemTest } from "../system/support.ts";

Deno.test("on Windows, a new folder names Oddsbook by a URL, on any drive", () => {
  const to = (target: string) => urlFrom("C:\\class\\mine", target, win32);
  assertEquals(to("C:\\class\\odds#1"), "../odds%231");
  assertEquals(to("C:\\class\\mine\\odds"), "./odds");
  assertEquals(to("D:\\my odds#1"), "file:///D:/my%20odds%231");
  assertEquals(to("\\\\school\\all\\odds"), "file://school/all/odds");
});

systemTest("Deno and Oddsbook both follow a link that is a file: URL", async (folder) => {
  const links = [pathToFileURL(inProject()).href];
  Deno.writeTextFileSync(join(folder, "deno.json"), JSON.stringify({ links }));
  assertEquals(ownFolder(folder), folder);
  await outputOf(Deno.execPath(), ["eval", 'import "@oddsbook/oddsbook"'], { cwd: folder });
});
