/** What `oddsbook new` writes. */
import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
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
  const pathTo = (target: string): string =>
    relative(realpathSync(folder), realpathSync(target)).split(sep).join("/");
  const urlOf = (...module: string[]): string =>
    `./${pathTo(ourModule(...module)).replace(/[%#?]/g, encodeURIComponent)}`;
  const command = `deno run -qA ${PACKAGE_NAME}/cli`;
  const tasks = { oddsbook: command, lab: `${command} lab`, export: `${command} export` };
  if (!IS_PACKED) return { links: [pathTo(inProject())], tasks };
  const imports = {
    [PACKAGE_NAME]: urlOf("mod.ts"),
    [`${PACKAGE_NAME}/notebook`]: urlOf("notebook", "mod.ts"),
    [`${PACKAGE_NAME}/cli`]: urlOf("cli", "main.ts"),
  };
  // The packed copy then finds its own dependencies where npm put them.
  return { nodeModulesDir: "manual", imports, tasks };
}
