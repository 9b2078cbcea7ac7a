import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { slugOf } from "../answers/names.ts";
import type { Table } from "../answers/table.ts";
import { refusal } from "../common/input_error.ts";
import { exportsFolder, inHome } from "../files/home.ts";
import { locate } from "../files/locate.ts";
import { readDiceFile } from "../files/read.ts";
import { checkWritable, removeIfThere, writeWhole } from "../files/write.ts";
import type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
import { filesOf, PICTURE_EXTENSIONS } from "../output/picture.ts";
import { DISPLAY } from "../output/showable.ts";
import { collector, notify } from "./audience.ts";
import { showingDice } from "./dice_text.ts";
import { type Exhibit, toTable } from "./exhibits.ts";

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u;

/**
 * Reads a dice file. A relative path starts at your own folder or the clone, or at the notebook's.
 *
 * @throws {InputError} If neither has the file, or each has its own.
 */
export async function loadDice(
  path: string | URL,
  options: DiceFileOptions = {},
): Promise<DiceFile> {
  const file = typeof path === "string" && path !== "-" ? locate(path) : path;
  return showingDice(await readDiceFile(file, options));
}

/**
 * Saves a table as CSV, and a chart as SVG and PNG too, under `data/exports/saved/`. The same name
 * replaces all the earlier files. Returns the paths from your own folder or the clone.
 *
 * @throws {InputError} For a value that `show` would refuse, or a name that is not a plain one.
 */
export async function save(exhibit: Exhibit, name?: string): Promise<string[]> {
  const table = toTable(exhibit);
  const stem = checkName(name ?? ownName(table)).replace(/\.(csv|svg|png)$/i, "");
  if (collector) return collector.saved(table, stem, name !== undefined);

  const { files, notices } = await filesOf(table);
  const folder = join(exportsFolder(), "saved");
  const pathOf = (extension: string): string => join(folder, `${stem}.${extension}`);
  const earlier = existsSync(pathOf("csv")) ? readFileSync(pathOf("csv"), "utf8") : files.csv;
  if (name === undefined && earlier !== files.csv) {
    notices.push(
      `Replaced saved/${stem}, which held other numbers. Give save a name to keep both.`,
    );
  }
  checkWritable(folder);
  // First, so that not even a save that is cut short leaves an old picture beside a new CSV.
  for (const extension of PICTURE_EXTENSIONS) removeIfThere(pathOf(extension));
  for (const [extension, content] of Object.entries(files)) writeWhole(pathOf(extension), content);
  await notify(notices);
  const paths = Object.keys(files).map((extension) => relative(inHome(), pathOf(extension)));
  const line = { "text/plain": `Saved ${paths.join(", ")}` };
  return Object.defineProperty(paths, DISPLAY, { value: () => line });
}

function ownName({ name, title }: Table): string {
  return name?.replaceAll("/", "-") ?? (slugOf(title) || "table");
}

function checkName(name: unknown): string {
  if (typeof name === "string" && NAME.test(name)) return name;
  throw refusal(
    "a name to save under is up to 80 letters, digits, spaces, dots, dashes and underscores",
    name,
  );
}
