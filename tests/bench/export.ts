/** The export of our notebooks, with their saved pictures and without. */
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { ourNotebooks } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { inScratchFolder, writeWhole } from "../../lib/files/write.ts";
import { outputOf } from "../system/support.ts";

async function secondsToExport(out: string, notebooks: readonly string[]) {
  const start = performance.now();
  const cwd = inProject();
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

export function reportExport() {
  return inScratchFolder(async (folder) => {
    const saved = ourNotebooks();
    const cleared = saved.map((path) => withoutOutputs(path, join(folder, "cleared")));
    cpSync(inProject("data"), join(folder, "cleared", "data"), {
      recursive: true,
      filter: (path) => basename(path) !== "exports",
    });
    const reusing = await secondsToExport(join(folder, "report"), saved);
    const drawing = await secondsToExport(join(folder, "redrawn"), cleared);
    const ratio = `${(drawing / reusing).toFixed(1)} times as fast as with their outputs cleared`;
    console.log(`| Export of the notebooks | ${reusing.toFixed(1)} s | | | ${ratio} | |`);
  });
}
