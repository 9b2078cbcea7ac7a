import { findJupyterLab } from "./install.ts";
import { installKernel, JUPYTER_HOME } from "./kernel.ts";

/** Runs JupyterLab in `root`, open at the notebook `first` there. Returns its exit code. */
export async function runLab(root: string, first: string, more: string[]): Promise<number> {
  const [name, ...start] = await findJupyterLab(JUPYTER_HOME);
  const args = [
    ...start,
    "--ip=127.0.0.1",
    `--ServerApp.root_dir=${root}`,
    `--LabApp.default_url=/lab/tree/${first.split(/[\\/]/).map(encodeURIComponent).join("/")}`,
    // Containers often have no other user.
    ...Deno.uid() === 0 ? ["--allow-root"] : [],
    ...more,
  ];
  const lab = new Deno.Command(name, { args, env: await installKernel() }).spawn();
  // Ctrl+C reaches JupyterLab from the terminal, and it asks before it stops: wait for its answer.
  Deno.addSignalListener("SIGINT", () => Deno.stdin.isTerminal() || lab.kill("SIGTERM"));
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => lab.kill("SIGTERM"));
  return (await lab.status).code;
}
