/** Some of our modules as scripts that can stand inside a page. */
import { join } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { run } from "./process.ts";
import { inProject, IS_PACKED, ourModule } from "./project.ts";
import { inScratchFolder } from "./write.ts";

/** `paths` are from lib/, and in several of its folders. One run for them all reads shared code once. */
export function bundle(paths: readonly string[]): Promise<string[]> {
  const config = IS_PACKED
    ? ["--no-config", "--node-modules-dir=manual"]
    : ["--config", inProject("deno.json")];
  const flags = ["-q", ...config, "--platform=browser", "--format=iife", "--minify"];
  const entries = paths.map((path) => ourModule(path));
  const options = { cwd: inProject(), env: { NO_COLOR: "1" } };
  return inScratchFolder(async (folder) => {
    const build = (): ReturnType<typeof run> =>
      run([Deno.execPath(), "bundle", ...flags, "--outdir", folder, ...entries], options);
    const first = await build();
    // Two exports that both fetch the bundler trip over its file, which is there the second time.
    const { ok, errors } = first.ok ? first : await build();
    const cause = printable(errors.trim().split("\n")[0]!);
    if (!ok) throw new InputError(`cannot build the explorer and the playground: ${cause}`);
    const scripts = paths.map((path) =>
      Deno.readTextFileSync(join(folder, path.replace(/tsx?$/, "js")))
    );
    // Either of these, in a string, would end or derail the script element.
    return scripts.map((script) => script.replace(/<(?=\/script|!--|script)/gi, "\\x3c"));
  });
}
