import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ERRORS, TERMS } from "../common/errors.ts";
import type { Words } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { causeOf } from "./cause.ts";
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
];

export function ourNotebooks(): string[] {
  return OUR_NOTEBOOKS.map((name) => inProject("notebooks", `${name}.ipynb`)).filter(existsSync);
}

/** Those in `home` itself and in its notebooks/. */
export function notebooksIn(home: string): string[] {
  return [home, join(home, "notebooks")].filter(existsSync).flatMap((folder) => {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.ipynb$/.test(name));
    return names.sort().map((name) => join(folder, name));
  });
}

/** Ours, then the reader's. */
export function allNotebooks(): string[] {
  const readers = notebooksIn(inProject("notebooks"));
  return [...new Set([...ourNotebooks(), ...readers])];
}

export async function readNotebook(path: string): Promise<Notebook> {
  let cause: Words = TERMS.noCells();
  try {
    const notebook = JSON.parse((await Deno.readTextFile(path)).replace(/^\ufeff/, ""));
    if (Array.isArray(notebook?.cells) && notebook.cells.every(isCell)) return notebook;
  } catch (error) {
    cause = error instanceof SyntaxError ? TERMS.notNotebookJson() : causeOf(error);
  }
  throw ERRORS.cannotReadNotebook({ name: printable(path), cause });
}

function isCell(cell: unknown): boolean {
  return typeof cell === "object" && cell !== null && "cell_type" in cell;
}
