import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../files/write.ts";
import { pageHtml } from "../formats/page.ts";
import { InputError, printable } from "../input.ts";
import { escapeHtml } from "../tables/html.ts";

const TITLE = "Oddsbook report";
const HEADINGS = new Map([
  ["notebooks", "Notebooks"],
  ["dice-poker", "Dice poker"],
  ["sutda", "Sutda (섯다)"],
  ["team-dice", "Team dice"],
  ["saved", "Saved from notebooks"],
]);
const KINDS = ["html", "png", "svg", "csv"];
/** The page keeps its own titles, for the next export to the same folder. */
const KEPT_TITLES = /<script type="application\/json" id="titles">(.*?)<\/script>/;

/** Refuses a folder whose index page is someone else's. */
export function checkIndexIsOurs(folder: string): void {
  const path = join(folder, "index.html");
  if (!existsSync(path) || readIndex(folder).includes(`<title>${TITLE}</title>`)) return;
  throw new InputError(
    `${printable(path)} is not an Oddsbook report and would be replaced; choose another folder`,
  );
}

/** Writes a page that links every file in the report, and returns its path. */
export function writeIndex(folder: string, newTitles: ReadonlyMap<string, string>): string {
  const titles = new Map([...keptTitles(folder), ...newTitles]);
  const names = new Set([
    ...HEADINGS.keys(),
    ...[...titles.keys()].map((stem) => stem.split("/")[0]!),
  ]);
  const sections = [...names].filter((name) =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory()
  )
    .map((name) => section(name, readdirSync(join(folder, name)), titles));
  const body = [
    `<h1>${TITLE}</h1>`,
    "<p>Exact odds and best play for dice and card showdowns. This folder works offline; send it whole.</p>",
    `<table>\n${sections.join("\n")}\n</table>`,
    `<script type="application/json" id="titles">${
      JSON.stringify([...titles]).replaceAll("<", "\\u003c")
    }</script>`,
  ];
  const path = join(folder, "index.html");
  writeWhole(path, pageHtml(TITLE, body.join("\n")));
  return path;
}

function readIndex(folder: string): string {
  const path = join(folder, "index.html");
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
}

function keptTitles(folder: string): [string, string][] {
  return JSON.parse(KEPT_TITLES.exec(readIndex(folder))?.[1] ?? "[]");
}

function section(name: string, files: string[], titles: ReadonlyMap<string, string>): string {
  const stems = files.map((file) => /^([^.].*)\.(\w+)$/.exec(file))
    .flatMap((parts) => parts && KINDS.includes(parts[2]!) ? [`${name}/${parts[1]}`] : []).sort();
  // Known exhibits come first, in the order that the notebooks show them.
  const ordered = new Set([...titles.keys().filter((stem) => stems.includes(stem)), ...stems]);
  const rows = [...ordered].map((stem) => {
    const base = stem.slice(name.length + 1);
    const href = escapeHtml([name, base].map(encodeURIComponent).join("/"));
    const links = KINDS.filter((kind) => files.includes(`${base}.${kind}`))
      .map((kind) => `<a href="${href}.${kind}">${kind.toUpperCase()}</a>`);
    const cells = [
      escapeHtml(titles.get(stem) ?? ""),
      `<code>${escapeHtml(base)}</code>`,
      links.join("&nbsp;"),
    ];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
  });
  const heading = escapeHtml(HEADINGS.get(name) ?? name);
  return `<tr><th colspan="3"><h2>${heading}</h2></th></tr>\n${rows.join("\n")}`;
}
