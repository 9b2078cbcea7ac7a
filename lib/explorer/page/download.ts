import { svgUrl } from "../../output/urls.ts";
import { ZOOM } from "../../output/zoom.ts";

export function download(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Returns false if the reader was given it to copy, as on a page that is served over plain HTTP. */
export async function copyLink(link: string, request: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    prompt(request, link);
    return false;
  }
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(ZOOM * image.width, ZOOM * image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
