/** The little of a canvas that Plot uses, for `Plot.raster` and for continuous legends. */
import { encode } from "fast-png";
import { refusal } from "../common/input_error.ts";
import { pngUrl } from "./base64.ts";
import { rgbaOf } from "./css_color.ts";

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** A canvas that is its own drawing context. Plot paints each pixel once, so nothing is blended. */
export class Canvas {
  width = 0;
  height = 0;
  fillStyle = "black";
  globalAlpha = 1;
  #data: Uint8ClampedArray = new Uint8ClampedArray();

  getContext(): this {
    this.#data = this.createImageData(this.width, this.height).data;
    return this;
  }

  createImageData(width: number, height: number): Pixels {
    return { width, height, data: new Uint8ClampedArray(4 * width * height) };
  }

  /** Plot reads the whole canvas. */
  getImageData(): Pixels {
    return { width: this.width, height: this.height, data: this.#data.slice() };
  }

  /** Plot writes the whole canvas. */
  putImageData({ data }: Pixels): void {
    this.#data.set(data);
  }

  /** Plot clears the whole canvas. */
  clearRect(): void {
    this.#data.fill(0);
  }

  fillRect(left: number, top: number, width: number, height: number): void {
    const rgba = rgbaOf(this.fillStyle);
    if (!rgba) {
      throw refusal(
        "a colour here is a name, hex, or a CSS function such as rgb()",
        this.fillStyle,
      );
    }
    const [red, green, blue, opacity] = rgba;
    const pixel = [red, green, blue, 255 * opacity * this.globalAlpha];
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        this.#data.set(pixel, 4 * (y * this.width + x));
      }
    }
  }

  toDataURL(): string {
    return pngUrl(encode({ ...this.getImageData(), channels: 4 }));
  }
}
