import { escapeHtml } from "../output/html.ts";
import { enlargeable, pageHtml, POINTING, REPORT_LINKS } from "../output/page.ts";
import type { Found } from "./collect.ts";

/** A chart or table to read in a browser, beside its files. `name` is their path in the report. */
export function exhibitPage(
  name: string,
  { title, extensions, table, width, pointable }: Found,
): string {
  const stem = escapeHtml(encodeURIComponent(name.slice(name.indexOf("/") + 1)));
  const image = `<img alt="${escapeHtml(title)}" src="${stem}.png">`;
  const links = extensions.map((kind) => `<a href="${stem}.${kind}">${kind.toUpperCase()}</a>`);
  const body = [
    REPORT_LINKS,
    ...width ? [pointable ? POINTING : "", enlargeable(pointable ?? image, width)] : [],
    `<p>Download: ${links.join(" · ")}</p>`,
    table,
  ];
  return pageHtml(title, body.join("\n"));
}
