// The package, because the explorer runs this in browsers that have no `toBase64`.
import { Buffer } from "buffer/index.js";

export function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64");
}

export function pngUrl(png: Uint8Array): string {
  return `data:image/png;base64,${base64(png)}`;
}
