/** Titles and file names that tell one deal, or one set of rules, from another. */
import { inEnglish } from "../common/phrases.ts";

/** With a folder's name and a dash before it, this is within what `save` allows. */
const MAX_LENGTH = 68;

/** `title`, with what is unusual about it in brackets. */
export function variantTitle(title: string, changes: readonly string[]): string {
  return changes.length > 0 ? `${title} (${changes.join(", ")})` : title;
}

/** `folder/name`, with what is unusual about it after dashes. That is worded in English. */
export function variantName(path: string, changes: () => readonly string[]): string {
  const start = path.lastIndexOf("/") + 1;
  return path.slice(0, start) + slugOf([path.slice(start), ...inEnglish(changes)].join(" "));
}

/** Any text as a file name. One that is cut short ends in a checksum, so that it stays its own. */
export function slugOf(text: string): string {
  const words = text.normalize("NFC").toLowerCase().replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const letters = [...words?.join("-") ?? ""];
  if (letters.length <= MAX_LENGTH) return letters.join("");
  const checksum = letters.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) >>> 0, 0);
  return `${letters.slice(0, MAX_LENGTH - 8).join("")}-${checksum.toString(36)}`;
}
