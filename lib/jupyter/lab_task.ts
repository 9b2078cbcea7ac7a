/** `deno task lab`: opens the notebooks in JupyterLab. Further arguments go to JupyterLab. */
import { inProject } from "../files/project.ts";
import { setUpJupyter } from "./kernel.ts";
import { reportFailure } from "./process.ts";

await reportFailure(async () => {
  const { program: [name, ...start], env } = await setUpJupyter("lab");
  const args = [
    ...start,
    "--ip=127.0.0.1",
    `--ServerApp.root_dir=${inProject()}`,
    "--LabApp.default_url=/lab/tree/notebooks/01_dice_poker.ipynb",
    // Containers often have no other user.
    ...Deno.uid() === 0 ? ["--allow-root"] : [],
    ...Deno.args.filter((arg) => arg !== "--"),
  ];
  const lab = new Deno.Command(name, { args, env }).spawn();
  // Ctrl+C reaches JupyterLab from the terminal, and it asks before it stops: wait for its answer.
  Deno.addSignalListener("SIGINT", () => Deno.stdin.isTerminal() || lab.kill("SIGTERM"));
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => lab.kill("SIGTERM"));
  Deno.exit((await lab.status).code);
});
