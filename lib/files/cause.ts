/** The cause of a failed file operation, without Deno's error number and call details. */
export function causeOf(error: unknown): string {
  return String((error as Error).message).replace(/ \(os error.*/s, "")
    .replace(/^./, (letter) => letter.toLowerCase());
}
