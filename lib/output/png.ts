import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { encode } from "fast-png";
import { InputError } from "../common/input_error.ts";
import { withCommas } from "../common/text.ts";
import { loadFonts, readAsset } from "./fonts.ts";
import { toPalette } from "./palette.ts";
import { sourceText } from "./png_source.ts";
import { ZOOM } from "./zoom.ts";

/** Each takes four bytes while it is drawn. */
const MAX_PIXELS = 1e8;

let started: Promise<void> | undefined;

/** Renders an SVG with no help from the system, so that every machine draws the same pixels. */
export async function toPng(svg: string): Promise<Uint8Array> {
  await (started ??= initWasm(readAsset("@resvg/resvg-wasm/index_bg.wasm")));
  // Browsers know only the first word for sharp pixels, and resvg only the second.
  const sharp = svg.replaceAll('image-rendering="pixelated"', 'image-rendering="optimizeSpeed"');
  const renderer = new Resvg(sharp, {
    font: { fontBuffers: loadFonts() },
    fitTo: { mode: "zoom", value: ZOOM },
  });
  try {
    const image = renderer.render();
    const { width, height, pixels } = image;
    image.free();
    const { palette, indexes: data } = toPalette(pixels);
    const text = { Source: sourceText(svg) };
    // Level 9 takes twice as long, and a lower one takes the largest notebooks past 1 MB.
    return encode({ width, height, channels: 1, palette, data, text }, { zlib: { level: 8 } });
  } finally {
    renderer.free();
  }
}

export function checkPictureSize({ width, height }: { width: number; height: number }): void {
  const most = MAX_PIXELS / ZOOM ** 2;
  if (width * height > most) {
    throw new InputError(
      `a chart's width times its height is at most ${withCommas(most)}, ` +
        `found ${width} by ${height}`,
    );
  }
}
