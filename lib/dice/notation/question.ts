/**
 * Asks what ambiguous notation means. A spelling is offered only once it has been parsed and rolled,
 * and is described by its own reading, so that it can neither fail nor be mislabelled.
 */
import { attempt, InputError, type Words } from "../../common/input_error.ts";
import { firstOf } from "../../common/lists.ts";
import { asOneJob } from "../work.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { rollDeepEnough } from "./evaluate.ts";
import { parseNotation } from "./parse.ts";
import { readingOf } from "./reading.ts";
import type { Ambiguity } from "./scanner.ts";

/** A spelling may be ambiguous further on, and each such place doubles the readings. */
const MAX_TRIES = 20;
const MAX_OFFERS_EACH = 2;

export function questionOf({ place, cause, spellings }: Ambiguity, depth?: number): InputError {
  const causes = new Map([[`${cause}`, cause]]);
  let rollingFault: InputError | undefined;

  function* offersFor(spelling: string, tries: { left: number }): Generator<Words> {
    if (tries.left-- <= 0) return;
    const parsed = attempt(() => asOneJob(() => parseNotation(spelling)));
    if (parsed instanceof InputError) return;
    const { expression, ambiguity } = parsed;
    if (ambiguity) {
      causes.set(`${ambiguity.cause}`, ambiguity.cause);
      for (const next of ambiguity.spellings) yield* offersFor(next, tries);
      return;
    }
    const rolled = attempt(() => asOneJob(() => rollDeepEnough(expression, depth)));
    if (rolled instanceof InputError) {
      rollingFault ??= rolled;
      return;
    }
    // Worded late, since an error is told in English and in the reader's language.
    const reading = { toString: (): string => readingOf(expression, rolled.depth) };
    yield TERMS.offer({ spelling, reading });
  }

  const offers = spellings.flatMap((spelling) =>
    firstOf(offersFor(spelling, { left: MAX_TRIES }), MAX_OFFERS_EACH)
  );
  const said = { causes: joined([...causes.values()], TERMS.also) };
  const question = offers.length === 0
    ? rollingFault ?? ERRORS.unspelt(said)
    : ERRORS.ambiguous({ ...said, offers: joined(offers, TERMS.or) });
  return place ? InputError.within(place, question) : question;
}

function joined(parts: readonly Words[], join: typeof TERMS.or): Words {
  return parts.reduce((earlier, last) => join({ earlier, last }));
}
