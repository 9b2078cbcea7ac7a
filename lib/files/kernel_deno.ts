/** The Deno that runs every kernel, whichever one started us. */
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { KERNEL_VERSION } from "../output/kernel.ts";
import { type Program, run } from "./process.ts";

/** Its path. It is fetched from its npm package, unless it is the one running. */
export async function kernelDeno(): Promise<string> {
  if (Deno.version.deno === KERNEL_VERSION) return Deno.execPath();
  const pinned = `deno@${KERNEL_VERSION}`;
  const alone = ["--no-config", "--no-lock"];
  const byDeno: Program = [Deno.execPath(), "run", "-qA", ...alone, `npm:${pinned}`];
  // Deno wants the package of every platform, and a mirror of npm may have only some.
  const byNpx: Program = ["npx", "-y", pinned];
  const script = "console.log(Deno.version.deno, Deno.execPath())";
  const causes: string[] = [];
  for (const launcher of [byDeno, byNpx]) {
    const { output, errors } = await run([...launcher, "eval", ...alone, script], {
      env: { NO_COLOR: "1" },
    });
    if (output.startsWith(`${KERNEL_VERSION} `)) return output.slice(KERNEL_VERSION.length).trim();
    causes.push(printable(errors.split("\n")[0]!));
  }
  throw new InputError(
    `cannot fetch Deno ${KERNEL_VERSION}, which runs the notebooks (${causes.join("; ")})`,
  );
}
