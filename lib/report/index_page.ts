/** The report's front page, a gallery of all that is in its folder, and the pages it links. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { MISUSE } from "../answers/errors.ts";
import { groupBy } from "../common/lists.ts";
import { printable } from "../common/text.ts";
import { writeWhole } from "../files/write.ts";
import { csvChunks, type CsvColumnRow } from "../output/csv.ts";
import { escapeHtml } from "../output/html.ts";
import { NOTICES } from "../output/notices.ts";
import { enlargeable, pageHtml, POINTING, REPORT_LINKS } from "../output/page.ts";
import type { Found } from "./collect.ts";

/** What the page says of one exhibit. A table has its headings and first rows. */
export interface Entry {
  title: string;
  preview?: string[][];
  columns?: CsvColumnRow[];
}

/** An exhibit by its path without an extension, and the kinds of file that it has. */
type Card = Entry & { stem: string; kinds: string[] };

const TITLE = "Oddsbook report";
const SECTIONS = new Map([
  ["notebooks", ["Notebooks", "Each asks a question, and works it out in front of you."]],
  ["dice-poker", [
    "Dice poker",
    "Two players roll five dice and reroll any of them. The better poker hand wins.",
  ]],
  ["sutda", [
    "Sutda (섯다)",
    "A Korean betting game with twenty flower cards. The best two cards take the pot.",
  ]],
  ["team-dice", [
    "Team dice",
    "Take half a pool of odd dice, and leave the rest to your opponent. The higher sum wins.",
  ]],
  ["ship-captain-and-crew", [
    "Ship, captain and crew",
    "Find a 6, a 5 and a 4 in three rolls, and score the other two dice.",
  ]],
  ["rolls", [
    "Any roll",
    "Sums, keeps, counts and explosions, with the exact chance of each result.",
  ]],
  ["yacht", [
    "Yacht (요트)",
    "Five dice, two rerolls, and a turn for each of twelve boxes. The highest total wins.",
  ]],
  ["saved", ["Saved from notebooks", ""]],
]);
const FIRST = ["dice-poker/win-probability", "dice-poker/reroll-frequency", "team-dice/selection"];
const KINDS = ["html", "png", "svg", "csv"];
/** The page keeps its own entries, for the next export to the same folder. */
const KEPT_ENTRIES = /<script type="application\/json" id="entries">(.*?)<\/script>/;

const STYLE = `<style>
.explorer { display: block; padding: 1rem; border: 2px solid var(--accent); border-radius: 8px; color: inherit; text-decoration: none }
.explorer b { display: block; color: var(--accent); font-size: 1.2rem; text-decoration: underline }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: 1rem; padding: 0 }
.gallery li { display: flex; flex-direction: column; gap: 0.4rem; min-width: 0; padding: 0.7rem; border: 1px solid var(--line); border-radius: 8px }
.gallery img { display: block; width: 100%; height: 13rem; object-fit: contain; background: #fff }
.gallery table { font-size: 0.75rem }
.gallery td, .gallery th { padding-inline: 0.2rem }
.gallery small { margin-top: auto; color: var(--muted) }
</style>`;

/** Refuses a folder whose index page is someone else's. */
export function checkIndexIsOurs(folder: string): void {
  const path = join(folder, "index.html");
  if (!existsSync(path) || readIndex(folder).includes(`<title>${TITLE}</title>`)) return;
  throw MISUSE.foreignIndex({ path: printable(path) });
}

/** Writes a page that links every file in the report, and a list of columns. Returns their paths. */
export function writeIndex(folder: string, newEntries: ReadonlyMap<string, Entry>): string[] {
  const kept: [string, Entry][] = JSON.parse(KEPT_ENTRIES.exec(readIndex(folder))?.[1] ?? "[]");
  const entries = new Map([...kept, ...newEntries]);
  const folderOf = (stem: string): string => stem.split("/")[0]!;
  const names = new Set([...SECTIONS.keys(), ...[...entries.keys()].map(folderOf)]);
  const cards = withDistinctTitles([...names].flatMap((name) => cardsIn(folder, name, entries)));
  const first = FIRST.flatMap((stem) => cards.filter((card) => card.stem === stem));
  const rest = groupBy(cards.filter((card) => !first.includes(card)), ({ stem }) => folderOf(stem));
  const json = JSON.stringify([...entries]).replaceAll("<", "\\u003c");
  const body = [
    `<h1>${TITLE}</h1>`,
    "<p>Exact odds and best play for dice and card showdowns. This folder works offline; send it whole.</p>",
    existsSync(join(folder, "explorer.html"))
      ? '<a class="explorer" href="explorer.html"><b>Open the explorer</b> Ask about your own dice or cards, with nothing to install.</a>'
      : "",
    section(["Start here"], first),
    ...[...rest].map(([name, own]) => section(SECTIONS.get(name) ?? [headingOf(name)], own)),
    '<p><a href="columns.csv">What each column of these CSV files holds</a></p>',
    `<script type="application/json" id="entries">${json}</script>`,
  ];
  const columns = cards.flatMap(({ stem, columns = [] }) =>
    columns.map((column) => ({ file: `${stem}.csv`, ...column }))
  );
  const paths = [join(folder, "columns.csv"), join(folder, "index.html")];
  writeWhole(paths[0]!, [...csvChunks(columns)].join(""));
  writeWhole(paths[1]!, pageHtml(TITLE, body.join("\n"), STYLE));
  return paths;
}

