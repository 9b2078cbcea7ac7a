/** The folder that a user's notebooks, dice and exports belong to. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { inProject, IS_PACKED, PACKAGE_NAME } from "./project.ts";

const CONFIG_FILES = ["deno.json", "deno.jsonc", "package.json"];

/** The nearest folder, from `start` up, that is set up to import Oddsbook from elsewhere. */
export function ownFolder(start: string = "."): string | undefined {
  const nearest = foldersUpFrom(start).find((folder) =>
    isOurs(folder) || CONFIG_FILES.some((name) => usesOddsbook(join(folder, name)))
  );
  return nearest && !isOurs(nearest) ? nearest : undefined;
}

/** The user's own folder or the clone, if `path` is inside one, by the same symbolic links. */
export function homeAround(path: string): string | undefined {
  return ownFolder(path) ?? foldersUpFrom(path).find(isOurs);
}

/** The nearest configuration file, from `start` up, that links to any package. */
export function linkingConfig(start: string): string | undefined {
  const paths = foldersUpFrom(start).flatMap((folder) =>
    CONFIG_FILES.map((name) => join(folder, name))
  );
  return paths.find((path) => configIn(path).links);
}

/** The user's own folder, or else the clone. A packed copy is no place to keep anything. */
export function inHome(...parts: string[]): string {
  return join(ownFolder() ?? (IS_PACKED ? Deno.cwd() : inProject()), ...parts);
}

export function exportsFolder(): string {
  return inHome("data", "exports");
}

function foldersUpFrom(start: string): string[] {
  const folder = resolve(start);
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

function usesOddsbook(config: string): boolean {
  const { links, imports, dependencies } = configIn(config);
  const isLinked = Array.isArray(links) && links.some((link) => linksToUs(config, `${link}`));
  return isLinked || PACKAGE_NAME in { ...imports, ...dependencies };
}

/** A link is a URL, and one of someone else's may name no file. */
function linksToUs(config: string, link: string): boolean {
  try {
    return isOurs(fileURLToPath(new URL(link, pathToFileURL(config))));
  } catch {
    return false;
  }
}

/** Most folders have no such file, and one high above the user's may not be theirs to read. */
function configIn(path: string): { links?: unknown; imports?: object; dependencies?: object } {
  try {
    return parse(readFileSync(path, "utf8")) ?? {};
  } catch {
    return {};
  }
}

function isOurs(folder: string): boolean {
  return existsSync(folder) && realpathSync(folder) === realpathSync(inProject());
}

export function notOwnFolder(path: string): InputError {
  return new InputError(
    `${printable(path)} is not a folder that can import Oddsbook; make it with the command new`,
  );
}
