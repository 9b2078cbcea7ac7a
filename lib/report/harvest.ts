/** Runs notebooks, a few at once, and gathers the finished files of their exhibits. */
import { join } from "node:path";
import { mapAtOnce } from "../common/lists.ts";
import type { OnStep } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { kernelDeno } from "../files/kernel_deno.ts";
import { type Notebook, savedPngs } from "../files/notebook_format.ts";
import { nameOf } from "../files/notebooks.ts";
import { pngUrl } from "../output/base64.ts";
import { hoverHtml } from "../output/hover.ts";
import { toPng } from "../output/png.ts";
import { pngMadeFrom } from "../output/png_source.ts";
import type { Found } from "./collect.ts";
import { runCells } from "./run_cells.ts";

/** Each takes up to half a gigabyte. A kernel rests after each cell, so three keep two cores busy. */
export const NOTEBOOKS_AT_ONCE = 3;

export interface Draft extends Found {
  /** The path of its files so far, without an extension. */
  stem: string;
  /** Its picture as HTML, if that answers the pointer. */
  pointable?: string;
}

/** A notebook as it is on disk. */
export interface SavedNotebook {
  path: string;
  saved: Notebook;
}

export interface Harvest {
  /** With the outputs of this run. */
  notebook: Notebook;
  /** By number, without those that a later `save` replaced. */
  drafts: Map<number, Draft>;
}

/** The files of the drafts stay in `scratch`. */
export async function harvestAll(
  notebooks: readonly SavedNotebook[],
  scratch: string,
  onStep: OnStep,
): Promise<Harvest[]> {
  const deno = await kernelDeno();
  const count = notebooks.length;
  // Later lessons tend to be slower, and a slow one should not be left to run alone at the end.
  const jobs = notebooks.map((notebook, place) => ({ ...notebook, place })).reverse();
  const harvests: Harvest[] = [];
  let done = 0;

  await mapAtOnce(NOTEBOOKS_AT_ONCE, jobs, async ({ path, place, saved }, i) => {
    onStep(done / count, `[${i + 1}/${count}] Running ${printable(nameOf(path))}.ipynb`);
    harvests[place] = await harvest(deno, path, saved, join(scratch, String(place)));
    done++;
  }).finally(() => onStep(1));
  return harvests;
}

async function harvest(
  deno: string,
  path: string,
  saved: Notebook,
  folder: string,
): Promise<Harvest> {
  const { notebook, exhibits } = await runCells(deno, path, saved, folder);
  const isReplaced = ({ name }: Found, i: number): boolean =>
    exhibits.slice(i + 1).some((later) => later.replaces && later.name === name);
  const drafts = new Map<number, Draft>();
  for (const [i, found] of exhibits.entries()) {
    if (!isReplaced(found, i)) drafts.set(i, { ...found, stem: join(folder, String(i)) });
  }
  await addPictures([...drafts.values()], savedPngs(saved));
  return { notebook, drafts };
}

/**
 * A chart that is just as it was when the notebook was saved keeps that picture. The others are
 * drawn here and not in each kernel, since the renderer takes longer to warm up than to draw one
 * notebook's charts.
 */
async function addPictures(drafts: Draft[], saved: readonly Uint8Array[]): Promise<void> {
  for (const draft of drafts.filter(({ width }) => width)) {
    // Awaited, so that the other kernel gets its next cell between two charts.
    const svg = await Deno.readTextFile(`${draft.stem}.lettered`);
    const png = pngMadeFrom(svg, saved) ?? await toPng(svg);
    await Deno.writeFile(`${draft.stem}.png`, png);
    draft.pointable = draft.hover && hoverHtml(draft.hover, pngUrl(png));
  }
}
