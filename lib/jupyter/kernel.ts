/** Sets up Jupyter with the project's own Deno kernel. */
import { delimiter, join } from "node:path";
import { inProject } from "../files/project.ts";
import { withV8Flags } from "../files/v8_flags.ts";
import { writeWhole } from "../files/write.ts";
import { KERNEL_VERSION } from "../output/kernel.ts";
import { findJupyter, type Tool } from "./install.ts";
import { type Program, run, SetupError } from "./process.ts";

const HOME = inProject(".jupyter");

/** How to start a Jupyter tool so that it finds our kernel. */
export interface Jupyter {
  program: Program;
  env: Record<string, string>;
}

export async function setUpJupyter(tool: Tool): Promise<Jupyter> {
  const program = await findJupyter(tool, HOME);
  const share = join(HOME, "share");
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
  return { program, env: { JUPYTER_PATH: paths.join(delimiter) } };
}

/** The path of the pinned Deno, fetched from its npm package unless it is the one running. */
async function kernelDeno(): Promise<string> {
  if (Deno.version.deno === KERNEL_VERSION) return Deno.execPath();
  console.error(`Using Deno ${KERNEL_VERSION} for the kernel; the first run downloads it.`);
  const pinned = `deno@${KERNEL_VERSION}`;
  const alone = ["--no-config", "--no-lock"];
  const byDeno: Program = [Deno.execPath(), "run", "-A", ...alone, `npm:${pinned}`];
  const byNpx: Program = ["npx", "-y", pinned];
  const script = "console.log(Deno.version.deno, Deno.execPath())";
  let errors = "";
  for (const launcher of [byDeno, byNpx]) {
    const result = await run([...launcher, "eval", ...alone, script]);
    if (result.output.startsWith(`${KERNEL_VERSION} `)) {
      return result.output.slice(KERNEL_VERSION.length).trim();
    }
    errors += result.errors;
  }
  throw new SetupError(`could not fetch Deno ${KERNEL_VERSION} for the kernel:\n${errors}`);
}
