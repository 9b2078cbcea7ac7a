import { existsSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import { EXPORTS, inProject } from "../files/project.ts";
import { readDiceFile } from "../files/read.ts";
import type { DiceFile } from "../formats/dice_file/mod.ts";
import { describe, InputError } from "../input.ts";
import { writeExhibit } from "../report/files.ts";
import { type Exhibit, toTable } from "./exhibit.ts";

/**
 * Reads a dice file. A relative path starts at the project's folder, or failing that at the
 * notebook's.
 */
export function loadDice(path: string | URL): Promise<DiceFile> {
  const fromProject = typeof path === "string" && !isAbsolute(path) &&
    (existsSync(inProject(path)) || !existsSync(path));
  return readDiceFile(fromProject ? inProject(path) : path);
}

/**
 * Saves a table as CSV, and a chart as SVG and PNG too, under `data/exports/saved/`, where the
 * export never overwrites it. Returns the paths from the project's folder.
 */
export async function save(exhibit: Exhibit, name?: string): Promise<string[]> {
  const table = toTable(exhibit);
  name ??= table.name?.replaceAll("/", "-");
  if (typeof name !== "string" || !/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u.test(name)) {
    throw new InputError(
      "a name to save under is up to 80 letters, digits, spaces, dots, dashes and underscores, " +
        `found ${describe(name)}`,
    );
  }
  const paths = await writeExhibit(
    table,
    EXPORTS,
    `saved/${name.replace(/\.(csv|svg|png)$/i, "")}`,
  );
  return paths.map((path) => relative(inProject(), path));
}
