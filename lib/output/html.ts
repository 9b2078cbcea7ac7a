import { type Column, layOut } from "../answers/columns.ts";
import type { Row, Table } from "../answers/table.ts";
import { printable } from "../common/text.ts";

/** Makes text safe in HTML and SVG. */
export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** JSON that cannot end the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/**
 * A plain table, since GitHub strips styles. Rows with a true `best` are bold. The classes stop
 * Jupyter from typesetting a name with dollar signs as maths.
 */
export function tableHtml(table: Table): string {
  const { title, subtitle, rows } = table;
  const columns = layOut(rows, table);
  const cell = (tag: string, { numeric }: Column, html: string): string =>
    `<${tag} style="text-align:${numeric ? "right" : "left"}">${html}</${tag}>`;
  const line = (row: Row): string =>
    columns.map((column) => {
      const text = escapeHtml(column.textOf(row));
      return cell("td", column, row.best === true ? `<b>${text}</b>` : text);
    }).join("");
  const headings = columns.map((column) => cell("th", column, escapeHtml(column.label)));
  return [
    `<div class="tex2jax_ignore mathjax_ignore"><p><b>${escapeHtml(title)}</b></p>`,
    ...subtitle ? [`<p>${escapeHtml(subtitle)}</p>`] : [],
    `<div style="overflow-x:auto" tabindex="0"><table style="margin-left:0">`,
    `<thead><tr>${headings.join("")}</tr></thead>`,
    "<tbody>",
    ...rows.map((row) => `<tr>${line(row)}</tr>`),
    "</tbody></table></div></div>",
  ].join("\n");
}
