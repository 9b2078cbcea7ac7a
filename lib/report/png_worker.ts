/** Turns SVG files into PNG files, for `withPainter`. */
import { toPng } from "../output/png.ts";

export interface PngJob {
  from: string;
  to: string;
}

onmessage = async ({ data: { from, to } }: MessageEvent<PngJob>) => {
  Deno.writeFileSync(to, await toPng(Deno.readTextFileSync(from)));
  postMessage(to);
};
