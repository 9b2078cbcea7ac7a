/** Writes what notebooks show, by running their cells. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MISUSE } from "../answers/errors.ts";
import { InputError } from "../common/input_error.ts";
import type { OnProgress } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { explorerHtml } from "../explorer/build.ts";
import { readNotebook } from "../files/notebooks.ts";
import { inProject } from "../files/project.ts";
import { checkWritable, removeIfThere, writeWhole } from "../files/write.ts";
import type { Findings, Found } from "./collect.ts";
import { checkIndexIsOurs, type Entry, exhibitPage, writeIndex } from "./index_page.ts";

/** Each takes a core and up to half a gigabyte. */
const NOTEBOOKS_AT_ONCE = 2;

/** An exhibit, and the path of its files so far, without an extension. */
type Draft = Found & { stem: string };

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
  const scratch = await Deno.makeTempDir({ prefix: "oddsbook-" });
  try {
    const found = await collectAll(notebooks, scratch, onProgress);
    const notices = notebooks.filter((_, i) => found[i]!.length === 0)
      .map((path) => `${printable(basename(path))} shows no chart or table.`);
    const files = new Map<string, string>();
    const exhibits = new Map<string, Draft>();
    for (const draft of found.flat()) {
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
    for (const [path, draft] of files) writeWhole(join(folder, path), Deno.readFileSync(draft));
    for (const [path, page] of html) writeWhole(join(folder, path), page);
    const entries = new Map<string, Entry>([...pages].map(([name, title]) => [name, { title }]));
    for (const [name, { title, columns, preview, width }] of exhibits) {
      entries.set(name, width ? { title, columns } : { title, columns, preview });
    }
    const paths = [...files.keys(), ...html.keys()].map((path) => join(folder, path));
    return { paths: [...paths, ...writeIndex(folder, entries)], notices: [...new Set(notices)] };
  } finally {
    removeIfThere(scratch);
  }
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
): Promise<Draft[][]> {
  const found: Draft[][] = [];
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

/** Each notebook has a process of its own, in its own folder, as it would have a kernel. */
async function collect(notebook: string, folder: string): Promise<Draft[]> {
  const path = realpathSync(notebook);
  const program = realpathSync(inProject("lib", "report", "collect.ts"));
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-qA", "--config", inProject("deno.json"), program, path, folder],
    cwd: dirname(path),
    env: { NO_COLOR: "1" },
    stdin: "null",
    stdout: "null",
  }).output();
  const list = join(folder, "found.json");
  const complaint = /^error: (.*)/m.exec(new TextDecoder().decode(stderr))?.[1];
  const { exhibits, failure }: Findings = existsSync(list)
    ? JSON.parse(Deno.readTextFileSync(list))
    : { exhibits: [], failure: `it ended early (${complaint ?? `exit code ${code}`})` };
  if (!failure) return exhibits.map((found, i) => ({ ...found, stem: join(folder, String(i)) }));
  const name = printable(basename(notebook));
  throw MISUSE.notebookFailed({ notebook: name, cause: printable(failure) });
}
