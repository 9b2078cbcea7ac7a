/** The lines of the Roll view, each read by itself so that a slip in one costs no other. */
import { attempt, InputError } from "../../common/input_error.ts";
import { Phrase } from "../../common/phrases.ts";
import { capitalised } from "../../common/text.ts";
import type { Die } from "../../dice/die.ts";
import { asOneJob } from "../../dice/work.ts";
import { nameAndFaces, typedRolls } from "../../input/typed_rolls.ts";
import type { Choice, Section } from "../messages.ts";
import { SCREEN } from "../words.ts";
import { errorText } from "./errors.ts";

/** A roll or a refusal for each line, and nothing for a blank one. */
export type LineReadings = (Die | InputError | undefined)[];

export function readLines(lines: readonly string[]): LineReadings {
  const read = (line: string): Die | undefined => line ? typedRolls([line])[0] : undefined;
  return asOneJob(() => lines.map((line) => attempt(() => read(line.trim()))));
}

/** What is wrong with the lines, and a button for each spelling that is offered. */
export function* slipSections(
  lines: readonly string[],
  readings: LineReadings,
): Generator<Section> {
  const slips = readings.flatMap((error, place) =>
    error instanceof InputError ? { error, place } : []
  );
  if (slips.length === 0) return;
  const texts = slips.map(({ error, place }) =>
    SCREEN.inLine({ number: place + 1, slip: errorText(error) }).replace(/\.?$/, ".")
  );
  yield { kind: "error", id: "slips", text: texts.join(" ") };
  const choices = slips.flatMap(({ error, place }) => {
    const { name } = nameAndFaces(lines[place]!.trim());
    return offersIn(error.values?.offers).map(({ spelling, reading }): Choice => ({
      label: `${spelling}`,
      detail: capitalised(`${reading}`),
      changes: {
        rolls: lines.with(place, name ? `${name} = ${spelling}` : `${spelling}`).join("\n"),
      },
    }));
  });
  yield { kind: "choices", id: "choices", choices };
}

function offersIn(words: unknown): Record<string, unknown>[] {
  if (!(words instanceof Phrase)) return [];
  return "spelling" in words.values
    ? [words.values]
    : Object.values(words.values).flatMap(offersIn);
}
