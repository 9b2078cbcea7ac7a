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
  const name = printable(nameOrPath);
  if (!statSync(nameOrPath, { throwIfNoEntry: false })?.isFile()) {
    throw ERRORS.notAModule({ what, choices: Object.keys(named), found: nameOrPath });
  }
  const module = await import(pathToFileURL(resolve(nameOrPath)).href).catch((error) => {
    const [firstLine] = String(error).replace(/\p{Cc}\[[\d;]*m/gu, "").split("\n");
    throw new InputError(`cannot load ${name}: ${printable(firstLine!)}`);
  });
  if (module.default !== undefined) return module.default;
  throw new InputError(`${name} has no default export; write export default before ${what}`);
}
