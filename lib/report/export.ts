/** Writes what notebooks show, by running their cells. */
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../common/input_error.ts";
import type { OnStep } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { explorerHtml } from "../explorer/build.ts";
import { titleOf } from "../files/notebook_format.ts";
import { nameOf, ourNotebooks, pageOf, readNotebook } from "../files/notebooks.ts";
import { checkWritable, inScratchFolder, removeIfThere, writeWhole } from "../files/write.ts";
import { exhibitPage } from "./exhibit_page.ts";
import type { Entry } from "./gallery.ts";
import { type Draft, harvestAll } from "./harvest.ts";
import { checkIndexIsOurs, writeIndex } from "./index_page.ts";
import type { Source } from "./links.ts";

/**
 * Writes every chart and table that the notebooks show or save, the explorer and the index. Nothing
 * is written unless they all run to the end.
 */
export async function exportNotebooks(
  notebooks: readonly string[],
  folder: string,
  onStep: OnStep,
): Promise<{ paths: string[]; notices: string[] }> {
  checkIndexIsOurs(folder);
  const sources: Source[] = [];
  for (const path of notebooks) sources.push(await sourceOf(path, folder));
  checkWritable(folder);
  return await inScratchFolder(async (scratch) => {
    // The first build needs the network, and the rest of the report does not.
    const building = explorerHtml().catch((error: unknown) => error);
    const harvests = await harvestAll(notebooks, scratch, onStep).finally(() => building);
    onStep(1, "Writing the report");
    const { files, exhibits } = named(harvests, sources);
    const empty = notebooks.filter((_, i) => harvests[i]!.length === 0);
    const notices = [
      ...empty.map((path) => `${printable(nameOf(path))}.ipynb shows no chart or table.`),
      ...[...exhibits].flatMap(([name, { notices }]) => notices.map((text) => `${name}: ${text}`)),
    ];
    const pages = new Map<string, string>();
    const explorer = await building;
    if (typeof explorer === "string") pages.set("explorer.html", explorer);
    else if (explorer instanceof InputError) notices.push(explorer.message);
    else throw explorer;
    const hasExplorer = pages.size > 0;
    const entries = new Map<string, Entry>();
    for (const [i, { title, path }] of sources.entries()) {
      if (path) entries.set(path.replace(/\.\w+$/, ""), { title });
      if (path?.endsWith(".ipynb")) files.set(path, notebooks[i]!);
    }
    for (const [name, draft] of exhibits) {
      const { title, columns, source, width, preview, leftOut } = draft;
      entries.set(name, { title, columns, source, ...!width && { preview, leftOut } });
      pages.set(`${name}.html`, exhibitPage(name, draft, source, hasExplorer));
      // A table may take the name of an earlier export's chart.
      const stale = [`${name}.svg`, `${name}.png`].filter((path) => !files.has(path));
      for (const path of stale) removeIfThere(join(folder, path));
    }
    for (const [path, draft] of files) writeWhole(join(folder, path), Deno.readFileSync(draft));
    for (const [path, page] of pages) writeWhole(join(folder, path), page);
    const paths = [...files.keys(), ...pages.keys()].map((path) => join(folder, path));
    return { paths: [...paths, ...writeIndex(folder, entries)], notices: [...new Set(notices)] };
  });
}

/**
 * A notebook is linked as a page if the report has one, and else as a copy. A reader's own is not
 * copied, since they may send the report on and not mean to send their code.
 */
async function sourceOf(notebook: string, folder: string): Promise<Source> {
  const name = nameOf(notebook);
  const title = titleOf(await readNotebook(notebook)) || name;
  const page = pageOf(notebook);
  if (existsSync(join(folder, page))) return { title, path: page };
  const isOurs = ourNotebooks().includes(resolve(notebook));
  return { title, path: isOurs ? `notebooks/${name}.ipynb` : undefined };
}

/** Each exhibit under its name in the report, and the draft of each of their files. */
function named(
  harvests: readonly Draft[][],
  sources: readonly Source[],
): { exhibits: Map<string, Draft & { source: Source }>; files: Map<string, string> } {
  const files = new Map<string, string>();
  const exhibits = new Map<string, Draft & { source: Source }>();
  for (const [i, drafts] of harvests.entries()) {
    for (const draft of drafts) {
      const name = freeName(draft, files);
      for (const kind of draft.extensions) files.set(`${name}.${kind}`, `${draft.stem}.${kind}`);
      if (!exhibits.get(name)?.width) exhibits.set(name, { ...draft, source: sources[i]! });
    }
  }
  return { exhibits, files };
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
