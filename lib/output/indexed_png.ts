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

const FILTER_NONE = 0;
const FILTER_UP = 2;

export function indexedPng({ palette, indexes }: Indexed, width: number, text: string): Uint8Array {
  const height = indexes.length / width;
  const file = Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), FORMAT])),
    chunk("tEXt", Buffer.from(text)),
    chunk("PLTE", Uint8Array.from(palette.flat())),
    chunk("IDAT", deflateSync(scanlines(indexes, width))),
    chunk("IEND", new Uint8Array()),
  ]);
  return new Uint8Array(file);
}

/** Each row after its filter's byte. A copy of the row above becomes zeros, which pack better. */
function scanlines(indexes: Uint8Array, width: number): Uint8Array {
  const height = indexes.length / width;
  const lines = new Uint8Array((width + 1) * height);
  const rowAt = (y: number): Uint8Array => indexes.subarray(y * width, (y + 1) * width);
  for (let y = 0; y < height; y++) {
    const start = y * (width + 1);
    const repeats = y > 0 && Buffer.compare(rowAt(y), rowAt(y - 1)) === 0;
    lines[start] = repeats ? FILTER_UP : FILTER_NONE;
    if (!repeats) lines.set(rowAt(y), start + 1);
  }
  return lines;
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
