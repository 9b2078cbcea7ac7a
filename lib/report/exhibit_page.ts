/** A chart or table as HTML: in its place in an article, and on a page of its own. */
import { withControls } from "../notebook/frames.ts";
import { escapeHtml } from "../output/html.ts";
import { enlargeable, pageHtml } from "../output/page.ts";
import type { Draft } from "./harvest.ts";
import { linkTo, REPORT_TITLE, UP, urlOf } from "./links.ts";

/** A draft whose `name` is now that of its files in the report. */
export interface Placed extends Draft {
  /** The article that shows it. */
  source: { title: string; page: string };
}

/** A chart is printed alone, and fills no more than one page. */
const PRINT_STYLE = `<style>
@page { margin: 10mm }
@media print {
  body { margin: 0; padding: 0 }
  body > nav, main > :not(figure, [role="note"]), figure p, figure > .enlarge { display: none }
  figure .picture, .enlarged .picture { width: auto }
  .picture img { max-height: 95vh; object-fit: contain }
}
</style>`;

export function pictureHtml({ name, title, width }: Placed, root: string): string {
  return `<img alt="${escapeHtml(title)}" width="${width}" src="${root}${urlOf(name)}.png">`;
}

function shownHtml(exhibit: Placed): string {
  const { width, pointable, table, frames, notices } = exhibit;
  const first = width ? pointable ?? pictureHtml(exhibit, UP) : frames?.firstTable ?? table;
  const shown = frames ? withControls(first, frames) : first;
  return [
    ...notices.map((notice) => `<p role="note"><b>Note:</b> ${escapeHtml(notice)}</p>`),
    width ? enlargeable(shown, width) : shown,
  ].join("\n");
}

/** Links to its files, and to its own page. */
export function downloadsHtml(
  { name, extensions }: Placed,
  root: string,
  withPage: boolean = true,
): string {
  const links = extensions.map((kind) => linkTo(`${name}.${kind}`, kind.toUpperCase(), root));
  if (withPage) links.push(linkTo(`${name}.html`, "Its own page, with the numbers", root));
  return `<p class="downloads">${links.join(" · ")}</p>`;
}

export function exhibitHtml(exhibit: Placed): string {
  const isSaved = exhibit.name.startsWith("saved/");
  const shown = isSaved ? `<p>Saved: ${escapeHtml(exhibit.title)}</p>` : shownHtml(exhibit);
  const { cardSearch = "" } = exhibit;
  return `<div class="exhibit">${cardSearch}${shown}\n${downloadsHtml(exhibit, UP)}</div>`;
}

export function exhibitPage(exhibit: Placed): string {
  const { title, width, frames, longTable, source, cardSearch = "" } = exhibit;
  const trail = [linkTo("index.html", REPORT_TITLE, UP), linkTo(source.page, source.title, UP)];
  const body = [
    `<nav>${trail.join(" · ")}</nav>`,
    `<main><h1>${escapeHtml(title)}</h1>${cardSearch}`,
    width || frames ? shownHtml(exhibit) : "",
    downloadsHtml(exhibit, UP, false),
    `${longTable}</main>`,
  ];
  return pageHtml(title, body.filter(Boolean).join("\n"), width ? PRINT_STYLE : "");
}
