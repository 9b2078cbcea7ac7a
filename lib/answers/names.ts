/** Titles and file names that tell one deal, or one set of rules, from another. */

/** With a folder's name and a dash before it, this is within what `save` allows. */
const MAX_LENGTH = 68;

/** The notebooks' own examples, whose files people know by these shorter names. */
const SHORT_NAMES = new Map([
  ["dice-poker/keeps-12334-v-11344", "dice-poker/keeps"],
  ["dice-poker/keeps-for-a-22225-v-33333", "dice-poker/keeps-for-a"],
  ["dice-poker/keeps-for-b-11344-v-12555", "dice-poker/keeps-for-b"],
  ["dice-poker/seating-11344-12334-23666", "dice-poker/seating"],
  ["sutda/one-hand-simple-4-5-4-opponents", "sutda/one-hand-simple"],
  ["sutda/one-hand-full-3b-7a", "sutda/one-hand-full"],
  ["sutda/opponent-hands-1-2", "sutda/opponent-hands"],
]);

/** `title`, with what is unusual about it in brackets. */
export function variantTitle(title: string, changes: readonly string[]): string {
  return changes.length > 0 ? `${title} (${changes.join(", ")})` : title;
}

/** `folder/name`, with what is unusual about it after dashes. */
export function variantName(path: string, changes: readonly string[]): string {
  const start = path.lastIndexOf("/") + 1;
  const full = path.slice(0, start) + slugOf([path.slice(start), ...changes].join(" "));
  return SHORT_NAMES.get(full) ?? full;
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
