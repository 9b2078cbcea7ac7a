import { INPUT_ERRORS } from "./phrases.ts";

/** The largest pool takes about 2 MB as CSV, and twice that in UTF-16. */
export const MAX_INPUT_BYTES = 8_000_000;

/** Text with Unix line ends, and the encoding it was saved in. */
export interface Decoded {
  text: string;
  encoding: string;
}

export function checkInputSize(size: number): void {
  if (size <= MAX_INPUT_BYTES) return;
  throw INPUT_ERRORS.tooLarge({ megabytes: MAX_INPUT_BYTES / 1e6 });
}

/** Reads UTF-8, UTF-16, the CP949 of Korean Excel or the Windows-1252 of Western Excel. */
export function decode(input: Uint8Array | string): Decoded {
  checkInputSize(input.length);
  const { text, encoding } = typeof input === "string"
    ? { text: input, encoding: "text" }
    : decodeBytes(input);
  // Millions of replacements in one go would take hundreds of megabytes.
  const pieces = text.match(/[^]{1,50000}\n?/g) ?? [];
  const tidied = pieces.map((piece) => piece.split(/\r\n?/).join("\n").replaceAll("\ufeff", ""));
  return { text: tidied.join(""), encoding };
}

function decodeBytes(bytes: Uint8Array): Decoded {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04" || start === "\xd0\xcf\x11\xe0") throw INPUT_ERRORS.archive();
  const wide = utf16Label(bytes);
  const labels = wide ? [[wide, "UTF-16"]] : [["utf-8", "UTF-8"], ["euc-kr", "CP949"]];
  if (!wide && !start.startsWith("\xef\xbb\xbf")) {
    labels.splice(looksWestern(bytes) ? 1 : 2, 0, ["windows-1252", "Windows-1252"]);
  }
  for (const [label, encoding] of labels) {
    try {
      return { text: new TextDecoder(label, { fatal: true }).decode(bytes), encoding: encoding! };
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }
  throw INPUT_ERRORS.damagedText({ encoding: labels[0]![1] });
}

/**
 * Much Windows-1252 is valid CP949 too. Read as Western text, Hangul is runs of symbols and
 * accents in any case, while Western words are mostly plain letters with one change of case.
 */
function looksWestern(bytes: Uint8Array): boolean {
  const first = Math.max(0, bytes.findIndex((byte) => byte > 127) - 20);
  const sample = new TextDecoder("windows-1252").decode(bytes.subarray(first, first + 10_000));
  const words = sample.replace(/[‘’“”„–—…\u00a0]/g, " ").match(/[A-Za-z\P{ASCII}]+/gu) ?? [];
  const isWord = (word: string): boolean =>
    /^(\p{Lu}?\p{Ll}+|\p{Lu}+)$/u.test(word) && /[a-z]/i.test(word) && !/\P{ASCII}{4}/u.test(word);
  return words.every((word) => !/\P{ASCII}{2}/u.test(word) || isWord(word));
}

/** Without a byte-order mark, UTF-16 shows itself by the zero byte beside each digit. */
function utf16Label(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 1000);
  const [even, odd] = [0, 1].map((side) =>
    sample.filter((byte, i) => !byte && i % 2 === side).length
  );
  if (Math.max(even!, odd!) <= sample.length / 5) return undefined;
  return odd! > even! ? "utf-16le" : "utf-16be";
}
