/** Starting a kernel when another program gets to its port first. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { KernelEnded, withOwnKernel } from "../../lib/report/kernel_client.ts";
import { assertEquals, assertRejects } from "../assert.ts";
import { eventually, systemTestUnless } from "../system/support.ts";
import { IS_WINDOWS } from "../system/tools.ts";

const shellTest = systemTestUnless(IS_WINDOWS);

/** Runs `cell` on a kernel that starts after the shell command `before`. */
function runAfter(folder: string, before: string, cell: string) {
  // With `sh` standing for Deno, the subcommand `jupyter` names this script.
  const script = `echo >> starts\n${before}\nexec "${Deno.execPath()}" jupyter "$@"\n`;
  Deno.writeTextFileSync(join(folder, "jupyter"), script);
  return withOwnKernel("sh", folder, folder, (run) => run(cell));
}

const startsIn = (folder: string) => Deno.readTextFileSync(join(folder, "starts")).length;

/** Takes a kernel's port before it can. The kernel goes on at `finish`, and must run a cell. */
async function takePort(folder: string, name: "shell_port" | "iopub_port") {
  const result = runAfter(folder, "until [ -e go ]; do sleep 0.05; done", "throw Error(6 * 7)");
  await eventually(() => existsSync(join(folder, "starts")), "no kernel was started");
  const port = JSON.parse(Deno.readTextFileSync(join(folder, "connection.json")))[name];
  const finish = async () => {
    Deno.writeTextFileSync(join(folder, "go"), "");
    assertEquals((await result).cause, "Error: 42");
  };
  return { listener: Deno.listen({ hostname: "127.0.0.1", port }), finish };
}

for (const name of ["shell_port", "iopub_port"] as const) {
  shellTest(`a kernel runs though a silent program holds its ${name}`, async (folder) => {
    const { listener, finish } = await takePort(folder, name);
    await finish().finally(() => listener.close());
  });
}

shellTest("a kernel runs though another program hung up on its port", async (folder) => {
  const { listener, finish } = await takePort(folder, "shell_port");
  const connection = await listener.accept();
  listener.close();
  connection.close();
  await finish();
});

shellTest("a kernel that never starts is given up, with its complaint", async (folder) => {
  const result = runAfter(folder, "echo 'error: no room' >&2; exit 1", "1");
  await assertRejects(() => result, KernelEnded, "no room");
  assertEquals(startsIn(folder), 3);
});

shellTest("a cell that ends the kernel is not run again", async (folder) => {
  const result = runAfter(
    folder,
    "",
    "Deno.writeTextFileSync('ran', 'x', { append: true }); Deno.exit(3)",
  );
  await assertRejects(() => result, KernelEnded, "exit code 3");
  assertEquals(Deno.readTextFileSync(join(folder, "ran")), "x");
});
