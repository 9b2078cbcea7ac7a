/** The report's front page, and a page for each game. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { writeWhole } from "../files/write.ts";
import { csvText } from "../output/csv.ts";
import { escapeHtml } from "../output/html.ts";
import { pageHtml } from "../output/page.ts";
import { cardsIn, type Entry, GALLERY_STYLE, type GalleryCard, galleryHtml } from "./gallery.ts";
import { explorerLine, linkTo, sourceLine } from "./links.ts";
import { folderOf, listedUnder, pageListing, subjectOfFolder, SUBJECTS } from "./subjects.ts";

const TITLE = "Oddsbook report";
const FEATURED = new Map([
  ["dice-poker/win-probability", "Win-probability heatmap"],
  ["dice-poker/reroll-frequency", "Reroll frequencies"],
  ["team-dice/selection", "Selection table"],
]);
/** A report of no more exhibits than this shows them all on its front page. */
const MAX_SHOWN_WHOLE = 8;
/** The page keeps its own entries, for the next export to the same folder. */
const KEPT_ENTRIES = /<script type="application\/json" id="entries">(.*?)<\/script>/;

/** Refuses a folder whose index page is someone else's. */
export function checkIndexIsOurs(folder: string): void {
  const path = join(folder, "index.html");
  if (!existsSync(path) || readIndex(folder).includes(`<title>${TITLE}</title>`)) return;
  throw new InputError(
    `${printable(path)} is not an Oddsbook report and would be replaced; choose another folder`,
  );
}

function readIndex(folder: string): string {
  const path = join(folder, "index.html");
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
}

/** Writes pages that lead to every file in the report, and a list of columns. Returns their paths. */
export function writeIndex(report: string, newEntries: ReadonlyMap<string, Entry>): string[] {
  const kept: [string, Entry][] = JSON.parse(KEPT_ENTRIES.exec(readIndex(report))?.[1] ?? "[]");
  const entries = new Map([...kept, ...newEntries]);
  const known = [...SUBJECTS].flatMap(([folder, { alsoLists = [] }]) => [folder, ...alsoLists]);
  const folders = new Set([...known, ...[...entries.keys()].map(folderOf)]);
  const cards = [...folders].flatMap((folder) => cardsIn(report, folder, entries));
  const hasExplorer = existsSync(join(report, "explorer.html"));
  const columns = cards.flatMap(({ stem, columns = [] }) =>
    columns.map((column) => ({ file: `${stem}.csv`, ...column }))
  );
  const files = new Map([["columns.csv", csvText(columns)]]);
  for (const [folder, own] of byFolder(cards)) {
    files.set(pageListing(folder), listingPage(folder, own, hasExplorer));
  }
  files.set("index.html", frontPage(cards, entries, hasExplorer));
  for (const [name, content] of files) writeWhole(join(report, name), content);
  return [...files.keys()].map((name) => join(report, name));
}

function byFolder(cards: readonly GalleryCard[]): Map<string, GalleryCard[]> {
  return Map.groupBy(cards, ({ stem }) => listedUnder(stem));
}

function frontPage(
  cards: readonly GalleryCard[],
  entries: ReadonlyMap<string, Entry>,
  hasExplorer: boolean,
): string {
  const contents = [...byFolder(cards)].map(([folder, { length }]) =>
    `<li>${linkTo(pageListing(folder), subjectOfFolder(folder).heading)} (${length})</li>`
  );
  const explorer = `<li>${
    linkTo("explorer.html", "The explorer")
  }, for your own dice or cards</li>`;
  const featured = [...FEATURED.keys()].flatMap((name) =>
    cards.filter(({ stem }) => stem === name)
  );
  const shown = cards.length <= MAX_SHOWN_WHOLE ? [...new Set([...featured, ...cards])] : featured;
  const json = JSON.stringify([...entries]).replaceAll("<", "\\u003c");
  const body = [
    `<main><h1>${TITLE}</h1>`,
    "<p>Exact odds and best play for dice and card showdowns. This folder works offline; send it whole.</p>",
    `<ul class="contents">\n${[...hasExplorer ? [explorer] : [], ...contents].join("\n")}\n</ul>`,
    galleryHtml(shown, FEATURED),
    `<p>${linkTo("columns.csv", "What each column of the CSV files holds")}</p></main>`,
    `<script type="application/json" id="entries">${json}</script>`,
  ];
  return pageHtml(TITLE, body.join("\n"), GALLERY_STYLE);
}

function listingPage(folder: string, cards: readonly GalleryCard[], hasExplorer: boolean): string {
  const subject = subjectOfFolder(folder);
  const sources = new Map(cards.flatMap(({ source }) => source ? [[source.title, source]] : []));
  const body = [
    `<nav>${linkTo("index.html", TITLE)}</nav>`,
    `<main><h1>${escapeHtml(subject.heading)}</h1>`,
    subject.line ? `<p>${subject.line}</p>` : "",
    sourceLine([...sources.values()]),
    hasExplorer ? explorerLine(subject) : "",
    `${galleryHtml(cards)}</main>`,
  ];
  return pageHtml(subject.heading, body.filter(Boolean).join("\n"), GALLERY_STYLE);
}
