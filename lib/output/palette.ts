/** A picture in 256 colours, which is a third of the size and as sharp. */

const PALETTE_SIZE = 256;

export interface Indexed {
  /** Red, green and blue. */
  palette: number[][];
  /** Each pixel's place in the palette. */
  indexes: Uint8Array;
}

/**
 * Takes opaque RGBA pixels. Each step adds the colour that is worst served so far, giving weight to
 * common ones, so that flat areas keep their colour and only blended edges shift a little.
 */
export function toPalette(rgba: Uint8Array): Indexed {
  const pixels = new Uint32Array(rgba.slice().buffer);
  const colours = [...countColours(pixels)].map(([pixel, count]) => ({
    pixel,
    rgb: [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)],
    weight: Math.sqrt(count),
    error: Infinity,
    index: 0,
  }));
  const palette: number[][] = [];
  let worst = colours[0]!;
  while (palette.length < PALETTE_SIZE && worst.error > 0) {
    const [red, green, blue] = worst.rgb;
    const index = palette.push(worst.rgb) - 1;
    for (const colour of colours) {
      const { rgb } = colour;
      const error = (rgb[0]! - red!) ** 2 + (rgb[1]! - green!) ** 2 + (rgb[2]! - blue!) ** 2;
      if (error < colour.error) Object.assign(colour, { error, index });
    }
    worst = colours.reduce((x, y) => y.error * y.weight > x.error * x.weight ? y : x);
  }
  const places = new Map(colours.map(({ pixel, index }) => [pixel, index]));
  const indexes = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    indexes[i] = pixels[i] === pixels[i - 1] ? indexes[i - 1]! : places.get(pixels[i]!)!;
  }
  return { palette, indexes };
}

function countColours(pixels: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>();
  let start = 0;
  for (let end = 1; end <= pixels.length; end++) {
    if (pixels[end] === pixels[start]) continue;
    counts.set(pixels[start]!, (counts.get(pixels[start]!) ?? 0) + end - start);
    start = end;
  }
  return counts;
}
