/** The playground's `@oddsbook/oddsbook/notebook`. What would reach a screen or a file goes to the page. */
import { isChart, isFigure } from "../../answers/charts/chart.ts";
import { layOut } from "../../answers/columns.ts";
import { flatten } from "../../answers/flatten.ts";
import { shownPart, type Table } from "../../answers/table.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { nowAndThen, type ProgressOptions } from "../../common/progress.ts";
import { SAMPLE_DICE } from "../../files/sample_dice.ts";
import type { DiceFile, DiceFileOptions } from "../../input/dice_file/mod.ts";
import { parseDice } from "../../notebook/dice_text.ts";
import { type Exhibit, toTable } from "../../notebook/exhibits.ts";
import { isVaried } from "../../notebook/vary.ts";
import { csvText } from "../../output/csv.ts";
import { document } from "../../output/document.ts";
import { placedGrids } from "../../output/pointer.ts";
import { drawPicture } from "../../output/svg/draw.ts";
import type { PlainFrame } from "../messages.ts";
import { tell } from "./tell.ts";

export * from "../../notebook/portable.ts";

function plainFrame(frame: Table): PlainFrame {
  if (isChart(frame) || isFigure(frame)) {
    const drawing = drawPicture(frame, document);
    const grids = isChart(frame) && frame.hover ? placedGrids(frame, drawing) : undefined;
    return { title: frame.title, svg: drawing.svg, grids };
  }
  const part = shownPart({ ...frame, rows: frame.rows.map(flatten) });
  const columns = layOut(part.rows, part);
  return {
    title: part.title,
    subtitle: part.subtitle ?? "",
    headings: columns.map(({ label }) => label),
    numeric: columns.map(({ numeric }) => numeric),
    rows: part.rows.map((row) => ({
      cells: columns.map(({ textOf }) => textOf(row)),
      best: row.best === true,
    })),
  };
}

/** It is shown with its downloads, since a program here can write no file. */
export function save(exhibit: Exhibit, name?: string): Promise<string[]> {
  const table = toTable(exhibit);
  const { axes: controls, frames } = isVaried(table) ? table : { axes: [], frames: [table] };
  const csv = csvText(table.rows.map(flatten));
  tell({
    kind: "exhibit",
    exhibit: {
      name: name ?? table.name ?? table.title,
      csv,
      controls,
      frames: frames.map(plainFrame),
    },
  });
  for (const text of isFigure(table) ? table.notices : []) tell({ kind: "printed", text });
  return Promise.resolve([]);
}

export async function show(exhibit: Exhibit): Promise<void> {
  await save(exhibit);
}

/** One for all solves, since a loop of small ones would flood the page. */
const onProgress = nowAndThen((done) => tell({ kind: "progress", done }));

export function withProgress(): ProgressOptions {
  return { onProgress };
}

export function loadDice(path: string, options: DiceFileOptions = {}): Promise<DiceFile> {
  const samples = new Map(
    Object.entries(SAMPLE_DICE).map(([name, text]) => [`data/${name}`, text]),
  );
  if (samples.has(path)) return Promise.resolve(parseDice(samples.get(path)!, options));
  throw new InputError(
    `the playground cannot read ${describe(path)}; give its text to parseDice, ` +
      `or use one of ${[...samples.keys()].join(", ")}`,
  );
}
