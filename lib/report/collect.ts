/**
 * The program that runs one notebook for the export: `collect.ts NOTEBOOK FOLDER`. It leaves the
 * files of each exhibit in the folder, numbered, with a list of them in `found.json`.
 */
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { layOut } from "../answers/columns.ts";
import { flatten } from "../answers/flatten.ts";
import { slugOf } from "../answers/names.ts";
import { type Row, shownPart, type Table } from "../answers/table.ts";
import { InputError } from "../common/input_error.ts";
import { readNotebook } from "../files/notebooks.ts";
import { writeWhole } from "../files/write.ts";
import { collectWith } from "../notebook/audience.ts";
import { showsItself, toTable } from "../notebook/exhibits.ts";
import { setUpCells } from "../notebook/set_up.ts";
import { type CsvColumnRow, describeCsv } from "../output/csv.ts";
import { tableHtml } from "../output/html.ts";
import { filesOf } from "../output/picture.ts";
import { runCells } from "./run_cells.ts";

/** One exhibit. Its files are `NUMBER.EXTENSION`, by its place in the list. */
export interface Found {
  /** Its path in the report, without an extension. */
  name: string;
  title: string;
  extensions: string[];
  /** Its first rows as HTML, and fewer as text, with their headings. */
  table: string;
  preview: string[][];
  columns: CsvColumnRow[];
  /** A chart's width, and its picture as HTML if that answers the pointer. */
  width?: number;
  pointable?: string;
  notices: string[];
}

export interface Findings {
  exhibits: Found[];
  /** Why the notebook stopped, if it did. */
  failure?: string;
}

/** A folder and a file name, neither of which can lead out of the report. */
const PATH = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,79}\/[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u;

const PAGE_ROWS = 300;
const PREVIEW_ROWS = 6;

const [path = "", folder = ""] = Deno.args;
const findings: Findings = { exhibits: [] };
/** In turn, so that exhibits keep their order even if a cell forgets to await them. */
let queue: Promise<unknown> = Promise.resolve();

function collect(exhibit: Table, name: string): Promise<string[]> {
  const done = queue.then(async () => {
    const { files, notices, picture } = await filesOf(exhibit);
    const extensions = Object.keys(files).filter((extension) => extension !== "html");
    const drawn = { width: picture?.drawing.width, pointable: picture?.pointable };
    const found = { name, title: exhibit.title, extensions, notices, ...rowsOf(exhibit), ...drawn };
    const number = findings.exhibits.push(found) - 1;
    for (const extension of extensions) {
      writeWhole(join(folder, `${number}.${extension}`), files[extension]!);
    }
    return extensions.map((extension) => `${name}.${extension}`);
  });
  queue = done.catch(() => {});
  return done;
}

function rowsOf(exhibit: Table): Pick<Found, "table" | "preview" | "columns"> {
  const rows = exhibit.rows.map(flatten);
  const part = shownPart({ ...exhibit, rows, shown: PAGE_ROWS });
  const columns = layOut(part.rows, { ...part, exact: [] });
  const textsOf = (row: Row): string[] => columns.map(({ textOf }) => textOf(row));
  const lines = part.rows.slice(0, PREVIEW_ROWS).map(textsOf);
  const preview = [columns.map(({ label }) => label), ...lines];
  return { table: tableHtml(part), preview, columns: describeCsv(rows, exhibit) };
}

/** An exhibit that names no folder goes in one named after the notebook. */
async function shown(exhibit: Table): Promise<void> {
  const { name = "", title } = exhibit;
  const home = slugOf(basename(path, ".ipynb")) || "notebook";
  await collect(exhibit, PATH.test(name) ? name : `${home}/${slugOf(name || title) || "table"}`);
}

async function onValue(value: unknown): Promise<void> {
  if (showsItself(value)) await shown(toTable(value));
}

async function finish(failure?: unknown): Promise<never> {
  await queue;
  if (failure) findings.failure = failure instanceof InputError ? failure.message : String(failure);
  writeWhole(join(folder, "found.json"), JSON.stringify(findings));
  // A cell may have left a timer or a server running.
  Deno.exit();
}

setUpCells();
collectWith({ shown, saved: (exhibit, name) => collect(exhibit, `saved/${name}`) });
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  findings.failure ??= `a call that was not awaited failed: ${event.reason}`;
});
await runCells(await readNotebook(path), pathToFileURL(path), onValue).then(() => finish(), finish);
