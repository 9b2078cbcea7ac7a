/** Packs the playground into one HTML file. */
import { bundle } from "../files/bundle.ts";
import { escapeHtml } from "../output/html.ts";
import { pageHtml } from "../output/page.ts";
// Never run here, but `deno pack` takes only what is imported.
import type {} from "./page/main.ts";
import type {} from "./worker/main.ts";

/** The sandbox inherits it, so a program can be evaluated there, and can reach no network. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; " +
  "worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:";

const EXAMPLE = `import { die } from "@oddsbook/oddsbook";
import { rolls, say, show, vary } from "@oddsbook/oddsbook/notebook";

const bestThree = (dice: number) => die(\`\${dice}d6kh3\`);

await show(vary({ dice: [3, 4, 5, 6] }, ({ dice }) => rolls.distributionChart(bestThree(dice))));
await say\`The best three of four dice make 15 or more **\${bestThree(4).atLeast(15)}** of the time.\`;`;

const STYLE = `
h1 { margin-bottom: 0 }
textarea { width: 100%; height: 20rem; padding: 0.5rem; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--paper); color: inherit; font: 14px/1.4 ui-monospace, monospace; resize: vertical }
#run { border: 2px solid var(--accent); background: var(--tint); font-weight: bold }
#status { margin: 0.4rem 0; color: var(--muted) }
.figure { position: relative; width: fit-content }
.figure img { display: block; max-width: 100% }
figure { margin: 0 }
.enlarged .figure img { max-width: none }
.best { font-weight: bold }
.downloads button { margin-right: 0.4rem }
.failure { padding: 0.5rem 0.7rem; border-left: 4px solid #d55e00; background: #d55e0022 }
#shown pre { margin: 0.2rem 0 }`;

export async function playgroundHtml(): Promise<string> {
  const runner = await bundle("playground", "worker", "main.ts");
  const page = await bundle("playground", "page", "main.ts");
  const body = `<main><h1>Oddsbook playground</h1>
<p>This runs one TypeScript module, in your browser and with no network. It is not a notebook: each run
starts afresh, and only what you <code>show</code>, <code>say</code> or log appears.</p>
<textarea id="program" aria-label="Program" spellcheck="false" autocapitalize="none" autocomplete="off">${
    EXAMPLE.split("\n").map(escapeHtml).join("\n")
  }</textarea>
<div><button id="run" title="Ctrl+Enter">Run</button> <button id="stop" disabled>Stop</button>
<button id="share">Copy link</button></div>
<p id="status" role="status"><noscript>The playground needs JavaScript.</noscript></p>
<div id="shown"></div></main>
<script type="text/plain" id="runner">${runner}</script>
<script>${page}</script>`;
  const head =
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<style>${STYLE}</style>`;
  return pageHtml("Oddsbook playground", body, head);
}
