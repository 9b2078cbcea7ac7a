/** The exhibits in a report's folders, as cards that lead to their pages. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CsvColumnRow } from "../output/csv.ts";
import { escapeHtml } from "../output/html.ts";
import { fileLinks, hrefOf, type Source } from "./links.ts";
import type { Preview } from "./preview.ts";

/** What the report remembers of one exhibit. A table has a preview. */
export interface Entry extends Partial<Preview> {
  title: string;
  columns?: CsvColumnRow[];
  source?: Source;
}

/** An exhibit by its path without an extension, and the kinds of file that it has. */
export type GalleryCard = Entry & { stem: string; kinds: string[] };

const KINDS = ["html", "png", "svg", "csv", "ipynb"];

export const GALLERY_STYLE = `<style>
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: 1rem; padding: 0 }
.gallery li { display: flex; flex-direction: column; gap: 0.4rem; min-width: 0; padding: 0.7rem; border: 1px solid var(--line); border-radius: 8px }
.gallery h2 { margin: 0; font-size: 1.2rem }
.gallery img { display: block; width: 100%; height: 13rem; object-fit: contain; background: #fff }
.gallery table { font-size: 0.8rem }
.gallery td, .gallery th { padding-inline: 0.25rem; white-space: normal }
.gallery .words { overflow-wrap: anywhere }
.gallery .dice { white-space: nowrap }
.gallery small { color: var(--muted) }
.gallery small:last-child { margin-top: auto }
.contents li { margin: 0.4rem 0 }
</style>`;

/** Known exhibits come first, in the order that the notebooks show them. */
export function cardsIn(
  report: string,
  folder: string,
  entries: ReadonlyMap<string, Entry>,
): GalleryCard[] {
  if (!statSync(join(report, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  const files = readdirSync(join(report, folder)).filter((file) => !file.startsWith("."))
    .map((file) => `${folder}/${file}`).sort();
  const stems = new Set([...entries.keys(), ...files.map((file) => file.replace(/\.\w+$/, ""))]);
  const cards = [...stems].map((stem) => ({
    title: stem.slice(folder.length + 1),
    ...entries.get(stem),
    stem,
    kinds: KINDS.filter((kind) => files.includes(`${stem}.${kind}`)),
  })).filter(({ kinds }) => kinds.length > 0);
  return cards.map((card) => {
    const repeats = cards.find(({ title }) => title === card.title) !== card;
    return repeats ? { ...card, title: `${card.title} (${card.stem.split("/")[1]})` } : card;
  });
}

/** A card gets a heading if `headings` has one for its stem. */
export function galleryHtml(
  cards: readonly GalleryCard[],
  headings?: ReadonlyMap<string, string>,
): string {
  const items = cards.map((card) => cardHtml(card, headings?.get(card.stem)));
  return items.length > 0 ? `<ul class="gallery">\n${items.join("\n")}\n</ul>` : "";
}

function cardHtml({ stem, kinds, title, preview, leftOut }: GalleryCard, heading?: string): string {
  const href = hrefOf(stem);
  const image = kinds.includes("png") ? `<img loading="lazy" alt="" src="${href}.png">` : "";
  return [
    "<li>",
    heading ? `<h2>${heading}</h2>` : "",
    `<a href="${href}.${kinds[0]}">${image}${escapeHtml(title)}</a>`,
    preview ? previewHtml(preview) : "",
    leftOut ? `<small>${escapeHtml(leftOut)}</small>` : "",
    `<small>${fileLinks(stem, kinds.slice(1))}</small></li>`,
  ].join("");
}

/** A long word may break to fit the card, but a number or a hand of dice never does. */
function previewHtml([headings = [], ...rows]: readonly string[][]): string {
  const classOf = (text: string): string =>
    /\p{L}{14}/u.test(text) ? "words" : /^[\d ]{1,11}$/.test(text) ? "dice" : "";
  const cell = (tag: string) => (text: string): string =>
    `<${tag} class="${classOf(text)}">${escapeHtml(text)}</${tag}>`;
  const lines = [headings.map(cell("th")), ...rows.map((row) => row.map(cell("td")))];
  const table = `<table>${lines.map((cells) => `<tr>${cells.join("")}</tr>`).join("")}</table>`;
  return `<div class="scroll">${table}</div>`;
}
