import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { printable } from "../common/text.ts";

/** One of `named`, or the default export of the module at a path. Loading a module runs it. */
export async function loadNamed<T>(
  what: string,
  nameOrPath: string,
  named: Readonly<Record<string, T>>,
): Promise<T> {
  if (Object.hasOwn(named, nameOrPath)) return named[nameOrPath]!;
  const name = printable(nameOrPath);
  if (!statSync(nameOrPath, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(
      `${what} is one of ${Object.keys(named).join(", ")}, or a .ts or .js file, found ${
        describe(nameOrPath)
      }`,
    );
  }
  const module = await import(pathToFileURL(resolve(nameOrPath)).href).catch((error) => {
    const [firstLine] = String(error).replace(/\p{Cc}\[[\d;]*m/gu, "").split("\n");
    throw new InputError(`cannot load ${name}: ${printable(firstLine!)}`);
  });
  if (module.default !== undefined) return module.default;
  throw new InputError(`${name} has no default export; write export default before ${what}`);
}
