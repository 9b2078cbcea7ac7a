/**
 * The export's part inside the kernel. It takes what the cells show and save, and leaves the files
 * of each exhibit in a folder, numbered, with a list of them in `found.json`. If it has to end the
 * kernel, it says why in `fatal.txt`.
 */
import { join } from "node:path";
import { layOut } from "../answers/columns.ts";
import { MISUSE } from "../answers/errors.ts";
import { flatten } from "../answers/flatten.ts";
import { slugOf } from "../answers/names.ts";
import { type Row, shownPart, type Table } from "../answers/table.ts";
import { watchJoining } from "../exact/fraction.ts";
import { writeWhole } from "../files/write.ts";
import { collectWith } from "../notebook/audience.ts";
import { type CsvColumnRow, describeCsv } from "../output/csv.ts";
import { tableHtml } from "../output/html.ts";
import { NOTICES } from "../output/notices.ts";
import { filesOf } from "../output/picture.ts";
import "../notebook/set_up.ts";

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
  /** Whether the reader gave the name, so that it replaces an earlier exhibit of that name. */
  replaces: boolean;
  /** Whether its cell, or an earlier one, has joined a Fraction to text with `+`. */
  afterJoining: boolean;
}

export interface Findings {
  exhibits: Found[];
  notices: { cell: number; text: string }[];
}

/** A folder and a file name, neither of which can lead out of the report. */
const PATH = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,79}\/[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u;

const PAGE_ROWS = 300;
const PREVIEW_ROWS = 6;

const findings: Findings = { exhibits: [], notices: [] };
let folder = "";
/** What happened in this cell that the kernel's reply would not tell. */
let unseen: { failure?: unknown; joinedFraction?: boolean } = {};
/** In turn, so that exhibits keep their order even if a cell forgets to await them. */
let queue: Promise<unknown> = Promise.resolve();

function collect(exhibit: Table, name: string, replaces: boolean = false): Promise<string[]> {
  const done = queue.then(async () => {
    const { files, notices, picture } = await filesOf(exhibit);
    const extensions = Object.keys(files).filter((extension) => extension !== "html");
    const drawn = { width: picture?.drawing.width, pointable: picture?.pointable };
    const { title } = exhibit;
    const afterJoining = Boolean(unseen.joinedFraction) || findings.notices.length > 0;
    const found = { name, title, extensions, notices, replaces, afterJoining, ...drawn };
    const number = findings.exhibits.push({ ...found, ...rowsOf(exhibit) }) - 1;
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

export function startCollecting(notebook: string, into: string): void {
  folder = into;
  const home = slugOf(notebook) || "notebook";
  collectWith({
    async shown(exhibit: Table): Promise<void> {
      const { name = "", title } = exhibit;
      // An exhibit that names no folder goes in one named after the notebook.
      const path = PATH.test(name) ? name : `${home}/${slugOf(name || title) || "table"}`;
      await collect(exhibit, path);
    },
    saved: (exhibit, name, isOwnName) => collect(exhibit, `saved/${name}`, isOwnName),
    failed: (error) => unseen.failure ??= error,
  });
  watchJoining(() => unseen.joinedFraction = true);
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    unseen.failure ??= MISUSE.notAwaited({ cause: String(event.reason) });
  });
  // A timer has thrown. A cell may be waiting on it, and would never reply.
  addEventListener("error", ({ error }) => {
    writeWhole(join(folder, "fatal.txt"), String(error));
    Deno.exit(1);
  });
}

/** @throws If the cell's last value could not be shown, or a call that it did not await failed. */
export async function finishCell(cell: number): Promise<void> {
  await queue;
  // A rejection is reported as unhandled only on the next turn of the event loop.
  await new Promise((resolve) => setTimeout(resolve));
  const { failure, joinedFraction } = unseen;
  unseen = {};
  if (joinedFraction) findings.notices.push({ cell, text: NOTICES.plus() });
  if (failure) throw failure;
}

export function writeFindings(): void {
  writeWhole(join(folder, "found.json"), JSON.stringify(findings));
}
