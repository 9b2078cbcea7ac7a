/** Few enough bytes to pass as the arguments of one call. */
const CHUNK = 8192;

/** Uses no Buffer, because the explorer runs this in a browser. */
export function base64(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(text);
}
