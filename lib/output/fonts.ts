/** The fonts of a PNG. resvg silently drops text that it has no font for, so they ship with us. */
// Deno fetches and resolves only the packages that are imported, and the fonts are read as files.
import "@expo-google-fonts/nanum-gothic/package.json" with { type: "json" };
import "@expo-google-fonts/noto-sans/package.json" with { type: "json" };
import { Buffer } from "node:buffer";
import { escapeHtml } from "./html.ts";

/** Emoji have long names, such as `:face_with_tears_of_joy:`. */
const MAX_STAND_IN = 12;
const MAX_NAMED = 8;

/** Not awaited, because the kernel hangs on a Stop that lands while a cell waits for a file. */
export function readAsset(specifier: string): Uint8Array<ArrayBuffer> {
  return Deno.readFileSync(new URL(import.meta.resolve(specifier)));
}

// Kept for the same reason: even a second import of a module waits.
let speller: Promise<typeof import("any-ascii")> | undefined;
let fontReader: Promise<typeof import("fontkit")> | undefined;
let fonts: Uint8Array[] | undefined;

export function loadFonts(): Uint8Array[] {
  return fonts ??= [
    readAsset("@expo-google-fonts/nanum-gothic/400Regular/NanumGothic_400Regular.ttf"),
    readAsset("@expo-google-fonts/nanum-gothic/700Bold/NanumGothic_700Bold.ttf"),
    // Nanum Gothic has Hangul but no accents, Greek or Cyrillic, which the names of dice may need.
    readAsset("@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf"),
  ];
}

/** Spells out in Latin letters what no font can draw. `notices` then says so. */
export async function withStandIns(svg: string): Promise<{ svg: string; notices: string[] }> {
  const missing = await missingLetters(svg);
  if (missing.size === 0) return { svg, notices: [] };
  const { default: anyAscii } = await (speller ??= import("any-ascii"));
  const standIn = (letter: string): string => {
    const spelt = anyAscii(letter).replaceAll("_", " ").replace(/^:(.+):$/, "[$1]");
    if (spelt === "" && /[\p{L}\p{N}\p{S}]/u.test(letter)) return "?";
    return spelt.length > MAX_STAND_IN ? `${spelt.slice(0, MAX_STAND_IN - 2)}.]` : spelt;
  };
  const visible = [...missing].filter(standIn);
  const letters = visible.slice(0, MAX_NAMED).map((letter) => `${letter} as ${standIn(letter)}`);
  if (visible.length > MAX_NAMED) letters.push("and so on");
  const drawn = (letter: string): string =>
    missing.has(letter) ? escapeHtml(standIn(letter)) : letter;
  return {
    svg: svg.replace(/\P{ASCII}/gu, drawn),
    notices: visible.length > 0
      ? [
        `The PNG's fonts lack some letters, so it shows ${letters.join(", ")}. The SVG and the ` +
        "CSV keep the real ones.",
      ]
      : [],
  };
}

async function missingLetters(svg: string): Promise<Set<string>> {
  const letters = [...new Set(svg.match(/\P{ASCII}/gu))];
  if (letters.length === 0) return new Set();
  const { create } = await (fontReader ??= import("fontkit"));
  const faces = loadFonts().map((bytes) => create(Buffer.from(bytes)));
  const drawable = (letter: string): boolean =>
    faces.some((face) =>
      "hasGlyphForCodePoint" in face && face.hasGlyphForCodePoint(letter.codePointAt(0)!)
    );
  return new Set(letters.filter((letter) => !drawable(letter)));
}
