/** Gives Jupyter the project's own Deno kernel. */
import { delimiter, join } from "node:path";
import { kernelDeno } from "../files/kernel_deno.ts";
import { inProject } from "../files/project.ts";
import { withV8Flags } from "../files/v8_flags.ts";
import { writeWhole } from "../files/write.ts";

export const JUPYTER_HOME: string = inProject(".jupyter");

/** The environment in which Jupyter finds our kernel. */
export async function installKernel(): Promise<Record<string, string>> {
  const share = join(JUPYTER_HOME, "share");
  const spec = {
    argv: [await kernelDeno(), "jupyter", "--kernel", "--conn", "{connection_file}"],
    display_name: "Deno",
    language: "typescript",
    // The stop button then ends a busy cell and keeps the variables.
    interrupt_mode: "message",
    // For finishStoppedCells.
    env: withV8Flags("--expose-gc"),
  };
  writeWhole(join(share, "kernels", "deno", "kernel.json"), JSON.stringify(spec, null, 2));
  // JUPYTER_PATH is searched first, so the user's own kernels are neither used nor changed.
  const paths = [share, Deno.env.get("JUPYTER_PATH")].filter(Boolean);
  return { JUPYTER_PATH: paths.join(delimiter) };
}
