/** Packs the explorer into one HTML file. */
import { realpathSync } from "node:fs";
import { MISUSE } from "../answers/errors.ts";
import { printable } from "../common/text.ts";
import { inProject } from "../files/project.ts";
import { pageHtml } from "../output/page.ts";

/** The page may run its own scripts and show its own pictures, and reach nothing else. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:; " +
  "style-src 'unsafe-inline'; img-src data: blob:";

export async function explorerHtml(): Promise<string> {
  // In turn, since the first bundle ever made fetches the bundler.
  const worker = await bundle("worker", "main.ts");
  const page = await bundle("page", "main.tsx");
  const style = await Deno.readTextFile(inProject("lib", "explorer", "page", "style.css"));
  const body = [
    '<div id="app"><noscript>The explorer needs JavaScript.</noscript></div>',
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script>${page}</script>`,
  ];
  const head =
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<style>\n${style}</style>`;
  return pageHtml("Oddsbook explorer", body.join("\n"), head);
}

async function bundle(...path: string[]): Promise<string> {
  const entry = realpathSync(inProject("lib", "explorer", ...path));
  const config = ["--config", inProject("deno.json")];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "-q", ...config, "--platform=browser", "--format=iife", "--minify", entry],
    cwd: inProject(),
    env: { NO_COLOR: "1" },
  }).output();
  const decoder = new TextDecoder();
  if (!success) {
    const [cause] = decoder.decode(stderr).trim().split("\n");
    throw MISUSE.bundler({ cause: printable(cause!) });
  }
  // Either of these, in a string, would end or derail the script element.
  return decoder.decode(stdout).replace(/<(?=\/script|!--|script)/gi, "\\x3c");
}
