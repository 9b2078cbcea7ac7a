/** What users stored with each release, and what its manual had them write, against today's code. */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals } from "../assert.ts";
import { copyProject, filesIn, ODDSBOOK, outputOf, systemTest } from "./support.ts";

const RELEASES = inProject("tests", "released");
const releases = () => readdirSync(RELEASES).map((commit) => join(RELEASES, commit));
const readJson = (...path: string[]) => JSON.parse(Deno.readTextFileSync(join(...path)));

/**
 * `now` without the keys that `then` lacks, since keys may be added. A null stands for any value,
 * so that an iterated result is free to improve.
 */
function keysOf(then: unknown, now: unknown): unknown {
  if (then === null) return now === undefined ? now : null;
  if (typeof then !== "object" || typeof now !== "object") return now;
  if (Array.isArray(now)) return now.map((item, i) => keysOf((then as unknown[])[i], item));
  return Object.fromEntries(
    Object.entries(then).map(([key, value]) => [key, keysOf(value, Reflect.get(now!, key))]),
  );
}

systemTest("released commands give the same answers", async () => {
  for (const release of releases()) {
    for (const { line, input, output, starts, json } of readJson(release, "commands.json")) {
      const args = [...ODDSBOOK, ...line.split(" ")];
      const now = await outputOf(Deno.execPath(), args, { input, cwd: release });
      if (json) assertEquals(keysOf(json, JSON.parse(now)), json, line);
      else assertEquals(now.slice(0, starts?.length), starts ?? output, line);
    }
  }
});

systemTest("a released notebook and a released folder of one's own run", async (folder) => {
  const clone = copyProject(join(folder, "oddsbook"));
  const notebook = join("notebooks", "03_team_dice.ipynb");
  cpSync(join(RELEASES, "ce08a9b", "03_team_dice.ipynb"), join(clone, notebook));
  await outputOf(Deno.execPath(), ["task", "export", notebook], { cwd: clone });
  assert(filesIn(join(clone, "data", "exports")).includes("team-dice/selection.csv"));

  const own = join(folder, "own");
  cpSync(join(RELEASES, "4cd53aa", "own_folder"), own, { recursive: true });
  await outputOf(Deno.execPath(), ["task", "export"], { cwd: own });
  const pictures = filesIn(join(own, "data", "exports")).filter((file) => file.endsWith(".png"));
  assertEquals(pictures.length, 9);
});
