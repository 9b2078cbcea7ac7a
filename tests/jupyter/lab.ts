/** A real JupyterLab on a copy of the project, and its kernels as the browser talks to them. */
import { join } from "node:path";
import { joined, type Output } from "../../lib/files/notebook_format.ts";
import { assertEquals } from "../assert.ts";
import { copyProject, run, start } from "../system/support.ts";
import { IS_WINDOWS } from "../system/tools.ts";
import { lendJupyter } from "./support.ts";

/** The address that JupyterLab prints. The rest of its log is drained, so that it never blocks. */
function addressOf(log: ReadableStream<Uint8Array>) {
  return new Promise<URL>((resolve, reject) => {
    let text = "";
    const write = (bytes: Uint8Array) => {
      text += new TextDecoder().decode(bytes);
      const address = /http:\/\/127\.0\.0\.1:\d+\/\S*token=\w+(?=\s)/.exec(text);
      if (address) resolve(new URL(address[0]));
    };
    log.pipeTo(new WritableStream({ write }))
      .finally(() => reject(new Error(`JupyterLab stopped:\n${text}`)));
  });
}

export const pause = (milliseconds: number) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The answer to a request without the token, or undefined if none, once it is as `awaited`. */
async function settledStatus({ origin }: URL, awaited: (status?: number) => boolean) {
  for (let tries = 1;; tries++) {
    const response = await fetch(`${origin}/api/contents`).catch(() => undefined);
    await response?.body?.cancel();
    if (awaited(response?.status) || tries === 150) return response?.status;
    await pause(200);
  }
}

/** Labs that run side by side would race for the usual port. */
function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Runs `task lab` in a copy under `folder`, since JupyterLab saves what it runs. */
export async function withLab(
  folder: string,
  test: (address: URL) => Promise<void>,
  args: string[] = [],
) {
  const project = copyProject(join(folder, "project"));
  const env = {
    ...await lendJupyter(),
    JUPYTER_CONFIG_DIR: join(folder, "config"),
    JUPYTER_DATA_DIR: join(folder, "data"),
  };
  const flags = ["--no-browser", `--port=${freePort()}`];
  const lab = start(Deno.execPath(), ["task", "lab", ...args, ...flags], { cwd: project, env });
  let address: URL | undefined;
  try {
    address = await addressOf(lab.stderr);
    // JupyterLab prints its address a moment before it listens.
    assertEquals(await settledStatus(address, (status) => status !== undefined), 403);
    await test(address);
  } finally {
    // Windows has no signal that the task could pass on.
    if (IS_WINDOWS) await run("taskkill", ["/pid", `${lab.pid}`, "/t", "/f"]);
    else lab.kill("SIGTERM");
    await lab.status;
  }
  assertEquals(await settledStatus(address, (status) => status === undefined), undefined);
}

export interface Kernel {
  /** Resolves when the kernel is idle again. */
  run(code: string): Promise<Output[]>;
  /** The stop button. */
  stop(): Promise<unknown>;
}

const OUTPUT_TYPE = /^(display_data|execute_result|stream|error)$/;

/** Runs `test` on a fresh kernel in the notebooks' folder. */
export async function withKernel(address: URL, test: (kernel: Kernel) => Promise<void>) {
  const api = async (method: string, path: string, body?: object) => {
    const url = `${address.origin}/api/kernels${path}${address.search}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    return JSON.parse(await response.text() || "{}");
  };
  const { id } = await api("POST", "", { name: "deno", path: "notebooks" });
  const socket = new WebSocket(`ws://${address.host}/api/kernels/${id}/channels${address.search}`);
  await new Promise((resolve) => socket.onopen = resolve);
  const run = (code: string) =>
    new Promise<Output[]>((resolve) => {
      const request = executeRequest(code);
      const outputs: Output[] = [];
      socket.onmessage = ({ data }) => {
        const { msg_type, parent_header, content } = JSON.parse(data);
        if (parent_header.msg_id !== request.header.msg_id) return;
        if (OUTPUT_TYPE.test(msg_type)) outputs.push({ ...content, output_type: msg_type });
        if (content.execution_state === "idle") resolve(outputs);
      };
      socket.send(JSON.stringify(request));
    });
  try {
    await test({ run, stop: () => api("POST", `/${id}/interrupt`) });
  } finally {
    socket.close();
    await api("DELETE", `/${id}`);
  }
}

let requests = 0;

function executeRequest(code: string) {
  return {
    channel: "shell",
    header: {
      msg_id: `request-${++requests}`,
      msg_type: "execute_request",
      session: "test",
      username: "",
      version: "5.3",
      date: new Date().toISOString(),
    },
    parent_header: {},
    metadata: {},
    content: {
      code,
      silent: false,
      store_history: true,
      user_expressions: {},
      allow_stdin: false,
      stop_on_error: false,
    },
  };
}

/** All that a cell printed, as text. */
export function textOf(outputs: Output[]) {
  return outputs.map(({ data, text, evalue }) =>
    joined(data?.["text/plain"] ?? text ?? `ERROR ${evalue}`)
  )
    .join("\n");
}
