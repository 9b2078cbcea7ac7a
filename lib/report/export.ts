import type { OnProgress } from "../progress.ts";
import { catalog } from "./catalog.ts";
import { writeExhibit } from "./files.ts";
import { checkIndexIsOurs, writeIndex } from "./index_page.ts";

/** Writes every chart and table and the index page. `pages` has the titles of other files there. */
export async function exportAll(
  folder: string,
  onProgress: OnProgress,
  pages: ReadonlyMap<string, string> = new Map(),
): Promise<string[]> {
  checkIndexIsOurs(folder);
  const entries = await catalog();
  const titles = new Map(pages);
  const paths: string[] = [];
  for (const [i, entry] of entries.entries()) {
    const exhibit = entry();
    titles.set(exhibit.name, exhibit.title);
    paths.push(...await writeExhibit(exhibit, folder));
    onProgress((i + 1) / entries.length);
  }
  return [...paths, writeIndex(folder, titles)];
}
