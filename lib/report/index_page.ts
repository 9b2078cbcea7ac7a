/** The report's front page, and its list of columns. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { writeWhole } from "../files/write.ts";
import { type CsvColumnRow, csvText } from "../output/csv.ts";
import { escapeHtml, scriptJson } from "../output/html.ts";
import { pageHtml } from "../output/page.ts";
import { downloadsHtml, pictureHtml, type Placed } from "./exhibit_page.ts";
import { linkTo, REPORT_TITLE, urlOf } from "./links.ts";

const SEARCHED = "sutda/odds-chart";
/** What stands at the top, by its name in the report. */
const FEATURED = new Map([
  [SEARCHED, "Sutda (섯다): look up a hand"],
  ["dice-poker/win-probability", "Win-probability heatmap"],
  ["dice-poker/reroll-frequency", "Reroll frequencies"],
  ["team-dice/selection", "Selection table"],
]);
const TOOLS = [
  ["explorer.html", "The explorer", "for your own dice or cards"],
  ["playground.html", "The playground", "to write and run a program"],
] as const;

const STYLE = `<style>
h2 { margin-bottom: 0.3rem; font-size: 1.2rem }
li { margin: 0.4rem 0 }
.results { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 0 1.5rem }
.results > :has(table) { grid-column: 1 / -1 }
.results img { display: block; max-width: 100%; max-height: 26rem; width: auto }
</style>`;

/** The page keeps what it knows, for the next export to the same folder. Each is by a path in the report. */
type Contents = {
  articles: Record<string, string>;
  featured: Record<string, string>;
  columns: Record<string, CsvColumnRow[]>;
};

const KEPT = /<script type="application\/json" id="contents">(.*?)<\/script>/;

/** Refuses a folder whose index page is someone else's. */
export function checkIndexIsOurs(folder: string): void {
  const path = join(folder, "index.html");
  if (!existsSync(path) || readIndex(folder).includes(`<title>${REPORT_TITLE}</title>`)) return;
  throw new InputError(
    `${printable(path)} is not an Oddsbook report and would be replaced; choose another folder`,
  );
}

function readIndex(folder: string): string {
  const path = join(folder, "index.html");
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
}

/** `articles` are titles by page. Returns how many files it wrote. */
export function writeIndex(
  report: string,
  articles: Readonly<Record<string, string>>,
  exhibits: readonly Placed[],
): number {
  const kept: Partial<Contents> = JSON.parse(KEPT.exec(readIndex(report))?.[1] ?? "{}");
  const merged = <T>(earlier: Record<string, T> = {}, fresh: [string, T][]): Record<string, T> =>
    Object.fromEntries(
      [...Object.entries(earlier), ...fresh].filter(([path]) => existsSync(join(report, path))),
    );
  const shown = exhibits.filter(({ name }) => FEATURED.has(name));
  const contents: Contents = {
    articles: merged(kept.articles, Object.entries(articles)),
    featured: merged(kept.featured, shown.map((each) => [`${each.name}.csv`, featureHtml(each)])),
    columns: merged(kept.columns, exhibits.map(({ name, columns }) => [`${name}.csv`, columns])),
  };
  const columns = Object.entries(contents.columns).flatMap(([file, own]) =>
    own.map((column) => ({ file, ...column }))
  );
  const files = { "columns.csv": csvText(columns), "index.html": frontPage(report, contents) };
  for (const [name, content] of Object.entries(files)) writeWhole(join(report, name), content);
  return Object.keys(files).length;
}

function featureHtml(exhibit: Placed): string {
  const { name, width, table, cardSearch, source } = exhibit;
  const picture = `<a href="${urlOf(name)}.html">${pictureHtml(exhibit, "")}</a>`;
  return `<section><h2>${FEATURED.get(name)}</h2>
${cardSearch ?? (width ? picture : table)}
${downloadsHtml(exhibit, "")}
<p class="downloads">From ${linkTo(source.page, source.title)}</p></section>`;
}

function frontPage(report: string, contents: Contents): string {
  const tools = TOOLS.filter(([page]) => existsSync(join(report, page))).map(([page, name, use]) =>
    `<li>${linkTo(page, name)}, ${escapeHtml(use)}</li>`
  );
  const articles = Object.entries(contents.articles).sort(([x], [y]) =>
    x.localeCompare(y, "en", { numeric: true })
  ).map(([page, title]) => `<li>${linkTo(page, title)}</li>`);
  const [search, ...results] = [...FEATURED.keys()].map((name) =>
    contents.featured[`${name}.csv`] ?? ""
  );
  const json = scriptJson(contents);
  const body = [
    `<main><h1>${REPORT_TITLE}</h1>`,
    "<p>Exact odds and best play for dice and card games. This folder works offline; send it whole.</p>",
    `<ul>${tools.join("")}`,
    '<li><a href="#articles">The articles</a>, one for each notebook</li></ul>',
    search,
    `<div class="results">${results.join("")}</div>`,
    `<h2 id="articles">Articles</h2>\n<ul>\n${articles.join("\n")}\n</ul>`,
    `<p>${linkTo("columns.csv", "What each column of the CSV files holds")}</p></main>`,
    `<script type="application/json" id="contents">${json}</script>`,
  ];
  return pageHtml(REPORT_TITLE, body.join("\n"), STYLE);
}
