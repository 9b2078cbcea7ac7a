/**
 * A picture in 256 colours, which is a third of the size and as sharp. image-q takes a hundred times
 * as long, since it works a pixel at a time.
 */

const PALETTE_SIZE = 256;

interface Indexed {
  /** Red, green and blue. */
  palette: number[][];
  /** Each pixel's place in the palette. */
  indexes: Uint8Array;
}

/** A chart is mostly long runs of one colour, so the work is done a run at a time. */
interface Runs {
  ends: number[];
  /** Each run's place in `colours`. */
  places: number[];
  colours: Colour[];
}

interface Colour {
  red: number;
  green: number;
  blue: number;
  pixels: number;
}

/** Takes opaque RGBA pixels. */
export function toPalette(rgba: Uint8Array): Indexed {
  const { ends, places, colours } = runsOf(rgba);
  const { palette, nearest } = choosePalette(colours);
  const indexes = new Uint8Array(rgba.length / 4);
  for (let run = 0; run < ends.length; run++) {
    indexes.fill(nearest[places[run]!]!, run > 0 ? ends[run - 1] : 0, ends[run]);
  }
  return { palette, indexes };
}

function runsOf(rgba: Uint8Array): Runs {
  // Signed, since V8 boxes an unsigned number whose top byte is an opaque alpha.
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const runs: Runs = { ends: [], places: [], colours: [] };
  const known = new Map<number, number>();
  let start = 0;
  while (start < pixels.length) {
    const pixel = pixels[start]!;
    const end = endOfRun(pixels, start);
    let place = known.get(pixel);
    if (place === undefined) {
      const [red = 0, green = 0, blue = 0] = rgba.subarray(4 * start);
      place = runs.colours.push({ red, green, blue, pixels: 0 }) - 1;
      known.set(pixel, place);
    }
    runs.colours[place]!.pixels += end - start;
    runs.ends.push(end);
    runs.places.push(place);
    start = end;
  }
  return runs;
}

function endOfRun(pixels: Int32Array, start: number): number {
  const pixel = pixels[start];
  let end = start + 1;
  while (end < pixels.length && pixels[end] === pixel) end++;
  return end;
}

/**
 * Each step adds the colour that is worst served so far, giving weight to common ones, so that flat
 * areas keep their colour and only blended edges shift a little.
 */
function choosePalette(colours: readonly Colour[]): { palette: number[][]; nearest: Uint8Array } {
  const weights = Float64Array.from(colours, ({ pixels }) => Math.sqrt(pixels));
  const errors = new Float64Array(colours.length).fill(Infinity);
  const nearest = new Uint8Array(colours.length);
  const palette: number[][] = [];
  let worst = 0;
  while (palette.length < PALETTE_SIZE && errors[worst]! > 0) {
    const added = colours[worst]!;
    const index = palette.push([added.red, added.green, added.blue]) - 1;
    worst = 0;
    for (let i = 0; i < colours.length; i++) {
      const error = distance(colours[i]!, added);
      if (error < errors[i]!) {
        errors[i] = error;
        nearest[i] = index;
      }
      if (errors[i]! * weights[i]! > errors[worst]! * weights[worst]!) worst = i;
    }
  }
  return { palette, nearest };
}

function distance(one: Colour, other: Colour): number {
  const red = one.red - other.red;
  const green = one.green - other.green;
  const blue = one.blue - other.blue;
  return red * red + green * green + blue * blue;
}
