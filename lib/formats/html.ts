import { printable } from "../input.ts";
import { cellText, isNumeric, type Row, spellOut, type Table } from "./table.ts";

/** Makes text safe in HTML and SVG. */
export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * A plain table, since GitHub strips styles. Rows with a true `best` are bold. The classes stop
 * Jupyter from typesetting a name with dollar signs as maths.
 */
export function tableHtml({ title, rows, exact = [] }: Table): string {
  const keys = Object.keys(rows[0] ?? {});
  const cell = (tag: string, key: string, html: string): string => {
    const side = isNumeric(rows[0]![key]!) ? "right" : "left";
    return `<${tag} style="text-align:${side}">${html}</${tag}>`;
  };
  const line = (row: Row): string =>
    keys.map((key) => {
      const text = escapeHtml(cellText(row[key] ?? "", exact.includes(key)));
      return cell("td", key, row.best === true ? `<b>${text}</b>` : text);
    }).join("");
  return [
    `<div class="tex2jax_ignore mathjax_ignore"><p><b>${escapeHtml(title)}</b></p>`,
    `<table style="margin-left:0">`,
    `<thead><tr>${
      keys.map((key) => cell("th", key, escapeHtml(spellOut(key)))).join("")
    }</tr></thead>`,
    "<tbody>",
    ...rows.map((row) => `<tr>${line(row)}</tr>`),
    "</tbody></table></div>",
  ].join("\n");
}

/** A whole page that needs no network. `body` is HTML. */
export function pageHtml(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
td, th { padding: 0.2rem 1rem 0.2rem 0; text-align: left; vertical-align: top }
img { max-width: 100% }
</style>
</head>
<body>
${body}
</body>
</html>
`;
}
