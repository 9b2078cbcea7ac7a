import type { ProgressOptions } from "../common/progress.ts";
import { printable } from "../common/text.ts";
import { kernel } from "../output/kernel.ts";
import { progressLine } from "../output/progress_line.ts";

/** Options that make a solver show a progress bar under the cell, if it takes long. */
export function withProgress(label: string = "Working"): ProgressOptions {
  const write = (text: string): unknown =>
    kernel()?.broadcast("stream", { name: "stdout", text }) ??
      Deno.stderr.writeSync(new TextEncoder().encode(text));
  return { onProgress: progressLine(printable(label), write) };
}
