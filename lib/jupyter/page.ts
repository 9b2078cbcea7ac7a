/** A notebook as a page of the report, for a reader who has no Jupyter and may have a phone. */
import type { Notebook, NotebookCell, Output } from "../files/notebook_format.ts";
import { joined, titleOf } from "../files/notebook_format.ts";
import { escapeHtml } from "../output/html.ts";
import { enlargeable, PICTURE_STYLE, REPORT_LINKS } from "../output/page.ts";
import { ZOOM } from "../output/zoom.ts";

/** A cell that tells the reader to change the code has the tag `explorer-` and the name of a view. */
const EXPLORER_TAG = /^explorer-(\w+)$/;
/** The same, where the explorer has no such view. */
const OWN_TAG = "own-example";
const JUPYTER_TAG = "needs-jupyter";

const STYLE = `<style>${PICTURE_STYLE}
body { max-width: 72rem; margin: 0 auto !important; overflow-wrap: break-word }
body > nav { padding: 0.5rem 0 1rem; font: 16px system-ui, sans-serif }
body > nav a { color: #0072b2; text-decoration: underline }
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
  if (view) {
    const text =
      `Here is one example. To ask your own question, open [the explorer](../explorer.html#view=${view}).`;
    return { ...cell, source: `${heading}\n\n${text}` };
  }
  if (tags.includes(OWN_TAG)) return { ...cell, source: `${heading}\n\nHere is one example.` };
  if (!tags.includes(JUPYTER_TAG)) return cell;
  const note =
    "_These are for the notebook in Jupyter. With nothing installed, try [the explorer](../explorer.html)._";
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
    .replace(/<body[^>]*>/, (body) => `${body}\n${REPORT_LINKS}`)
    .replace(/(href="[\w-]+)\.ipynb"/g, '$1.html"');
}
