/** What `oddsbook new` writes. */
import { existsSync, realpathSync } from "node:fs";
import nativePaths, { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { inProject, IS_PACKED, ourModule, PACKAGE_NAME } from "./project.ts";
import { SAMPLE_DICE } from "./sample_dice.ts";
import { STARTER_NAME, starterNotebook } from "./starter_notebook.ts";
import { checkWritable, writeWhole } from "./write.ts";

/** Dice files that are already there stay as they are. */
export function makeOwnFolder(folder: string): void {
  const taken = ["deno.json", "deno.jsonc", STARTER_NAME].map((name) => join(folder, name)).find(
    existsSync,
  );
  if (taken) {
    throw new InputError(
      `${printable(taken)} is already there, so nothing was written; choose another folder`,
    );
  }
  checkWritable(folder);
  for (const [name, dice] of Object.entries(SAMPLE_DICE)) {
    const path = join(folder, "data", name);
    if (!existsSync(path)) writeWhole(path, dice);
  }
  writeWhole(join(folder, STARTER_NAME), `${JSON.stringify(starterNotebook(), null, 1)}\n`);
  writeWhole(join(folder, "deno.json"), `${JSON.stringify(configFor(folder), null, 2)}\n`);
}

/** Its paths are relative, so that the folder and Oddsbook can be moved together. */
function configFor(folder: string): object {
  const urlTo = (target: string): string => urlFrom(realpathSync(folder), realpathSync(target));
  const command = `deno run -qA ${PACKAGE_NAME}/cli`;
  const tasks = { oddsbook: command, lab: `${command} lab`, export: `${command} export` };
  if (!IS_PACKED) return { links: [urlTo(inProject())], tasks };
  const imports = {
    [PACKAGE_NAME]: urlTo(ourModule("mod.ts")),
    [`${PACKAGE_NAME}/notebook`]: urlTo(ourModule("notebook", "mod.ts")),
    [`${PACKAGE_NAME}/cli`]: urlTo(ourModule("cli", "main.ts")),
  };
  // The packed copy then finds its own dependencies where npm put them.
  return { nodeModulesDir: "manual", imports, tasks };
}

/**
 * Deno reads both `links` and `imports` as URLs. No relative one leads to another drive of Windows,
 * and `D:/x` would have the scheme `d`, so that takes a `file:` URL.
 */
export function urlFrom(
  folder: string,
  target: string,
  { isAbsolute, relative, sep }: typeof nativePaths = nativePaths,
): string {
  const way = relative(folder, target);
  if (isAbsolute(way)) return pathToFileURL(way, { windows: true }).href;
  const url = way.replaceAll(sep, "/").replace(/[%#?]/g, encodeURIComponent);
  return url.startsWith("../") ? url : `./${url}`;
}
