/** A chart or table to read in a browser, beside its files. */
import { escapeHtml } from "../output/html.ts";
import { enlargeable, pageHtml } from "../output/page.ts";
import type { Found } from "./collect.ts";
import { explorerLine, fileLinks, hrefOf, linkTo, type Source, sourceLine } from "./links.ts";
import { folderOf, listedUnder, pageListing, subjectOfFolder } from "./subjects.ts";

const ROOT = "../";

/** A chart is printed alone, and fills no more than one page. */
const CHART_STYLE = `<style>
search { display: block; margin: 1rem 0 }
search input { width: 15rem; max-width: 100%; min-height: 2.5rem; padding: 0.3rem; font: inherit }
@page { margin: 10mm }
@media print {
  body { margin: 0; padding: 0 }
  body > nav, main > :not(figure, [role="note"]), figure p, figure > .enlarge { display: none }
  figure .picture, .enlarged .picture { width: auto }
  .picture img { max-height: 95vh; object-fit: contain }
}
</style>`;

/** `name` is the path of its files in the report. */
export function exhibitPage(
  name: string,
  found: Found & { pointable?: string },
  source: Source,
  hasExplorer: boolean,
): string {
  const { title, extensions, table, width, pointable, notices, cardSearch = "" } = found;
  const folder = folderOf(name);
  const subject = subjectOfFolder(folder);
  const stem = name.slice(folder.length + 1);
  const image = `<img alt="${escapeHtml(title)}" src="${hrefOf(stem)}.png">`;
  const listing = listedUnder(name);
  const upward = [
    linkTo("index.html", "Oddsbook report", ROOT),
    linkTo(pageListing(listing), subjectOfFolder(listing).heading, ROOT),
  ];
  const body = [
    `<nav>${upward.join(" · ")}</nav>`,
    `<main><h1>${escapeHtml(subject.heading)}</h1>`,
    ...notices.map((notice) => `<p role="note"><b>Note:</b> ${escapeHtml(notice)}</p>`),
    cardSearch,
    width ? enlargeable(pointable ?? image, width) : "",
    sourceLine([source], ROOT),
    hasExplorer ? explorerLine(subject, ROOT) : "",
    `<p>Download: ${fileLinks(stem, extensions)}</p>`,
    `${table}</main>`,
  ];
  const style = tableStyle(found.deciding) + (width ? CHART_STYLE : "");
  return pageHtml(title, body.filter(Boolean).join("\n"), style);
}

/** The deciding column stays in view while the others scroll. */
function tableStyle(deciding: number): string {
  return `<style>
main td, main th { padding-inline: 0.6rem }
main tr > :nth-child(${
    deciding + 1
  }) { position: sticky; left: 0; right: 0; background: var(--tint) }
</style>`;
}
