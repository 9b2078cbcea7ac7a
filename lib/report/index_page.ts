import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../files/write.ts";
import { escapeHtml, pageHtml } from "../formats/html.ts";
import { InputError, printable } from "../input.ts";

const TITLE = "Oddsbook report";
const SECTIONS = {
  "notebooks": "Notebooks",
  "dice-poker": "Dice poker",
  "sutda": "Sutda (섯다)",
  "team-dice": "Team dice",
  "saved": "Saved from notebooks",
};
const KINDS = ["html", "png", "svg", "csv"];

/** Refuses a folder whose index page is someone else's. */
export function checkIndexIsOurs(folder: string): void {
  const path = join(folder, "index.html");
  if (!existsSync(path) || readFileSync(path, "utf8").includes(`<title>${TITLE}</title>`)) return;
  throw new InputError(
    `${printable(path)} is not an Oddsbook report and would be replaced; choose another folder`,
  );
}

/** Writes a page that links every file in the report, and returns its path. */
export function writeIndex(folder: string, titles: ReadonlyMap<string, string>): string {
  const sections = Object.entries(SECTIONS).filter(([name]) => existsSync(join(folder, name))).map(
    ([name, heading]) => {
      const files = readdirSync(join(folder, name));
      const stems = files.map((file) => /^([^.].*)\.(\w+)$/.exec(file))
        .flatMap((parts) => parts && KINDS.includes(parts[2]!) ? [`${name}/${parts[1]}`] : [])
        .sort();
      // Known exhibits come first, in the order that the notebooks show them.
      const ordered = new Set([...titles.keys().filter((stem) => stems.includes(stem)), ...stems]);
      const rows = [...ordered].map((stem) => {
        const base = stem.slice(name.length + 1);
        const links = KINDS.filter((kind) => files.includes(`${base}.${kind}`))
          .map((kind) =>
            `<a href="${name}/${
              escapeHtml(encodeURIComponent(base))
            }.${kind}">${kind.toUpperCase()}</a>`
          );
        return `<tr><td>${escapeHtml(titles.get(stem) ?? "")}</td><td><code>${
          escapeHtml(base)
        }</code></td><td>${links.join("&nbsp;")}</td></tr>`;
      });
      return `<tr><th colspan="3"><h2>${heading}</h2></th></tr>\n${rows.join("\n")}`;
    },
  );
  const path = join(folder, "index.html");
  const lead =
    "<p>Exact odds and best play for dice and card showdowns. This folder works offline; send it whole.</p>";
  writeWhole(
    path,
    pageHtml(TITLE, `<h1>${TITLE}</h1>\n${lead}\n<table>\n${sections.join("\n")}\n</table>`),
  );
  return path;
}
