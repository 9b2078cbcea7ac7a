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
  // TextDecoder takes "utf-16" for little-endian, whatever the byte-order mark says.
  const decoder = decoderFor(/^utf-16$/i.test(name) && bytes[0] === 0xfe ? "utf-16be" : name);
  const encoding = decoder.encoding.toUpperCase().replace(/[LB]E$/, "")
    .replace("EUC-KR", "CP949").replace("WINDOWS", "Windows");
  try {
    return { text: tidyText(decoder.decode(bytes)), encoding };
  } catch {
    throw ERRORS.damagedText({ encoding });
  }
}

export function decoderFor(name: string): TextDecoder {
  try {
    return new TextDecoder(LABELS.get(name.toLowerCase()) ?? name, { fatal: true });
  } catch {
    throw ERRORS.noSuchEncoding({ found: name });
  }
}
