/** A notebook as a page of the report, for a reader who has no Jupyter and may have a phone. */
import type { Notebook, NotebookCell, Output } from "../files/notebook_format.ts";
import { joined, titleOf } from "../files/notebook_format.ts";
import { escapeHtml } from "../output/html.ts";
import { enlargeable, PICTURE_STYLE } from "../output/page.ts";
import { ZOOM } from "../output/zoom.ts";

/** A cell that tells the reader to change the code has the tag `explorer-` and the name of a view. */
const EXPLORER_TAG = /^explorer-(\w+)$/;
/** The same, where the explorer has no such view. */
const OWN_TAG = "own-example";
const JUPYTER_TAG = "needs-jupyter";

/** What each view of the explorer can answer. */
const CAN_ANSWER = new Map([
  ["dice", "two hands of your own, under any house rules"],
  ["sutda", "your own cards"],
  ["teams", "your own dice"],
  ["roll", "your own notation"],
  ["yacht", "your own game of Yacht, Yahtzee or Yatzy"],
]);

const REPORT_LINK = '<nav><a href="../index.html">Oddsbook report</a></nav>';

/** Jupyter's light theme, darkened where it is faint, and a dark one for those who ask for it. */
const COLORS = `
:root { color-scheme: light dark; --ink: #1f2328; --muted: #57606a; --line: #d0d7de; --paper: #fff;
  --shade: #f5f6f8; --accent: #0065a0; --keyword: #00690f; --text: #a61b1b }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6edf3; --muted: #a5afba; --line: #3d444d; --paper: #14181d;
    --shade: #1f252c; --accent: #56b4e9; --keyword: #7ee787; --text: #ffa198 }
}
body { --jp-layout-color0: var(--paper); --jp-layout-color1: var(--paper); --jp-layout-color2: var(--shade);
  --jp-content-font-color0: var(--ink); --jp-content-font-color1: var(--ink); --jp-ui-font-color1: var(--ink);
  --jp-content-link-color: var(--accent); --jp-border-color1: var(--line); --jp-border-color2: var(--line);
  --jp-cell-editor-background: var(--shade); --jp-cell-editor-border-color: var(--line);
  --jp-cell-prompt-not-active-font-color: var(--muted); --jp-cell-prompt-not-active-opacity: 1;
  --jp-rendermime-table-row-background: var(--shade); --jp-rendermime-error-background: var(--shade);
  --jp-rendermime-table-row-hover-background: var(--shade); --jp-mirror-editor-variable-color: var(--ink);
  --jp-mirror-editor-keyword-color: var(--keyword); --jp-mirror-editor-number-color: var(--accent);
  --jp-mirror-editor-string-color: var(--text); --jp-mirror-editor-comment-color: var(--muted);
  --jp-mirror-editor-operator-color: var(--ink); --jp-mirror-editor-punctuation-color: var(--ink);
  --jp-mirror-editor-error-color: var(--text); background: var(--paper); color: var(--ink) }
.jp-RenderedText pre span[class*="ansi-"] { color: inherit !important }
.jp-RenderedHTMLCommon p a { text-decoration: underline !important }`;

const STYLE = `<style>${PICTURE_STYLE}${COLORS}
body { max-width: 72rem; margin: 0 auto !important; overflow-wrap: break-word }
body > nav { padding: 0.5rem 0 1rem; font: 16px system-ui, sans-serif }
body > nav a { color: var(--accent); text-decoration: underline }
.jp-InputArea, .jp-OutputArea-child { display: flex !important }
.jp-InputArea > *, .jp-OutputArea-child > * { display: block !important; min-width: 0 }
.jp-InputArea-editor, .jp-OutputArea-output, .jp-RenderedMarkdown { flex: 1; overflow-x: auto !important }
.jp-CodeMirrorEditor .highlight { overflow-x: auto }
.jp-CodeMirrorEditor pre { width: max-content }
.jp-RenderedHTMLCommon td, .jp-RenderedHTMLCommon th { max-width: none }
.jp-OutputArea-output td, .jp-OutputArea-output th { white-space: nowrap }
.jp-RenderedMarkdown table { display: block; overflow-x: auto }
.jp-RenderedMarkdown td { min-width: 7rem }
@media (max-width: 50rem) {
  body { padding: 8px !important }
  .jp-InputArea > .jp-InputPrompt, .jp-OutputArea-child > .jp-OutputPrompt, .jp-Collapser { display: none !important }
  .jp-RenderedHTMLCommon { padding-right: 0; font-size: 16px }
}
</style>`;

/** The notebook as it should read where nothing can be run. */
export function forReading(notebook: Notebook): Notebook {
  const cells = notebook.cells.map((cell) =>
    cell.outputs ? { ...cell, outputs: cell.outputs.map(withAltText) } : withoutJupyter(cell)
  );
  return { ...notebook, cells };
}

function withoutJupyter(cell: NotebookCell): NotebookCell {
  const tags = cell.metadata?.tags ?? [];
  const [heading, ...lines] = joined(cell.source).split("\n");
  const view = tags.map((tag) => EXPLORER_TAG.exec(tag)?.[1]).find(Boolean);
  if (view && CAN_ANSWER.has(view)) {
    const link = `[the explorer](../explorer.html#view=${view})`;
    const text = `Here is one example. For ${CAN_ANSWER.get(view)}, open ${link}.`;
    return { ...cell, source: `${heading}\n\n${text}` };
  }
  if (view || tags.includes(OWN_TAG)) {
    return { ...cell, source: `${heading}\n\nHere is one example.` };
  }
  if (!tags.includes(JUPYTER_TAG)) return cell;
  const note = "_These are for the notebook in Jupyter._";
  return { ...cell, source: [heading, "", note, ...lines].join("\n") };
}

function withAltText(output: Output): Output {
  const { data } = output;
  if (!data?.["image/png"]) return output;
  const png = joined(data["image/png"]).trim();
  const title = joined(data["text/plain"]).replace(/^Chart: /, "");
  const html = joined(data["text/html"] ?? "");
  const picture = html.includes("data-oddsbook-grid")
    ? html
    : `<img alt="${escapeHtml(title)}" src="data:image/png;base64,${png}">`;
  return { ...output, data: { "text/html": enlargeable(picture, drawnWidth(png)) } };
}

/** The width in SVG units, from the pixels in the PNG's header. */
function drawnWidth(png: string): number {
  const header = Uint8Array.from(atob(png.slice(0, 32)), (letter) => letter.charCodeAt(0));
  return header.length < 20 ? 0 : new DataView(header.buffer).getUint32(16) / ZOOM;
}

/** Finishes nbconvert's page: its title, its style, and links within the report. */
export function finishPage(html: string, notebook: Notebook): string {
  const title = titleOf(notebook);
  const retitled = (old: string): string => title ? `<title>${escapeHtml(title)}</title>` : old;
  return html.replace(/<title>.*?<\/title>/s, retitled)
    .replace("</head>", () => `<link rel="icon" href="data:,">\n${STYLE}\n</head>`)
    .replace(/<body[^>]*>/, (body) => `${body}\n${REPORT_LINK}`)
    .replaceAll('<div class="highlight hl-', '<div tabindex="0" class="highlight hl-')
    .replace(/(href="[^":/]+)\.ipynb"/g, '$1.html"');
}
