/** Each PNG names the SVG that it was made from, so that the export need not make it again. */
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { ZOOM } from "./zoom.ts";

/** Raise it when the same SVG gives other bytes: with new fonts, resvg, palette or compression. */
const RENDERING_VERSION = 5;

/** The text to keep in the PNG of `svg`. */
export function sourceText(svg: string): string {
  const hash = createHash("sha256").update(svg).digest("hex");
  return `Rendering ${RENDERING_VERSION} at zoom ${ZOOM} of the SVG with SHA-256 ${hash}`;
}

/** The one of `pngs` that was made from `svg`, if any was. */
export function pngMadeFrom(svg: string, pngs: readonly Uint8Array[]): Uint8Array | undefined {
  const text = sourceText(svg);
  return pngs.find((png) => Buffer.from(png.buffer, png.byteOffset, png.length).includes(text));
}
