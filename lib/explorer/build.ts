/** Packs the explorer into one HTML file. */
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { run } from "../files/process.ts";
import { inProject, IS_PACKED, ourModule } from "../files/project.ts";
import { pageHtml } from "../output/page.ts";
// Never run here, but `deno pack` takes only what is imported.
import type {} from "./page/main.tsx";
import type {} from "./worker/main.ts";
import { EXPLORER_STYLE } from "./page/style.ts";

/** The page may run its own scripts and show its own pictures, and reach nothing else. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; " +
  "worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:";

export async function explorerHtml(): Promise<string> {
  // In turn, since the first bundle ever made fetches the bundler.
  const worker = await bundle("worker", "main.ts");
  const page = await bundle("page", "main.tsx");
  const body = [
    '<div id="app"><noscript>The explorer needs JavaScript.</noscript></div>',
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script>${page}</script>`,
  ];
  const head =
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<style>${EXPLORER_STYLE}</style>`;
  return pageHtml("Oddsbook explorer", body.join("\n"), head);
}

async function bundle(...path: string[]): Promise<string> {
  const entry = ourModule("explorer", ...path);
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
    throw new InputError(`cannot build the explorer: ${printable(errors.trim().split("\n")[0]!)}`);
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
