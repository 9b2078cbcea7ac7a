/** Deno's own Jupyter kernel, started and spoken to without Jupyter. */
import { createHmac, randomInt } from "node:crypto";
import { addAbortListener } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { cleaningUp } from "../files/clean_up.ts";
import type { Output } from "../files/notebook_format.ts";
import { withV8Flags } from "../files/v8_flags.ts";
import { KernelSocket } from "./kernel_socket.ts";

const LOOPBACK = "127.0.0.1";
/** Nothing speaks to these, so the system may choose their ports as the kernel binds them. */
const UNUSED_PORTS = { stdin_port: 0, control_port: 0, hb_port: 0 };
const DELIMITER = "<IDS|MSG>";
const RETRY_MILLISECONDS = 20;
const MOST_STARTS = 3;
const LAST_WORDS_MILLISECONDS = 2000;
/** The kernels share the cores, so each collects garbage seldom and without helper threads. */
const GC_FLAGS = [
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--initial-old-space-size=256",
  // Or finishStoppedCells would keep a timer running.
  "--no-expose-gc",
];

/** Runs code as a cell. */
export type RunCell = (code: string) => Promise<CellResult>;

export interface CellResult {
  failed: boolean;
  /** The kernel gives none for a cell that does not parse, or whose package it cannot fetch. */
  cause?: string;
  /** All that the kernel has published since the cell before, its status too. */
  outputs: Output[];
}

/** The kernel stopped of itself. The message is its last complaint, or its exit code. */
export class KernelEnded extends Error {}

/**
 * Gives `use` a fresh kernel of `deno` that starts in `folder`. `scratch` must be private: it
 * holds the key.
 *
 * @throws {KernelEnded} If the kernel does not last.
 */
export async function withOwnKernel<T>(
  deno: string,
  folder: string,
  scratch: string,
  use: (run: RunCell) => Promise<T>,
): Promise<T> {
  // Another kernel may take a free port before this one binds it. No cell has run by then.
  for (let starts = 1;; starts++) {
    let isInUse = false;
    try {
      return await withKernelOnNewPorts(deno, folder, scratch, (run) => {
        isInUse = true;
        return use(run);
      });
    } catch (error) {
      if (isInUse || starts === MOST_STARTS || !(error instanceof KernelEnded)) throw error;
    }
  }
}

async function withKernelOnNewPorts<T>(
  deno: string,
  folder: string,
  scratch: string,
  use: (run: RunCell) => Promise<T>,
): Promise<T> {
  const key = crypto.randomUUID();
  const ports = { ...UNUSED_PORTS, shell_port: freePort(), iopub_port: freePort() };
  const file = join(scratch, "connection.json");
  const settings = { transport: "tcp", ip: LOOPBACK, key, signature_scheme: "hmac-sha256" };
  await Deno.writeTextFile(file, JSON.stringify({ ...settings, ...ports }), { mode: 0o600 });
  const kernel = new Deno.Command(deno, {
    args: ["jupyter", "-q", "--kernel", "--conn", file],
    cwd: folder,
    env: { NO_COLOR: "1", ...withV8Flags(...GC_FLAGS) },
    stdin: "null",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  const life = new AbortController();
  const ended = kernel.output().finally(() => life.abort());
  const stop = (): void => {
    if (!life.signal.aborted) kernel.kill("SIGKILL");
  };
  const converse = async (): Promise<T> => {
    try {
      const open = async (port: number, type: "DEALER" | "SUB"): Promise<KernelSocket> =>
        KernelSocket.over(await connect(port, life.signal), type);
      const shell = await open(ports.shell_port, "DEALER");
      return await use(await runnerOn(shell, await open(ports.iopub_port, "SUB"), key));
    } catch (error) {
      if (!isCutOff(error) && !life.signal.aborted) throw error;
      // If it was another program that hung up, the kernel would never end.
      const timer = setTimeout(stop, LAST_WORDS_MILLISECONDS);
      const { code, stderr } = await ended.finally(() => clearTimeout(timer));
      const complaint = /^error: (.*)/m.exec(new TextDecoder().decode(stderr))?.[1];
      throw new KernelEnded(complaint ?? `exit code ${code}`);
    }
  };
  // A cell may have left a timer or a server running.
  return await cleaningUp(stop, converse).finally(() => kernel.status);
}

function isCutOff(error: unknown): boolean {
  const { UnexpectedEof, ConnectionReset, BrokenPipe } = Deno.errors;
  return [UnexpectedEof, ConnectionReset, BrokenPipe].some((kind) => error instanceof kind);
}

/** Below those that systems hand out, which another program could get before the kernel starts. */
function freePort(): number {
  for (;;) {
    const port = randomInt(10_000, 32_768);
    try {
      Deno.listen({ hostname: LOOPBACK, port }).close();
      return port;
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
}

/** The connection ends with `signal`, since it may be to another program that never answers. */
async function connect(port: number, signal: AbortSignal): Promise<Deno.Conn> {
  for (;;) {
    try {
      const connection = await Deno.connect({ hostname: LOOPBACK, port });
      addAbortListener(signal, () => connection[Symbol.dispose]());
      return connection;
    } catch (error) {
      if (!(error instanceof Deno.errors.ConnectionRefused)) throw error;
      await pause(RETRY_MILLISECONDS, undefined, { signal });
    }
  }
}

async function runnerOn(shell: KernelSocket, news: KernelSocket, key: string): Promise<RunCell> {
  // The kernel publishes to nobody until it has taken in the subscription.
  let isHeard = false;
  const first = news.receive().finally(() => isHeard = true);
  first.catch(() => {});
  while (!isHeard) await request(shell, key, crypto.randomUUID(), "");
  await first;
  const run: RunCell = async (code) => {
    const id = crypto.randomUUID();
    const [result, outputs] = await Promise.all([
      request(shell, key, id, code),
      outputsOf(news, id),
    ]);
    return { ...result, outputs };
  };
  // Only an answer on both sockets shows that neither leads to another kernel.
  await run("");
  return run;
}

async function outputsOf(news: KernelSocket, id: string): Promise<Output[]> {
  const outputs: Output[] = [];
  for (;;) {
    const parts = await news.receive();
    const signed = parts.slice(parts.indexOf(DELIMITER) + 2).slice(0, 4);
    const [header, parent, , content] = signed.map((part) => JSON.parse(part));
    if (content.execution_state === "idle" && parent.msg_id === id) return outputs;
    outputs.push({ output_type: header.msg_type, ...content });
  }
}

async function request(
  socket: KernelSocket,
  key: string,
  id: string,
  code: string,
): Promise<Omit<CellResult, "outputs">> {
  const header = {
    msg_id: id,
    msg_type: "execute_request",
    session: "export",
    username: "",
    version: "5.3",
    date: new Date().toISOString(),
  };
  const content = { code, silent: false, store_history: true, allow_stdin: false };
  const message = [header, {}, {}, content].map((part) => JSON.stringify(part));
  const signature = createHmac("sha256", key).update(message.join("")).digest("hex");
  await socket.send([DELIMITER, signature, ...message]);
  const { status, ename, evalue } = JSON.parse((await socket.receive()).at(-1)!);
  const cause = ename && (ename === "InputError" ? evalue : `${ename}: ${evalue}`);
  return { failed: status !== "ok", cause };
}
