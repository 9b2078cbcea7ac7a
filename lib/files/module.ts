import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, type Words } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { ERRORS } from "./errors.ts";

/** One of `named`, or the default export of the module at a path. Loading a module runs it. */
export async function loadNamed<T>(
  what: Words,
  nameOrPath: string,
  named: Readonly<Record<string, T>>,
): Promise<T> {
  if (Object.hasOwn(named, nameOrPath)) return named[nameOrPath]!;
  if (isFile(nameOrPath)) return await loadModule(what, nameOrPath);
  throw ERRORS.notAModule({ what, choices: Object.keys(named), found: nameOrPath });
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The default export of the module at a path. */
export async function loadModule<T>(what: Words, path: string): Promise<T> {
  const name = printable(path);
  if (!isFile(path)) throw new InputError(`cannot load ${name}: there is no such file`);
  const module = await import(pathToFileURL(resolve(path)).href).catch((error) => {
    const [firstLine] = String(error).replace(/\p{Cc}\[[\d;]*m/gu, "").split("\n");
    throw new InputError(`cannot load ${name}: ${printable(firstLine!)}`);
  });
  if (module.default !== undefined) return module.default;
  throw new InputError(`${name} has no default export; write export default before ${what}`);
}
