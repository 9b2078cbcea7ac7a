/** Packs the explorer into one HTML file. */
import { bundle } from "../files/bundle.ts";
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
  const worker = await bundle("explorer", "worker", "main.ts");
  const page = await bundle("explorer", "page", "main.tsx");
  const body = [
    '<div id="app"><noscript>The explorer needs JavaScript.</noscript></div>',
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script>${page}</script>`,
  ];
  const head =
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<style>${EXPLORER_STYLE}</style>`;
  return pageHtml("Oddsbook explorer", body.join("\n"), head);
}
