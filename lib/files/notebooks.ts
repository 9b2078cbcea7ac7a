import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { causeOf } from "./cause.ts";
import { homeAround } from "./home.ts";
import type { Notebook } from "./notebook_format.ts";
import { inProject } from "./project.ts";

/** Named, so that a reader's unfinished notebook beside them cannot break the plain export. */
const OUR_NOTEBOOKS = [
  "01_dice_poker",
  "02_sutda",
  "03_team_dice",
  "04_house_rules",
  "05_sutda_full_rules",
  "06_your_own_dice",
  "07_your_own_game",
  "08_three_card_sutda",
  "09_sutda_betting",
  "10_any_roll",
  "11_yacht",
  "12_whole_games",
  "13_cards",
  "14_secrets",
];

/** Another project, a Python environment or a report has notebooks that are not ours to run. */
const MARKS_OF_OTHERS = ["deno.json", "deno.jsonc", "pyvenv.cfg", "conda-meta", "explorer.html"];

export function ourNotebooks(): string[] {
  return OUR_NOTEBOOKS.map((name) => inProject("notebooks", `${name}.ipynb`)).filter(existsSync);
}

/** Those in `folder`, then those in each folder below it. A link is followed once. */
export function notebooksIn(folder: string, seen: Set<string> = new Set()): string[] {
  if (seen.has(realpathSync(folder))) return [];
  seen.add(realpathSync(folder));
  const paths = readdirSync(folder).filter((name) => !name.startsWith(".")).sort()
    .map((name) => join(folder, name));
  const below = paths.filter(isSearched).flatMap((path) => notebooksIn(path, seen));
  return [...paths.filter((path) => path.endsWith(".ipynb")), ...below];
}

function isSearched(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return false;
  if (["data", "node_modules"].includes(basename(path))) return false;
  return !MARKS_OF_OTHERS.some((name) => existsSync(join(path, name)));
}

/** Its path from the user's own folder or the clone, as in `week1/homework`, less `notebooks/`. */
export function nameOf(notebook: string): string {
  const folder = dirname(notebook);
  const path = relative(homeAround(folder) ?? folder, notebook).replaceAll(sep, "/");
  return path.replace(/^notebooks\/|\.ipynb$/g, "");
}

/** Where a report has it as a page. */
export function pageOf(notebook: string): string {
  return `notebooks/${nameOf(notebook).replaceAll("/", "-")}.html`;
}

/** Ours, then the reader's. */
export function allNotebooks(): string[] {
  const readers = notebooksIn(inProject("notebooks"));
  return [...new Set([...ourNotebooks(), ...readers])];
}

export function readNotebook(path: string): Notebook {
  let cause = "it has no list of cells";
  try {
    const notebook = JSON.parse(Deno.readTextFileSync(path).replace(/^\ufeff/, ""));
    if (Array.isArray(notebook?.cells) && notebook.cells.every(isCell)) return notebook;
  } catch (error) {
    cause = error instanceof SyntaxError ? "it is not the JSON of an .ipynb file" : causeOf(error);
  }
  throw new InputError(`cannot read the notebook ${printable(path)}: ${cause}`);
}

function isCell(cell: unknown): boolean {
  return typeof cell === "object" && cell !== null && "cell_type" in cell;
}

/** A notebook as it is on disk. */
export interface SavedNotebook {
  path: string;
  saved: Notebook;
}

export function readNotebooks(paths: readonly string[]): SavedNotebook[] {
  return paths.map((path) => ({ path, saved: readNotebook(path) }));
}
