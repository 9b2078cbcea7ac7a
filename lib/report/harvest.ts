/** Runs notebooks, a few at once, and gathers the finished files of their exhibits. */
import { join } from "node:path";
import type { OnStep } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { kernelDeno } from "../files/kernel_deno.ts";
import { savedPngs } from "../files/notebook_format.ts";
import { nameOf, readNotebook } from "../files/notebooks.ts";
import { hoverHtml } from "../output/hover.ts";
import { pngMadeFrom } from "../output/png_source.ts";
import type { Found } from "./collect.ts";
import { type Paint, withPainter } from "./painter.ts";
import { runCells } from "./run_cells.ts";

/** Each takes a core and up to half a gigabyte. */
const NOTEBOOKS_AT_ONCE = 2;

export interface Draft extends Found {
  /** The path of its files so far, without an extension. */
  stem: string;
  /** Its picture as HTML, if that answers the pointer. */
  pointable?: string;
}

/** The drafts of each notebook. Their files stay in `scratch`. */
export function harvestAll(
  notebooks: readonly string[],
  scratch: string,
  onStep: OnStep,
): Promise<Draft[][]> {
  return withPainter(async (paint) => {
    const deno = await kernelDeno();
    const count = notebooks.length;
    const harvests: Draft[][] = [];
    const paintings: Promise<unknown>[] = [];
    const waiting = [...notebooks.entries()];
    const work = async (): Promise<void> => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [i, path] = next;
        const name = printable(`${nameOf(path)}.ipynb`);
        onStep(paintings.length / count, `[${i + 1}/${count}] Running ${name}`);
        harvests[i] = await harvest(deno, path, join(scratch, String(i))).catch((error) => {
          waiting.length = 0;
          throw error;
        });
        // Its failure is kept for later, since nothing awaits it yet.
        paintings.push(addPictures(harvests[i], path, paint).catch((error: unknown) => error));
      }
    };
    const results = await Promise.allSettled(Array.from({ length: NOTEBOOKS_AT_ONCE }, work));
    const failure = results.find((result) => result.status === "rejected")?.reason ??
      (await Promise.all(paintings)).find(Boolean);
    onStep(1);
    if (failure) throw failure;
    return harvests;
  });
}

/** A chart that is just as it was when the notebook was saved keeps that picture. */
async function addPictures(drafts: Draft[], notebook: string, paint: Paint): Promise<void> {
  const saved = savedPngs(await readNotebook(notebook));
  for (const draft of drafts.filter(({ width }) => width)) {
    const svg = `${draft.stem}.lettered`;
    const png = `${draft.stem}.png`;
    const same = pngMadeFrom(Deno.readTextFileSync(svg), saved);
    if (same) Deno.writeFileSync(png, same);
    else await paint({ from: svg, to: png });
    draft.pointable = draft.hover && hoverHtml(draft.hover, Deno.readFileSync(png));
  }
}

async function harvest(deno: string, notebook: string, folder: string): Promise<Draft[]> {
  const exhibits = await runCells(deno, notebook, folder);
  const isReplaced = ({ name }: Found, i: number): boolean =>
    exhibits.slice(i + 1).some((later) => later.replaces && later.name === name);
  return exhibits.map((found, i) => ({ ...found, stem: join(folder, String(i)) }))
    .filter((draft, i) => !isReplaced(draft, i));
}
