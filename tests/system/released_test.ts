/** What each release's users wrote and stored, against today's code. */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inProject } from "../../lib/files/project.ts";
import * as solvers from "../../lib/mod.ts";
import * as notebook from "../../lib/notebook/mod.ts";
import { assertEquals } from "../assert.ts";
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

systemTest("every released name is still exported", () => {
  const exported = (path: string) =>
    path.split(".").reduce((holder, key) => Reflect.get(holder ?? {}, key), { solvers, notebook });
  for (const release of releases()) {
    const names: string[] = readJson(release, "names.json");
    assertEquals(names.filter((name) => exported(name) === undefined), []);
  }
});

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

systemTest("released notebooks run, and draw their charts", async (folder) => {
  for (const [i, release] of releases().entries()) {
    const project = copyProject(join(folder, `${i}`));
    const names = readdirSync(release).filter((name) => name.endsWith(".ipynb"));
    for (const name of names) cpSync(join(release, name), join(project, "notebooks", name));
    cpSync(join(release, "data"), join(project, "data"), { recursive: true });
    const paths = names.map((name) => join("notebooks", name));
    await outputOf(Deno.execPath(), ["task", "export", ...paths], { cwd: project });
    const files = filesIn(join(project, "data", "exports"));
    const charts = Object.keys(readJson(release, "export.json")).filter((f) => f.endsWith(".png"));
    assertEquals(charts.filter((file) => !files.includes(file)), []);
  }
});

systemTest("every released type is still exported", async (folder) => {
  // The pinned files are excluded from checks, so another imports them.
  const imports = releases().map((release) =>
    `import "${pathToFileURL(join(release, "types.ts"))}";`
  );
  await Deno.writeTextFile(join(folder, "types.ts"), imports.join("\n"));
  await outputOf(Deno.execPath(), [
    "check",
    "--config",
    inProject("deno.json"),
    join(folder, "types.ts"),
  ]);
});
