// Deno fetches and resolves only the packages that are imported, and the fonts are read as files.
import "@expo-google-fonts/nanum-gothic/package.json" with { type: "json" };
import "@expo-google-fonts/noto-sans/package.json" with { type: "json" };
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { Buffer } from "node:buffer";

/** Pixels to a unit of the SVG, so that charts stay sharp on dense screens and on paper. */
const ZOOM = 2;

const asset = (specifier: string): Promise<Uint8Array<ArrayBuffer>> =>
  Deno.readFile(new URL(import.meta.resolve(specifier)));

/** resvg silently drops text that it has no font for, so the fonts ship with the project. */
async function start(): Promise<Uint8Array[]> {
  await initWasm(await asset("@resvg/resvg-wasm/index_bg.wasm"));
  return Promise.all([
    asset("@expo-google-fonts/nanum-gothic/400Regular/NanumGothic_400Regular.ttf"),
    asset("@expo-google-fonts/nanum-gothic/700Bold/NanumGothic_700Bold.ttf"),
    // Nanum Gothic has Hangul but no accents, Greek or Cyrillic, which the names of dice may need.
    asset("@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf"),
  ]);
}

let fonts: Promise<Uint8Array[]> | undefined;

/** Renders an SVG with no help from the system, so that every machine gives the same bytes. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const fontBuffers = await (fonts ??= start());
  const renderer = new Resvg(svg, { font: { fontBuffers }, fitTo: { mode: "zoom", value: ZOOM } });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}

export function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64");
}
