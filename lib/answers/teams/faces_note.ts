/** The dice behind a chart, so that it can stand alone. */
import { facesText, type NamedDie } from "../../dice/listing.ts";
import { shortName } from "../charts/labels.ts";

const MAX_DICE = 12;
const MAX_FACES = 12;

/** Nothing for a pool too large to list. */
export function facesNote(pool: readonly NamedDie[]): string | undefined {
  if (pool.length > MAX_DICE) return undefined;
  return pool.map((die) => `${shortName(die.name)}: ${facesText(die, MAX_FACES)}`).join("; ");
}
