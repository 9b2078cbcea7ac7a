/** The explorer and the playground, each packed into one HTML file. */
import { EXPLORER_STYLE } from "../explorer/page/style.ts";
import { bundle } from "../files/bundle.ts";
import { pageHtml } from "../output/page.ts";
import { PLAYGROUND_BODY, PLAYGROUND_STYLE } from "../playground/page/markup.ts";
// Never run here, but `deno pack` takes only what is imported.
import type {} from "../explorer/page/main.tsx";
import type {} from "../explorer/worker/main.ts";
import type {} from "../playground/page/main.ts";
import type {} from "../playground/worker/main.ts";

const TOOLS = [{
  name: "explorer",
  page: "main.tsx",
  body: '<div id="app"><noscript>The explorer needs JavaScript.</noscript></div>',
  style: EXPLORER_STYLE,
  evaluates: "wasm-unsafe-eval",
}, {
  name: "playground",
  page: "main.ts",
  body: PLAYGROUND_BODY,
  style: PLAYGROUND_STYLE,
  evaluates: "unsafe-eval",
}];

/** By the name of its file. */
export async function buildTools(): Promise<Map<string, string>> {
  const scripts = await bundle(
    TOOLS.flatMap(({ name, page }) => [`${name}/worker/main.ts`, `${name}/page/${page}`]),
  );
  return new Map(TOOLS.map(({ name, body, style, evaluates }, i) => {
    // It may run its own scripts and show its own pictures, and reach nothing else. A sandbox inherits that.
    const policy = `default-src 'none'; script-src 'unsafe-inline' '${evaluates}' blob:; ` +
      "worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:";
    const head =
      `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${style}</style>`;
    const worker = `<script type="text/plain" id="worker">${scripts[2 * i]}</script>`;
    const page = `<script>${scripts[2 * i + 1]}</script>`;
    return [`${name}.html`, pageHtml(`Oddsbook ${name}`, [body, worker, page].join("\n"), head)];
  }));
}
