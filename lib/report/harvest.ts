/** Runs notebooks, a few at once, and gathers the finished files of their exhibits. */
import { join } from "node:path";
import { mapAtOnce } from "../common/lists.ts";
import type { OnStep } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { kernelDeno } from "../files/kernel_deno.ts";
import { type Notebook, savedPngs } from "../files/notebook_format.ts";
import { nameOf, type SavedNotebook } from "../files/notebooks.ts";
import { pngUrl } from "../output/base64.ts";
import { hoverHtml } from "../output/hover.ts";
import { toPng } from "../output/png.ts";
import { pngMadeFrom } from "../output/png_source.ts";
import type { Found } from "./collect.ts";
import { runCells } from "./run_cells.ts";

/** Each takes up to half a gigabyte. A kernel rests after each cell, so three keep two cores busy. */
const NOTEBOOKS_AT_ONCE = 3;

export interface Draft extends Found {
  /** The path of its files so far, without an extension. */
  stem: string;
  /** Its picture as HTML, if that answers the pointer. */
  pointable?: string;
}

export interface Harvest {
  /** With the outputs of this run. */
  notebook: Notebook;
  /** By number, without those that a later `save` replaced. */
  drafts: Map<number, Draft>;
}

/** Gives `run` the kernel's Deno, each notebook, and a folder for it in `scratch`. */
export async function runEach<T>(
  notebooks: readonly SavedNotebook[],
  scratch: string,
  onStep: OnStep,
  run: (deno: string, notebook: SavedNotebook, folder: string) => Promise<T>,
): Promise<T[]> {
  const deno = await kernelDeno();
  const count = notebooks.length;
  let done = 0;
  // Later lessons tend to be slower, and a slow one should not be left to run alone at the end.
  const places = [...notebooks.keys()].reverse();
  const results = await mapAtOnce(NOTEBOOKS_AT_ONCE, places, (place, i) => {
    const name = printable(nameOf(notebooks[place]!.path));
    onStep(done / count, `[${i + 1}/${count}] Running ${name}.ipynb`);
    return run(deno, notebooks[place]!, join(scratch, `${place}`)).finally(() => done++);
  }).finally(() => onStep(1));
  return results.reverse();
}

/** The files of the drafts stay in `folder`. */
export async function harvest(
  deno: string,
  given: SavedNotebook,
  folder: string,
): Promise<Harvest> {
  const notebook = await runCells(deno, given, folder, { collects: true });
  const exhibits: Found[] = JSON.parse(await Deno.readTextFile(join(folder, "found.json")));
  const isReplaced = ({ name }: Found, i: number): boolean =>
    exhibits.slice(i + 1).some((later) => later.replaces && later.name === name);
  const drafts = new Map<number, Draft>();
  for (const [i, found] of exhibits.entries()) {
    if (!isReplaced(found, i)) drafts.set(i, { ...found, stem: join(folder, String(i)) });
  }
  await addPictures([...drafts.values()], savedPngs(given.saved));
  return { notebook, drafts };
}

/**
 * A chart that is just as it was when the notebook was saved keeps that picture. The others are
 * drawn here and not in each kernel, since the renderer takes longer to warm up than to draw one
 * notebook's charts.
 */
async function addPictures(drafts: Draft[], saved: readonly Uint8Array[]): Promise<void> {
  for (const draft of drafts.filter(({ width }) => width)) {
    // Awaited, so that the other kernels get their next cells between two charts.
    const svg = await Deno.readTextFile(`${draft.stem}.lettered`);
    const png = pngMadeFrom(svg, saved) ?? await toPng(svg);
    await Deno.writeFile(`${draft.stem}.png`, png);
    draft.pointable = draft.hover && hoverHtml(draft.hover, pngUrl(png));
  }
}
