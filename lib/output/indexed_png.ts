/**
 * A PNG file of a picture in a palette. fast-png compresses in JavaScript, which took a fifth of the
 * export's time, and the encoders that use the system's zlib write no palettes.
 */
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import type { Indexed } from "./palette.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits a pixel, from a palette, with the one compression and filtering and no interlace. */
const FORMAT = Uint8Array.of(8, 3, 0, 0, 0);

export function indexedPng({ palette, indexes }: Indexed, width: number, text: string): Uint8Array {
  const height = indexes.length / width;
  // Each row starts with the byte 0, for no filter.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(indexes.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  }
  const file = Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), FORMAT])),
    chunk("tEXt", Buffer.from(text)),
    chunk("PLTE", Uint8Array.from(palette.flat())),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", new Uint8Array()),
  ]);
  return new Uint8Array(file);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Uint8Array {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
