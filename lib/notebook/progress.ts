import { progressLine } from "../formats/progress_line.ts";
import { printable } from "../input.ts";
import { kernel } from "../kernel.ts";
import type { ProgressOptions } from "../progress.ts";

/** Options that make a solver show a progress bar under the cell, if it takes long. */
export function withProgress(label: string = "Working"): ProgressOptions {
  const write = (text: string): unknown =>
    kernel()?.broadcast("stream", { name: "stdout", text }) ??
      Deno.stderr.writeSync(new TextEncoder().encode(text));
  return { onProgress: progressLine(printable(label), write) };
}
