/** Runs a learner's command once, and leaves none of its processes behind. */
import { Buffer } from "node:buffer";
import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  spawn,
  spawnSync,
} from "node:child_process";
import { once } from "node:events";
import { cleaningUp } from "../files/clean_up.ts";

/** Thousands of times any right answer. */
const MAX_OUTPUT_BYTES = 2 ** 20;
const TAIL_BYTES = 2000;

const IS_WINDOWS = Deno.build.os === "windows";

export interface LearnerRun {
  output: string;
  /** The end of its standard error. */
  errors: string;
  /** Why it gave no answer to compare. */
  fault?: "crash" | "timeout" | "no-output" | "endless-output";
  /** The exit code or the signal of a crash. */
  status?: string;
}

/** What a judge looks at. A function's wrapper prints what it returned, after all else. */
export type Judged = "printed" | "returned";

export type Learner = (input: string, judged: Judged) => Promise<LearnerRun>;

/** `command` is a line for the system's shell. */
export function runLearner(
  command: string,
  input: string,
  judged: Judged,
  seconds: number,
): Promise<LearnerRun> {
  let child: ChildProcessWithoutNullStreams | undefined;
  const stop = (): void => {
    if (!child) return;
    endProcesses(child);
    for (const stream of child.stdio) stream?.destroy();
  };
  // It starts only once signals are handled, or an early Ctrl+C would leave it running.
  return cleaningUp(stop, () => {
    // Detached, it leads a process group, which can be ended whole.
    child = spawn(command, { shell: true, detached: !IS_WINDOWS });
    return resultOf(child, input, judged, seconds);
  });
}

async function resultOf(
  child: ChildProcessWithoutNullStreams,
  input: string,
  judged: Judged,
  seconds: number,
): Promise<LearnerRun> {
  let output = Buffer.alloc(0);
  let errors = Buffer.alloc(0);
  const cut = Promise.withResolvers<"timeout" | "endless-output">();
  const timer = setTimeout(() => cut.resolve("timeout"), 1000 * seconds);
  child.stdout.on("data", (chunk: Buffer) => {
    output = Buffer.concat([output, chunk]);
    if (judged === "returned") output = output.subarray(-TAIL_BYTES);
    if (output.length > MAX_OUTPUT_BYTES) cut.resolve("endless-output");
  });
  child.stderr.on("data", (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-TAIL_BYTES);
  });
  // A program need not read its input.
  child.stdin.on("error", () => {});
  child.stdin.end(input);
  // What it left running would hold its output open.
  child.once("exit", () => endProcesses(child));

  const ending = await Promise.race([cut.promise, once(child, "close")])
    .finally(() => clearTimeout(timer));
  const texts = { output: output.toString(), errors: errors.toString() };
  if (typeof ending === "string") return { ...texts, fault: ending };
  const [code, signal] = ending;
  if (code !== 0) return { ...texts, fault: "crash", status: `${signal ?? code}` };
  const printed = texts.output.trimEnd();
  if (printed === "") return { ...texts, fault: "no-output" };
  return judged === "printed" ? texts : { ...texts, output: returnedIn(printed) };
}

/** A list that ends the output, even on the line of a trial print, or else the last line. */
function returnedIn(printed: string): string {
  return /\[[^[\]]*\]$/.exec(printed)?.[0] ?? printed.split("\n").at(-1)!;
}

function endProcesses({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) return void spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  try {
    Deno.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended.
  }
}
