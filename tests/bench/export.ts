/** The export of nine notebooks, against the release that had only those. */
import { basename, join } from "node:path";
import { ourNotebooks } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { inScratchFolder, writeWhole } from "../../lib/files/write.ts";
import { outputOf, run } from "../system/support.ts";

const RELEASE = "5a082cc";
const ROUNDS = 3;

async function secondsToExport(cwd: string, out: string, notebooks: readonly string[]) {
  const start = performance.now();
  await outputOf(Deno.execPath(), ["task", "export", ...notebooks, "--out", out], { cwd });
  return (performance.now() - start) / 1000;
}

/** A copy in `folder` that has no saved picture to reuse. */
function withoutOutputs(path: string, folder: string) {
  const copy = join(folder, basename(path));
  const cleared = (key: string, value: unknown) => key === "outputs" ? [] : value;
  writeWhole(copy, JSON.stringify(JSON.parse(Deno.readTextFileSync(path)), cleared));
  return copy;
}

const median = (times: number[]) => times.toSorted((x, y) => x - y)[times.length >> 1]!;

export function reportExport() {
  return inScratchFolder(async (folder) => {
    const archive = join(folder, "release.tar");
    if ((await run("git", ["archive", "--output", archive, RELEASE])).code !== 0) {
      return console.error(`The export is left out, since git does not have ${RELEASE}.`);
    }
    await outputOf("tar", ["xf", archive], { cwd: folder });
    const saved = ourNotebooks().slice(0, 9);
    const cleared = saved.map((path) => withoutOutputs(path, join(folder, "cleared")));
    const runs = [[folder, []], [inProject(), saved], [inProject(), cleared]] as const;
    const times = runs.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, [cwd, notebooks]] of runs.entries()) {
        times[i]!.push(await secondsToExport(cwd, join(folder, `out-${round}-${i}`), notebooks));
      }
    }
    const [then, ...now] = times.map(median);
    for (const [i, name] of ["Export of notebooks 1 to 9", "The same, outputs cleared"].entries()) {
      const ratio = `${(now[i]! / then!).toFixed(2)} times the time of ${RELEASE}`;
      console.log(`| ${name} | ${now[i]!.toFixed(1)} s | | | ${ratio} | |`);
    }
  });
}
