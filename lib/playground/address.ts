/** A program as the end of an address. */
import { MAX_ADDRESS } from "../output/urls.ts";

/** Nothing, if it is too long for a link. A link that was cut short has lost its `end`. */
export function programAddress(program: string): string | undefined {
  const address = `#${new URLSearchParams({ program, end: "1" })}`;
  return address.length <= MAX_ADDRESS ? address : undefined;
}

export function programIn(hash: string): { program: string; isWhole: boolean } | undefined {
  const parts = new URLSearchParams(hash.slice(1));
  return parts.has("program")
    ? { program: parts.get("program")!, isWhole: parts.get("end") === "1" }
    : undefined;
}
