/** Writes parts of a syntax tree as notation. */
import { range } from "../../exact/integers.ts";
import { type DiceTerm, type FaceTest, passesTest } from "./syntax.ts";

/** What is done to some dice, in the order that it is done. `counter` stands before a count's test. */
export function spellChanges(term: DiceTerm, counter: "cs" | ""): string {
  const { faces, reroll, limits, explode, keeps, success, failure } = term;
  // A bare ! would take the test of a bare count for its own.
  const isBareMark = explode?.on.is === "=" && explode.on.value === faces.outcomes.at(-1) &&
    (!success || counter === "cs");
  return [
    reroll && (reroll.once ? "ro" : "rr") + spellTest(reroll.on),
    ...limits.map(({ end, value }) => (end === "least" ? "mi" : "ma") + value),
    explode && (explode.joins ? "!!" : "!") + (isBareMark ? "" : spellTest(explode.on)),
    ...keeps.map(({ drops, end, count }) => (drops ? "d" : "k") + end[0] + count),
    success && counter + success.is + success.value,
    failure && "f" + spellTest(failure),
  ].join("");
}

function spellTest({ is, value }: FaceTest): string {
  return is === "=" && value >= 0 ? `${value}` : is + value;
}

/** The sides of a die on which the faces that fail a test are 0. */
export function spellPassingSides({ faces }: DiceTerm, test: FaceTest): string {
  const sides = faces.map((face) => passesTest(test, face) ? face : 0).entries();
  return `{${sides.map(([face, weight]) => weight > 1n ? `${face}:${weight}` : face)}}`;
}

/** The sides of the d66 or the d666 of rulebooks. */
export function spellDigitSides(digits: number): string {
  const tens = range(10 ** (digits - 2), 10 ** (digits - 1)).filter((n) => /^[1-6]+$/.test(`${n}`));
  return `{${tens.map((lead) => `${lead}1..${lead}6`)}}`;
}
