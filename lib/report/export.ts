/** Writes notebooks as articles, by running their cells. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../common/input_error.ts";
import type { OnStep } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { titleOf } from "../files/notebook_format.ts";
import {
  nameOf,
  ourNotebooks,
  pageOf,
  readNotebooks,
  type SavedNotebook,
} from "../files/notebooks.ts";
import { checkWritable, inScratchFolder, removeIfThere, writeWhole } from "../files/write.ts";
import { articleHtml } from "./article.ts";
import { exhibitPage, type Placed } from "./exhibit_page.ts";
import { type Draft, harvest, runEach } from "./harvest.ts";
import { checkIndexIsOurs, writeIndex } from "./index_page.ts";
import { UP, urlOf } from "./links.ts";
import { buildTools } from "./tools.ts";

export interface ExportOptions {
  /** Whether to show a user's code. They may send the report on, and not mean to send that. */
  code?: boolean;
  onStep: OnStep;
}

/**
 * Writes an article for each notebook, the files of all that they show or save, the explorer, the
 * playground and the index. Nothing is written unless they all run to the end.
 */
export async function exportNotebooks(
  notebooks: readonly string[],
  folder: string,
  { code = false, onStep }: ExportOptions,
): Promise<{ written: number; notices: string[] }> {
  checkIndexIsOurs(folder);
  const read = readNotebooks(notebooks);
  const sources = sourcesOf(read);
  checkWritable(folder);
  return await inScratchFolder(async (scratch) => {
    // The first build needs the network, and the rest of the report does not.
    const building = buildTools().catch((error: unknown) => error);
    const harvests = await runEach(read, scratch, onStep, harvest).finally(() => building);
    onStep(1, "Writing the report");
    const tools = await building;
    if (!(tools instanceof Map || tools instanceof InputError)) throw tools;
    const notices = tools instanceof InputError ? [tools.message] : [];
    const pages = new Map<string, string>(tools instanceof Map ? tools : []);
    const files = new Map<string, string>();
    const placed = new Map<string, Placed>();

    for (const [i, { notebook, drafts }] of harvests.entries()) {
      const [path, source] = [resolve(notebooks[i]!), sources[i]!];
      const file = `${printable(nameOf(path))}.ipynb`;
      const exhibits = new Map<number, Placed>();
      for (const [number, draft] of drafts) {
        const exhibit = { ...draft, name: takeName(draft, files), source };
        exhibits.set(number, exhibit);
        if (!placed.get(exhibit.name)?.width) placed.set(exhibit.name, exhibit);
        notices.push(...exhibit.notices.map((text) => `${exhibit.name}: ${text}`));
      }
      const linkFor = (link: string): string | undefined => {
        const target = resolve(dirname(path), link);
        const page = sources[notebooks.findIndex((other) => resolve(other) === target)]?.page;
        const isThere = page ||
          target.endsWith(".ipynb") && existsSync(join(folder, pageOf(target)));
        return isThere ? UP + urlOf(page ?? pageOf(target)) : undefined;
      };
      pages.set(
        source.page,
        articleHtml({
          title: source.title,
          notebook,
          exhibits,
          showsCode: code || ourNotebooks().includes(path),
          hasTools: tools instanceof Map,
          linkFor,
          onLeftOut: (cell, what) =>
            notices.push(`${file}, cell ${cell}: its page cannot carry ${printable(what)}.`),
        }),
      );
    }

    for (const [name, exhibit] of placed) {
      pages.set(`${name}.html`, exhibitPage(exhibit));
      // A table may take the name of an earlier export's chart.
      const stale = [`${name}.svg`, `${name}.png`].filter((path) => !files.has(path));
      for (const path of stale) removeIfThere(join(folder, path));
    }
    for (const [path, draft] of files) writeWhole(join(folder, path), Deno.readFileSync(draft));
    for (const [path, page] of pages) writeWhole(join(folder, path), page);
    const titles = Object.fromEntries(sources.map(({ page, title }) => [page, title]));
    const written = files.size + pages.size + writeIndex(folder, titles, [...placed.values()]);
    return { written, notices: [...new Set(notices)] };
  });
}

/** Notebooks of one name get numbered pages. */
function sourcesOf(notebooks: readonly SavedNotebook[]): Placed["source"][] {
  const sources: Placed["source"][] = [];
  for (const { path, saved } of notebooks) {
    let page = pageOf(path);
    for (let number = 2; sources.some((source) => source.page === page); number++) {
      page = pageOf(path).replace(/\.html$/, `-${number}.html`);
    }
    sources.push({ page, title: titleOf(saved) || nameOf(path) });
  }
  return sources;
}

/** Enters its files in `files`, and numbers a name that something else has. A chart and a table of its rows share theirs. */
function takeName({ name, stem, extensions }: Draft, files: Map<string, string>): string {
  const clashes = (candidate: string): boolean =>
    extensions.some((kind) => {
      const earlier = files.get(`${candidate}.${kind}`);
      return earlier && !readFileSync(earlier).equals(readFileSync(`${stem}.${kind}`));
    });
  let candidate = name;
  for (let number = 2; clashes(candidate); number++) candidate = `${name}-${number}`;
  for (const kind of extensions) files.set(`${candidate}.${kind}`, `${stem}.${kind}`);
  return candidate;
}
