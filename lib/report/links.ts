/** Links within the report. `root` is the way from the page to the report's top. */
import { escapeHtml } from "../output/html.ts";

/** The media type of the output that holds an exhibit's number. */
export const EXHIBIT_TYPE = "application/x-oddsbook-exhibit";

export const REPORT_TITLE = "Oddsbook report";
/** From an article or an exhibit's page. */
export const UP = "../";

export function urlOf(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function linkTo(path: string, text: string, root: string = ""): string {
  return `<a href="${root}${urlOf(path)}">${escapeHtml(text)}</a>`;
}
