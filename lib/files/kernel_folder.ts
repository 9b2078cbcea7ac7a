/**
 * The kernel takes no `--config` or `--lock`. It reads both from the folder that it starts in, and
 * writes a cell's own `npm:` imports into that lockfile. To spare ours, a run starts it in a scratch
 * folder with copies, and then moves it to the notebook's folder, where relative imports follow it.
 */
import { copyFileSync, existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { ownFolder } from "./home.ts";
import { inProject, IS_PACKED } from "./project.ts";
import { writeWhole } from "./write.ts";

/** Where to start a kernel for a notebook that is `beside`: in the user's own folder, or else in `scratch`. */
export function prepareKernelStart(scratch: string, beside: string): string {
  const own = ownFolder(beside) ?? (IS_PACKED ? ownFolder() ?? beside : undefined);
  if (!own) copyConfig(scratch);
  return own ?? scratch;
}

function copyConfig(folder: string): void {
  const config = realpathSync(inProject("deno.json"));
  const { name, exports, imports, compilerOptions } = parse(Deno.readTextFileSync(config));
  const entries = Object.entries<string>(exports)
    .map(([path, file]) => [name + path.slice(1), file]);
  const targets = [...entries, ...Object.entries<string>(imports)]
    .map(([specifier, target]) => [specifier, new URL(target!, pathToFileURL(config)).href]);
  const copy = { imports: Object.fromEntries(targets), compilerOptions };
  writeWhole(join(folder, "deno.json"), JSON.stringify(copy));
  const lock = inProject("deno.lock");
  if (existsSync(lock)) copyFileSync(lock, join(folder, "deno.lock"));
}
