import { decode } from "fast-png";
import { indexedPng } from "../../lib/output/indexed_png.ts";
import { assertEquals } from "../assert.ts";

Deno.test("another library reads back every row, repeated or not", () => {
  const palette = [[255, 255, 255], [0, 0, 0], [0, 114, 178]];
  const rows = [[0, 0, 0], [1, 2, 1], [1, 2, 1], [1, 2, 1], [1, 2, 2], [0, 0, 0], [0, 0, 0]];
  const png = indexedPng({ palette, indexes: Uint8Array.from(rows.flat()) }, 3, "Source\0a test");
  const read = decode(png, { checkCrc: true });
  assertEquals([read.width, read.height, read.palette], [3, 7, palette]);
  assertEquals([...read.data], rows.flat());
});
