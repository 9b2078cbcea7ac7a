/** One of our modules as a script that can stand inside a page. */
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { run } from "./process.ts";
import { inProject, IS_PACKED, ourModule } from "./project.ts";

/** `path` is from lib/. */
export async function bundle(...path: string[]): Promise<string> {
  const entry = ourModule(...path);
  const config = IS_PACKED
    ? ["--no-config", "--node-modules-dir=manual"]
    : ["--config", inProject("deno.json")];
  const flags = ["-q", ...config, "--platform=browser", "--format=iife", "--minify"];
  const options = { cwd: inProject(), env: { NO_COLOR: "1" } };
  const attempt = (): ReturnType<typeof run> =>
    run([Deno.execPath(), "bundle", ...flags, entry], options);
  const first = await attempt();
  // Two exports that both fetch the bundler trip over its file, which is there the second time.
  const { ok, output, errors } = first.ok ? first : await attempt();
  if (!ok) {
    throw new InputError(
      `cannot build the ${path[0]}: ${printable(errors.trim().split("\n")[0]!)}`,
    );
  }
  // Either of these, in a string, would end or derail the script element.
  return withPlainHangul(output).replace(/<(?=\/script|!--|script)/gi, "\\x3c");
}

/** The bundler escapes each Hangul syllable, which doubles the bytes of the Korean words. */
function withPlainHangul(script: string): string {
  // An escaped backslash is matched too, so that a `u` after it is left alone.
  return script.replace(/\\\\|\\u([\dA-F]{4})/g, (escape: string, hex?: string) => {
    if (hex === undefined) return escape;
    const character = String.fromCharCode(parseInt(hex, 16));
    return /[가-힣]/.test(character) ? character : escape;
  });
}
