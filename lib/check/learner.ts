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
const ERROR_BYTES_KEPT = 2000;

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

export type Learner = (input: string) => Promise<LearnerRun>;

/** `command` is a line for the system's shell. */
export function runLearner(command: string, input: string, seconds: number): Promise<LearnerRun> {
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
    return resultOf(child, input, seconds);
  });
}

async function resultOf(
  child: ChildProcessWithoutNullStreams,
  input: string,
  seconds: number,
): Promise<LearnerRun> {
  const chunks: Buffer[] = [];
  let size = 0;
  let errors = Buffer.alloc(0);
  const cut = Promise.withResolvers<"timeout" | "endless-output">();
  const timer = setTimeout(() => cut.resolve("timeout"), 1000 * seconds);
  child.stdout.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_OUTPUT_BYTES) cut.resolve("endless-output");
    if (size - chunk.length <= MAX_OUTPUT_BYTES) chunks.push(chunk);
  });
  child.stderr.on("data", (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-ERROR_BYTES_KEPT);
  });
  // A program need not read its input.
  child.stdin.on("error", () => {});
  child.stdin.end(input);
  // What it left running would hold its output open.
  child.once("exit", () => endProcesses(child));

  const ending = await Promise.race([cut.promise, once(child, "close")])
    .finally(() => clearTimeout(timer));
  const texts = { output: Buffer.concat(chunks).toString(), errors: errors.toString() };
  if (typeof ending === "string") return { ...texts, fault: ending };
  const [code, signal] = ending;
  if (code !== 0) return { ...texts, fault: "crash", status: `${signal ?? code}` };
  return texts.output.trim() === "" ? { ...texts, fault: "no-output" } : texts;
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
