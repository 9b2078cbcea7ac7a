/** Where a cell's outputs go: to Jupyter, to the export, to the playground, or in a script to the terminal. */
import type { Table } from "../answers/table.ts";
import type { ProgressOptions } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { kernel, KERNEL_VERSION, paceOutputs } from "../output/kernel.ts";
import { progressLine } from "../output/progress_line.ts";

/**
 * Later kernels than ours drop outputs at random unless the cell pauses after each. Ours must not
 * pause: a Stop that lands while nothing runs leaves it busy until V8 next collects garbage.
 */
const PAUSE_MILLISECONDS = 20;

/** Takes what a notebook shows and saves, in place of the screen and `data/exports/`. */
export interface Collector {
  shown(exhibit: Table): Promise<void>;
  /** Returns the paths that the files will have in the report. */
  saved(exhibit: Table, name: string, isOwnName: boolean): Promise<string[]>;
  /** Hears that a last value could not be shown, which the kernel does not count as a failure. */
  failed(error: unknown): void;
}

export let collector: Collector | undefined;

export function collectWith(next: Collector): void {
  collector = next;
}

type Screen = (data: Record<string, string>) => void;

let screen: Screen = (data) => console.log("%s", data["text/plain"]);

/** Where outputs go when there is no kernel. */
export function displayWith(next: Screen): void {
  screen = next;
}

/** Sends one output, as content for each media type. */
export async function display(data: Record<string, string>, metadata: object = {}): Promise<void> {
  const jupyter = kernel();
  if (!jupyter) return screen(data);
  await jupyter.broadcast("display_data", { data, metadata, transient: {} });
  if (Deno.version.deno === KERNEL_VERSION) return paceOutputs();
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
}

export async function notify(notices: readonly string[]): Promise<void> {
  for (const notice of notices) await display({ "text/plain": notice });
}

/** Options that make a solver show a progress bar under the cell, if it takes long. */
export function withProgress(label: string = "Working"): ProgressOptions {
  const write = (text: string): unknown =>
    kernel()?.broadcast("stream", { name: "stdout", text }) ??
      Deno.stderr.writeSync(new TextEncoder().encode(text));
  return { onProgress: progressLine(printable(label), write) };
}
