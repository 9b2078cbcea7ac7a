/**
 * The export's part inside the kernel. It takes what the cells show and save, and leaves the files
 * of each exhibit in a folder, numbered, with a list of them in `found.json`. In an exhibit's
 * place among the outputs it leaves its number.
 */
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { flatten } from "../answers/flatten.ts";
import { slugOf } from "../answers/names.ts";
import { shownPart, type Table } from "../answers/table.ts";
import { InputError } from "../common/input_error.ts";
import { writeWhole } from "../files/write.ts";
import { collectWith, display } from "../notebook/audience.ts";
import { type Frames, framesOf } from "../notebook/frames.ts";
import { isVaried } from "../notebook/vary.ts";
import { type CsvColumnRow, csvText, describeCsv } from "../output/csv.ts";
import type { Hover } from "../output/hover.ts";
import { tableHtml } from "../output/html.ts";
import { isDrawn, sketch } from "../output/picture.ts";
import { DISPLAY } from "../output/showable.ts";
import { cardSearchHtml } from "./card_search.ts";
import { EXHIBIT_TYPE } from "./links.ts";
import "../notebook/set_up.ts";

/** One exhibit. Its files are `NUMBER.EXTENSION`, by its place in the list. Its PNG is still to be made, from `NUMBER.lettered`. */
export interface Found {
  /** Its path in the report, without an extension. */
  name: string;
  title: string;
  extensions: string[];
  /** As HTML: the rows that a cell shows, and the many more that its own page does. */
  table: string;
  longTable: string;
  /** If it has settings, their controls and its later frames. */
  frames?: Frames;
  /** A way to search them, if it is the Sutda sheet. */
  cardSearch?: string;
  columns: CsvColumnRow[];
  /** A chart's width, and what it tells the pointer. */
  width?: number;
  hover?: Hover;
  notices: string[];
  /** Whether the reader gave the name, so that it replaces an earlier exhibit of that name. */
  replaces: boolean;
}

/** A folder and a file name, neither of which can lead out of the report. */
const PATH = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,79}\/[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u;

const PAGE_ROWS = 300;
const PATIENCE_SECONDS = 5;
const POLL_MILLISECONDS = 50;

const exhibits: Found[] = [];
let folder = "";
/** What went wrong in this cell that the kernel's reply would not tell. */
let unseenFailure: unknown;
/** In turn, so that exhibits keep their order even if a cell forgets to await them. */
let queue: Promise<unknown> = Promise.resolve();

function collect(exhibit: Table, name: string, replaces: boolean = false): Promise<string[]> {
  const done = queue.then(async () => {
    const rows = exhibit.rows.map(flatten);
    const picture = isDrawn(exhibit) ? await sketch(exhibit) : undefined;
    const files = {
      csv: csvText(rows),
      ...picture && { svg: picture.drawing.svg, lettered: picture.lettered },
    };
    const extensions = picture ? ["csv", "svg", "png"] : ["csv"];
    const drawn = { width: picture?.drawing.width, hover: picture?.hover };
    const notices = picture?.notices ?? [];
    const { title } = exhibit;
    const frames = isVaried(exhibit) ? framesOf(exhibit) : undefined;
    const found = { name, title, extensions, notices, replaces, frames, ...drawn };
    const number = exhibits.push({ ...found, ...rowsOf({ ...exhibit, rows }) }) - 1;
    for (const [extension, content] of Object.entries(files)) {
      writeWhole(join(folder, `${number}.${extension}`), content);
    }
    await display({ [EXHIBIT_TYPE]: `${number}` });
    return extensions.map((extension) => `${name}.${extension}`);
  });
  queue = done.catch(() => {});
  return done;
}

function rowsOf(exhibit: Table): Pick<Found, "table" | "longTable" | "cardSearch" | "columns"> {
  const { rows } = exhibit;
  return {
    table: tableHtml(
      shownPart({ ...exhibit, shown: Math.min(exhibit.shown ?? PAGE_ROWS, PAGE_ROWS) }),
    ),
    longTable: tableHtml(shownPart({ ...exhibit, shown: PAGE_ROWS })),
    cardSearch: cardSearchHtml(rows),
    columns: describeCsv(rows, exhibit),
  };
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
    async saved(exhibit: Table, name: string, isOwnName: boolean): Promise<string[]> {
      const paths = await collect(exhibit, `saved/${name}`, isOwnName);
      // The article links the files, so as a cell's last value the paths show nothing.
      return Object.defineProperty(paths, DISPLAY, { value: () => ({}) });
    },
    failed: (error) => unseenFailure ??= error,
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    unseenFailure ??= new InputError(`a call that was not awaited failed: ${String(event.reason)}`);
  });
}

/** @throws If the cell's last value could not be shown, or a call that it did not await failed. */
export async function finishCell(): Promise<void> {
  await queue;
  // A rejection is reported as unhandled only on the next turn of the event loop.
  await pause(0);
  const failure = unseenFailure;
  unseenFailure = undefined;
  if (failure) throw failure;
}

/** Waits for what the cells left running, since that may yet show or save, and writes the list. */
export async function finishNotebook(): Promise<void> {
  // Nothing public tells of timers and pending calls alike. The kernel's version is pinned.
  const { core } = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  for (let waited = 0; core.eventLoopHasMoreWork(); waited += POLL_MILLISECONDS) {
    if (waited >= 1000 * PATIENCE_SECONDS) {
      throw new InputError(
        `a timer, a server or a call that was not awaited is still running ${PATIENCE_SECONDS} ` +
          "s after the last cell; await it or stop it",
      );
    }
    await pause(POLL_MILLISECONDS);
  }
  await finishCell();
  writeWhole(join(folder, "found.json"), JSON.stringify(exhibits));
}
