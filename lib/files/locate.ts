/** The file that a notebook means by a relative path. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { printable } from "../common/text.ts";
import { homeAround } from "./home.ts";

/**
 * Looks in the notebook's folder, and in the user's own folder or the clone that holds it.
 *
 * @throws {InputError} Unless just one file fits.
 */
export function locate(path: string): string {
  const places = [...new Set([resolve(homeAround(".") ?? ".", path), resolve(path)])];
  const found = new Set(places.filter(existsSync).map((place) => realpathSync(place)));
  const paths = places.map(printable);
  if (found.size > 1) {
    throw new InputError(
      `${describe(path)} could be either of two files: ${paths.join(", ")}; rename one, or give ` +
        "its whole path",
    );
  }
  if (found.size === 1) return [...found][0]!;
  const [near] = places.flatMap(inOtherCase);
  const hint = near ? `; ${printable(near)} differs only in case` : "";
  throw new InputError(`there is no such file: ${paths.join(", ")}${hint}`);
}

function inOtherCase(path: string): string[] {
  const folder = dirname(path);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder).filter((name) => name.toLowerCase() === basename(path).toLowerCase())
    .map((name) => join(folder, name));
}
