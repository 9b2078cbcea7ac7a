import { join } from "node:path";

/** A path inside the project, whatever the working folder. */
export function inProject(...parts: string[]): string {
  return join(import.meta.dirname!, "..", "..", ...parts);
}

export const EXPORTS: string = inProject("data", "exports");
