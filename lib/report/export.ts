/** Writes what notebooks show, by running their cells. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../common/input_error.ts";
import type { OnProgress } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { explorerHtml } from "../explorer/build.ts";
import { readNotebook } from "../files/notebooks.ts";
import { checkWritable, inScratchFolder, removeIfThere, writeWhole } from "../files/write.ts";
import type { Found } from "./collect.ts";
import { checkIndexIsOurs, type Entry, exhibitPage, writeIndex } from "./index_page.ts";
import { runCells } from "./run_cells.ts";

/** Each takes a core and up to half a gigabyte. */
const NOTEBOOKS_AT_ONCE = 2;

/** An exhibit, and the path of its files so far, without an extension. */
type Draft = Found & { stem: string };

/** What one notebook gave. */
interface Harvest {
  drafts: Draft[];
  notices: string[];
}

/**
 * Writes every chart and table that the notebooks show or save, the explorer and the index. Nothing is
 * written unless they all run to the end. `pages` has the titles of other files in the report.
 */
export async function exportNotebooks(
  notebooks: readonly string[],
  folder: string,
  onProgress: OnProgress,
  pages: ReadonlyMap<string, string> = new Map(),
): Promise<{ paths: string[]; notices: string[] }> {
  checkIndexIsOurs(folder);
  for (const path of notebooks) await readNotebook(path);
  checkWritable(folder);
  return await inScratchFolder(async (scratch) => {
    const found = await collectAll(notebooks, scratch, onProgress);
    const notices = found.flatMap(({ notices }) => notices);
    const files = new Map<string, string>();
    const exhibits = new Map<string, Draft>();
    for (const draft of found.flatMap(({ drafts }) => drafts)) {
      const name = freeName(draft, files);
      for (const kind of draft.extensions) files.set(`${name}.${kind}`, `${draft.stem}.${kind}`);
      if (!exhibits.get(name)?.width) exhibits.set(name, draft);
      notices.push(...draft.notices.map((notice) => `${name}: ${notice}`));
    }
    const html = new Map<string, string>();
    for (const [name, draft] of exhibits) html.set(`${name}.html`, exhibitPage(name, draft));
    try {
      html.set("explorer.html", await explorerHtml());
    } catch (error) {
      // The first build needs the network, and the rest of the report does not.
      if (!(error instanceof InputError)) throw error;
      notices.push(error.message);
    }
    // A table may take the name of an earlier export's chart.
    for (const name of exhibits.keys()) {
      const stale = [`${name}.svg`, `${name}.png`].filter((path) => !files.has(path));
      for (const path of stale) removeIfThere(join(folder, path));
    }
    for (const [path, draft] of files) writeWhole(join(folder, path), Deno.readFileSync(draft));
    for (const [path, page] of html) writeWhole(join(folder, path), page);
    const entries = new Map<string, Entry>([...pages].map(([name, title]) => [name, { title }]));
    for (const [name, { title, columns, preview, width }] of exhibits) {
      entries.set(name, width ? { title, columns } : { title, columns, preview });
    }
    const paths = [...files.keys(), ...html.keys()].map((path) => join(folder, path));
    return { paths: [...paths, ...writeIndex(folder, entries)], notices: [...new Set(notices)] };
  });
}

/** Numbers a name that something else has. A chart and a table of its rows share theirs. */
function freeName({ name, stem, extensions }: Draft, files: ReadonlyMap<string, string>): string {
  const clashes = (candidate: string): boolean =>
    extensions.some((kind) => {
      const earlier = files.get(`${candidate}.${kind}`);
      return earlier && !readFileSync(earlier).equals(readFileSync(`${stem}.${kind}`));
    });
  let candidate = name;
  for (let number = 2; clashes(candidate); number++) candidate = `${name}-${number}`;
  return candidate;
}

async function collectAll(
  notebooks: readonly string[],
  scratch: string,
  onProgress: OnProgress,
): Promise<Harvest[]> {
  const found: Harvest[] = [];
  const waiting = [...notebooks.entries()];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [i, path] = next;
      found[i] = await collect(path, join(scratch, String(i))).catch((error) => {
        waiting.length = 0;
        throw error;
      });
      onProgress(++done / notebooks.length);
    }
  };
  onProgress(0);
  const results = await Promise.allSettled(Array.from({ length: NOTEBOOKS_AT_ONCE }, work));
  const failed = results.find((result) => result.status === "rejected");
  if (!failed) return found;
  onProgress(1);
  throw failed.reason;
}

async function collect(notebook: string, folder: string): Promise<Harvest> {
  const { exhibits, notices } = await runCells(notebook, folder);
  const name = printable(basename(notebook));
  const isReplaced = ({ name }: Found, i: number): boolean =>
    exhibits.slice(i + 1).some((later) => later.replaces && later.name === name);
  const drafts = exhibits.map((found, i) => ({ ...found, stem: join(folder, String(i)) }))
    .filter((draft, i) => !isReplaced(draft, i));
  const told = notices.map(({ cell, text }) => `${name}, cell ${cell}: ${text}`);
  if (drafts.length === 0) told.push(`${name} shows no chart or table.`);
  return { drafts, notices: told };
}
