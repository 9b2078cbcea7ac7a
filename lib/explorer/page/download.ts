import { ZOOM } from "../../output/zoom.ts";

export function download(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** As an image, an SVG can run no script and load nothing. */
export function imageUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: imageUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(ZOOM * image.width, ZOOM * image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
