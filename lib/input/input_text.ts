import { ERRORS } from "./errors.ts";

/** The largest pool takes about 2 MB as CSV, and twice that in UTF-16. */
export const MAX_INPUT_BYTES = 8_000_000;

export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_BYTES) throw ERRORS.tooLarge({ megabytes: MAX_INPUT_BYTES / 1e6 });
}

/** Text with Unix line ends and no byte-order marks. */
export function tidyText(text: string): string {
  // Millions of replacements in one go would take hundreds of megabytes.
  const pieces = text.match(/[^]{1,50000}\n?/g) ?? [];
  return pieces.map((piece) => piece.split(/\r\n?/).join("\n").replaceAll("\ufeff", "")).join("");
}
