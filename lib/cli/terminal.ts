import stringWidth from "string-width";
import type { Passage } from "../answers/answer.ts";
import type { OnProgress, OnStep } from "../common/progress.ts";
import { causeOf } from "../files/cause.ts";
import { progressLine } from "../output/progress_line.ts";
import { textLines } from "../output/text.ts";
import { ERRORS } from "./errors.ts";

const BATCH_LENGTH = 1 << 16;
const encoder = new TextEncoder();

/** Writes pieces of text to standard output as they are made, waiting for a slow reader. */
export async function print(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  const flush = async (): Promise<void> => {
    let bytes = encoder.encode(batch);
    batch = "";
    try {
      while (bytes.length > 0) bytes = bytes.subarray(await Deno.stdout.write(bytes));
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) throw error;
      throw ERRORS.output({ cause: causeOf(error) });
    }
  };
  for (const piece of pieces) {
    batch += piece;
    if (batch.length >= BATCH_LENGTH) await flush();
  }
  await flush();
}

export function printReport(passages: Iterable<Passage>): Promise<void> {
  return print(textLines(passages, stringWidth));
}

export function printJson(value: unknown): Promise<void> {
  return print([`${JSON.stringify(value)}\n`]);
}

/** JSON of `facts` and one long list, which is never held whole. */
export function* jsonChunks(
  facts: object,
  key: string,
  rows: Iterable<object>,
  ending: string = "\n",
): Generator<string> {
  yield `${JSON.stringify(facts).slice(0, -1)},"${key}":[`;
  let separator = "";
  for (const row of rows) {
    yield separator + JSON.stringify(row);
    separator = ",";
  }
  yield `]}${ending}`;
}

/** A progress bar on standard error, if someone is watching it. */
export function progressBar(label: string): OnProgress {
  if (!Deno.stderr.isTerminal()) return () => {};
  return progressLine(label, (text) => Deno.stderr.writeSync(encoder.encode(text)));
}

/** That bar, or in a log a line for each step that has a name. */
export function stepTeller(label: string): OnStep {
  if (Deno.stderr.isTerminal()) return progressBar(label);
  return (_, step) => step && console.error("%s", step);
}

/** The flags that choose what a command prints. */
export type Formats = { csv?: boolean; json?: boolean };

/** An option as a number. Other text passes through, for the solver to refuse with its range. */
export function numeric(text: string): number | string {
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text) ? Number(text) : text;
}
