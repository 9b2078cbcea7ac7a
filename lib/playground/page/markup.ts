/** The playground before its script runs. */
import { escapeHtml } from "../../output/html.ts";

const EXAMPLE = `import { die } from "@oddsbook/oddsbook";
import { rolls, say, show, vary } from "@oddsbook/oddsbook/notebook";

const bestThree = (dice: number) => die(\`\${dice}d6kh3\`);

await show(vary({ dice: [3, 4, 5, 6] }, ({ dice }) => rolls.distributionChart(bestThree(dice))));
await say\`The best three of four dice make 15 or more **\${bestThree(4).atLeast(15)}** of the time.\`;`;

export const PLAYGROUND_STYLE: string = `
h1 { margin-bottom: 0 }
textarea { width: 100%; height: 20rem; padding: 0.5rem; font-size: 14px; line-height: 1.4 }
#run { border: 2px solid var(--accent); background: var(--tint); font-weight: bold }
#status { margin: 0.4rem 0; color: var(--muted) }
.figure img { display: block; max-width: 100% }
figure { margin: 0 }
.enlarged .figure img { max-width: none }
.best { font-weight: bold }
.downloads button { margin-right: 0.4rem }
#shown pre { margin: 0.2rem 0 }`;

const PROGRAM = EXAMPLE.split("\n").map(escapeHtml).join("\n");

export const PLAYGROUND_BODY: string = `<main><h1>Oddsbook playground</h1>
<p>This runs one TypeScript module, in your browser and with no network. It is not a notebook: each run
starts afresh, and only what you <code>show</code>, <code>say</code> or log appears.</p>
<textarea id="program" aria-label="Program" spellcheck="false" autocapitalize="none" autocomplete="off">${PROGRAM}</textarea>
<div><button id="run" title="Ctrl+Enter">Run</button> <button id="stop" disabled>Stop</button>
<button id="share">Copy link</button></div>
<p id="status" role="status"><noscript>The playground needs JavaScript.</noscript></p>
<div id="shown"></div></main>`;
