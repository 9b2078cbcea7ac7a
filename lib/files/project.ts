/** Where Oddsbook itself is: a clone, or a packed copy that npm installed. */
import { realpathSync } from "node:fs";
import { join } from "node:path";

export const PACKAGE_NAME = "@oddsbook/oddsbook";

/** `deno pack` turns every module into JavaScript, and leaves out every other file. */
export const IS_PACKED: boolean = import.meta.url.endsWith(".js");

/** A path inside the project, whatever the working folder. */
export function inProject(...parts: string[]): string {
  return join(import.meta.dirname!, "..", "..", ...parts);
}

/** The real path of a module in lib/, for another process to load. */
export function ourModule(...parts: string[]): string {
  const source = inProject("lib", ...parts);
  return realpathSync(IS_PACKED ? source.replace(/\.tsx?$/, ".js") : source);
}
