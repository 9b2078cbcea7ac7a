/** Bytes to text. The detector is large, so what does not need it is in `input_text.ts`. */
import { chardet } from "jschardet";
import { ERRORS } from "./errors.ts";
import { tidyText } from "./input_text.ts";

/** TextDecoder's label for each that is detected. With no list, tiny files are often misjudged. */
const LABELS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["utf-8-sig", "utf-8"],
  ["utf-16", "utf-16"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp949", "euc-kr"],
  ["windows-1252", "windows-1252"],
]);

/** The text, and the name of the encoding that was given or detected. */
export function decode(bytes: Uint8Array, given?: string): { text: string; encoding: string } {
  const options = { includeEncodings: [...LABELS.keys()], maxBytes: bytes.length + 1 };
  const name = given ?? chardet.detect(bytes, options).encoding;
  if (name === null) throw ERRORS.notText();
  const label = LABELS.get(name.toLowerCase()) ?? name;
  // TextDecoder takes "utf-16" for little-endian, whatever the byte-order mark says.
  const isBigEndian = label === "utf-16" && bytes[0] === 0xfe;
  try {
    const text = new TextDecoder(isBigEndian ? "utf-16be" : label, { fatal: true }).decode(bytes);
    return { text: tidyText(text), encoding: label === "utf-8" ? "UTF-8" : name };
  } catch (error) {
    throw error instanceof RangeError ? ERRORS.noSuchEncoding({ found: name }) : ERRORS.notText();
  }
}