function readIndex(folder: string): string {
  const path = join(folder, "index.html");
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
}

/** `02-sutda` as `From notebook 02, sutda`, and `my-game` as `My game`. */
function headingOf(name: string): string {
  return name.replace(/^(\d\d)-/, "from notebook $1, ").replaceAll("-", " ")
    .replace(/^./, (letter) => letter.toUpperCase());
}

/** Known exhibits come first, in the order that the notebooks show them. */
function cardsIn(folder: string, name: string, entries: ReadonlyMap<string, Entry>): Card[] {
  if (!statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory()) return [];
  const files = readdirSync(join(folder, name)).filter((file) => !file.startsWith("."))
    .map((file) => `${name}/${file}`).sort();
  const stems = new Set([...entries.keys(), ...files.map((file) => file.replace(/\.\w+$/, ""))]);
  return [...stems].map((stem) => ({
    title: stem.slice(name.length + 1),
    ...entries.get(stem),
    stem,
    kinds: KINDS.filter((kind) => files.includes(`${stem}.${kind}`)),
  })).filter(({ kinds }) => kinds.length > 0);
}

function withDistinctTitles(cards: readonly Card[]): Card[] {
  return cards.map((card) => {
    const repeats = cards.find(({ title }) => title === card.title) !== card;
    return repeats ? { ...card, title: `${card.title} (${card.stem.split("/")[1]})` } : card;
  });
}

function section([heading, line]: readonly string[], cards: readonly Card[]): string {
  if (cards.length === 0) return "";
  return `<h2>${escapeHtml(heading!)}</h2>${line ? `\n<p>${line}</p>` : ""}
<ul class="gallery">\n${cards.map(cardHtml).join("\n")}\n</ul>`;
}

function cardHtml({ stem, kinds, title, preview }: Card): string {
  const href = escapeHtml(stem.split("/").map(encodeURIComponent).join("/"));
  const image = kinds.includes("png") ? `<img loading="lazy" alt="" src="${href}.png">` : "";
  const rowHtml = (cells: string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join("")}</tr>`;
  const lines = preview?.map((cells, i) => rowHtml(cells, i === 0 ? "th" : "td"));
  const table = lines ? `<div class="scroll"><table>${lines.join("")}</table></div>` : "";
  const main = `<a href="${href}.${kinds[0]}">${image}${escapeHtml(title)}</a>`;
  return `<li>${main}${table}<small>${fileLinks(href, kinds.slice(1))}</small></li>`;
}

function fileLinks(href: string, kinds: readonly string[]): string {
  return kinds.map((kind) => `<a href="${href}.${kind}">${kind.toUpperCase()}</a>`).join(" · ");
}

/** A chart or table to read in a browser, beside its files. `name` is their path in the report. */
export function exhibitPage(name: string, found: Found): string {
  const { title, extensions, table, width, pointable } = found;
  const notices = [...found.notices, ...found.afterJoining ? [NOTICES.joinedEarlier()] : []];
  const stem = escapeHtml(encodeURIComponent(name.slice(name.indexOf("/") + 1)));
  const image = `<img alt="${escapeHtml(title)}" src="${stem}.png">`;
  const body = [
    REPORT_LINKS,
    ...notices.map((notice) => `<p role="note"><b>Note:</b> ${escapeHtml(notice)}</p>`),
    ...width ? [pointable ? POINTING : "", enlargeable(pointable ?? image, width)] : [],
    `<p>Download: ${fileLinks(stem, extensions)}</p>`,
    table,
  ];
  return pageHtml(title, body.join("\n"));
}
