/** Addresses that hold their own content. */

/** Browsers keep addresses of at least this length. */
export const MAX_ADDRESS = 60_000;

/** As an image, an SVG can run no script and load nothing. */
export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
