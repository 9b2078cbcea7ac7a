import { accessSync, constants, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { causeOf } from "./cause.ts";
import { cleaningUp } from "./clean_up.ts";

const DRAFT = /^\..*\.\d+\.partial$/;
/** A draft this old belongs to no running export. */
const STALE_MILLISECONDS = 60_000;

/** Writes a file whole or not at all, by renaming a finished draft over it. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  const draft = join(folder, `.${basename(path)}.${Deno.pid}.partial`);
  try {
    Deno.mkdirSync(folder, { recursive: true });
    removeStaleDrafts(folder);
    try {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      Deno.writeFileSync(draft, bytes);
      Deno.renameSync(draft, path);
    } finally {
      removeIfThere(draft);
    }
  } catch (error) {
    throw new InputError(`cannot write ${printable(path)}: ${causeOf(error)}`);
  }
}

/** Makes a folder, so that one that cannot be written to is refused before any long work. */
export function checkWritable(folder: string): void {
  try {
    Deno.mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot write in ${printable(folder)}: ${causeOf(error)}`);
  }
}

/** Removes a file or a whole folder, if it exists. */
export function removeIfThere(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

/** A process that is killed outright can leave its draft behind. */
function removeStaleDrafts(folder: string): void {
  for (const { name } of Deno.readDirSync(folder)) {
    if (!DRAFT.test(name)) continue;
    const path = join(folder, name);
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (changed && Date.now() - changed > STALE_MILLISECONDS) removeIfThere(path);
  }
}

/** Gives `use` a folder that only this user can read, and then removes it. */
export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir({ prefix: "oddsbook-" });
  return await cleaningUp(() => removeIfThere(folder), () => use(folder));
}
