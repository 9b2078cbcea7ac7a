/** Links within the report. `root` is the way from the page to the report's top. */
import type { Heading } from "../answers/subject.ts";
import { escapeHtml } from "../output/html.ts";

/** The notebook that an exhibit came from, and its path if the report has it. */
export interface Source {
  title: string;
  path?: string;
}

export function hrefOf(path: string): string {
  return escapeHtml(path.split("/").map(encodeURIComponent).join("/"));
}

export function linkTo(path: string, text: string, root: string = ""): string {
  return `<a href="${root}${hrefOf(path)}">${escapeHtml(text)}</a>`;
}

export function fileLinks(stem: string, kinds: readonly string[]): string {
  return kinds.map((kind) => linkTo(`${stem}.${kind}`, kind.toUpperCase())).join(" · ");
}

export function sourceLine(sources: readonly Source[], root: string = ""): string {
  const names = sources.map(({ title, path }) =>
    path ? linkTo(path, title, root) : escapeHtml(title)
  );
  const noun = sources.length > 1 ? "notebooks" : "notebook";
  return names.length > 0 ? `<p>Explained in the ${noun}: ${names.join(" · ")}</p>` : "";
}

/** Nothing for a game that the explorer does not have. */
export function explorerLine({ explore }: Heading, root: string = ""): string {
  if (!explore) return "";
  const href = `${root}explorer.html#${escapeHtml(explore)}`;
  return `<p><a href="${href}">Ask your own question in the explorer</a></p>`;
}
