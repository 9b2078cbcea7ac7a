/**
 * The kernel takes no `--config` or `--lock`. It reads both from the folder that it starts in, and
 * writes a cell's own `npm:` imports into that lockfile. So a run starts it in a scratch folder with
 * copies, and then moves it to the notebook's folder, where relative imports follow it.
 */
import { copyFileSync, existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { inProject } from "./project.ts";
import { writeWhole } from "./write.ts";

/** Makes `folder` one to start a kernel in. Returns the code to run before the notebook's cells. */
export function prepareKernelFolder(folder: string, notebook: string): string {
  const config = realpathSync(inProject("deno.json"));
  const { name, exports, imports, compilerOptions } = parse(Deno.readTextFileSync(config));
  const targets = Object.entries<string>({ [name]: exports, ...imports })
    .map(([specifier, target]) => [specifier, new URL(target, pathToFileURL(config)).href]);
  const copy = { imports: Object.fromEntries(targets), compilerOptions };
  writeWhole(join(folder, "deno.json"), JSON.stringify(copy));
  const lock = inProject("deno.lock");
  if (existsSync(lock)) copyFileSync(lock, join(folder, "deno.lock"));
  return `Deno.chdir(${JSON.stringify(dirname(realpathSync(notebook)))});`;
}
