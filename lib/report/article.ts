/** A notebook as a page to read: its prose, and under each cell what that showed. */
import { stripVTControlCharacters } from "node:util";
import {
  isRun,
  isSkipped,
  joined,
  type Notebook,
  type NotebookCell,
  type Output,
  withoutComments,
} from "../files/notebook_format.ts";
import { escapeHtml } from "../output/html.ts";
import { pageHtml } from "../output/page.ts";
import { svgUrl } from "../output/urls.ts";
import { programAddress } from "../playground/address.ts";
import { exhibitHtml, type Placed } from "./exhibit_page.ts";
import { EXHIBIT_TYPE, linkTo, REPORT_TITLE, UP } from "./links.ts";
import { proseHtml, type ProseSetting } from "./markdown.ts";

export interface Article extends Pick<ProseSetting, "linkFor"> {
  title: string;
  notebook: Notebook;
  /** By number. */
  exhibits: ReadonlyMap<number, Placed>;
  showsCode: boolean;
  /** Whether the report has the explorer and the playground. */
  hasTools: boolean;
  /** Hears of each thing that the page cannot carry. */
  onLeftOut(cell: number, what: string): void;
}

/** Prose with one of these invites the reader to change the next cell, which needs no other. */
const INVITING_TAG = /^(?:own-example|explorer-(dice|yacht|sutda|teams|roll))$/;
const JUPYTER_TAG = "needs-jupyter";
const MAX_PRINTED = 20_000;

const STYLE = `<style>
main > :is(p, ul, ol, h1, h2, h3, blockquote) { max-width: 44rem }
main > :not(.exhibit) img, main > img { max-width: 100% }
pre.code { padding: 0.6rem; border-radius: 6px; background: var(--tint) }
.katex-block { overflow: auto hidden; padding-block: 0.3em }
math { font-family: "Latin Modern Math", "Cambria Math", "STIX Two Math", "DejaVu Math TeX Gyre", math }
mover:has(> .bar) { border-top: 1px solid; padding-top: 0.1em }
munder:has(> .bar) { border-bottom: 1px solid }
[columnalign^="left"] mtd, [columnalign^="right left"] mtd { text-align: -webkit-left }
[columnalign^="right left"] mtd:nth-child(odd) { text-align: -webkit-right; padding-right: 0 }
.left-out { color: var(--muted); font-style: italic }
</style>`;

export function articleHtml(article: Article): string {
  const { title, notebook: { cells } } = article;
  const parts = cells.flatMap((cell, i) => {
    const leaveOut = (what: string): string => {
      article.onLeftOut(i + 1, what);
      return `<span class="left-out">[Not on this page: ${escapeHtml(what)}]</span>`;
    };
    const setting = { attachments: cell.attachments, linkFor: article.linkFor, leaveOut };
    if (isSkipped(cell)) return [];
    if (cell.cell_type === "markdown") return proseCell(cell, cells[i + 1], article, setting);
    if (cell.cell_type !== "code") return `<p>${leaveOut("a raw cell")}</p>`;
    const code = article.showsCode ? [preformatted(joined(cell.source), "code")] : [];
    return [...code, ...(cell.outputs ?? []).map((output) => outputHtml(output, article, setting))];
  }).filter(Boolean).join("\n");
  const heading = parts.includes("<h1") ? "" : `<h1>${escapeHtml(title)}</h1>\n`;
  const nav = `<nav>${linkTo("index.html", REPORT_TITLE, UP)}</nav>`;
  return pageHtml(title, `${nav}\n<main>${heading}${parts}</main>`, STYLE);
}

function proseCell(
  cell: NotebookCell,
  next: NotebookCell | undefined,
  { showsCode, hasTools }: Article,
  setting: ProseSetting,
): string[] {
  const tags = cell.metadata?.tags ?? [];
  const text = withoutComments(joined(cell.source));
  const heading = /^#.*/.exec(text)?.[0] ?? "";
  if (tags.includes(JUPYTER_TAG)) {
    return [
      proseHtml(
        `${heading}\n\n_These are for the notebook in Jupyter._\n${text.slice(heading.length)}`,
        setting,
      ),
    ];
  }
  const invitation = tags.map((tag) => INVITING_TAG.exec(tag)).find(Boolean);
  if (!invitation) return [proseHtml(text, setting)];
  // A link to the playground holds the code.
  const address = showsCode && next && isRun(next) && programAddress(joined(next.source));
  const links = [
    address &&
    `<a href="${UP}playground.html${escapeHtml(address)}">Change and run it in the playground</a>`,
    invitation[1] &&
    `<a href="${UP}explorer.html#view=${invitation[1]}">Ask your own question in the explorer</a>`,
  ].filter((link) => link && hasTools);
  return [
    proseHtml(showsCode ? text : `${heading}\n\nHere is one example.`, setting),
    links.length > 0 ? `<p>${links.join(" · ")}</p>` : "",
  ];
}

function outputHtml(output: Output, { exhibits }: Article, setting: ProseSetting): string {
  const { output_type: type, data = {} } = output;
  const printed = (text: string): string =>
    preformatted(text.slice(0, MAX_PRINTED), "printed") +
    (text.length > MAX_PRINTED ? `<p>${setting.leaveOut("the rest of a long printout")}</p>` : "");
  if (type === "stream") return printed(joined(output.text));
  if (type === "error") return printed(`${output.ename}: ${output.evalue}`);
  if (EXHIBIT_TYPE in data) {
    const exhibit = exhibits.get(Number(data[EXHIBIT_TYPE]));
    return exhibit ? exhibitHtml(exhibit) : "";
  }
  if ("text/markdown" in data) return proseHtml(joined(data["text/markdown"]), setting);
  const picture = ["image/png", "image/jpeg", "image/svg+xml"].find((kind) => kind in data);
  if (picture) {
    const content = joined(data[picture]);
    const url = picture.includes("svg")
      ? svgUrl(content)
      : `data:${picture};base64,${content.replace(/\s/g, "")}`;
    return `<img alt="A picture from this cell" src="${escapeHtml(url)}">`;
  }
  const others = Object.keys(data).filter((kind) => kind !== "text/plain");
  return ("text/plain" in data ? printed(joined(data["text/plain"])) : "") +
    (others.length > 0
      ? `<p>${setting.leaveOut(`an output of type ${others.join(", ")}`)}</p>`
      : "");
}

function preformatted(text: string, kind: "code" | "printed"): string {
  const lines = stripVTControlCharacters(text).replaceAll("\t", "  ").trimEnd().split(/\r?\n/);
  return lines.join("") === ""
    ? ""
    : `<pre class="${kind}">${lines.map(escapeHtml).join("\n")}</pre>`;
}
