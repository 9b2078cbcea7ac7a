/** Rolls as they are typed, each perhaps with a name. */
import { mapAt } from "../common/input_error.ts";
import { checkDepth } from "../dice/again.ts";
import { type Die, die, rollOf } from "../dice/die.ts";
import { TERMS as DICE_TERMS } from "../dice/errors.ts";
import { withoutRemarks } from "../dice/notation/scanner.ts";
import { checkDiceCount } from "../dice/read.ts";
import { asOneJob, bitsIn, checkKept } from "../dice/work.ts";
import { kindOf, readWholeDie } from "./dice_file/cells.ts";

/** `Red=4,4,9` has a name, and `6d10=7` has none. */
export function nameAndFaces(word: string): { name?: string; faces: string } {
  const [, name, faces = word] = /^([^={]*\p{L}[^={<>]*)=(.*)$/u.exec(word) ?? [];
  const isNamed = name !== undefined && kindOf(withoutRemarks(`${name}=0`)) === "text";
  return isNamed ? { name: name.trim(), faces } : { faces: word };
}

export function typedRolls(words: readonly string[], depth?: number): Die[] {
  checkDiceCount(words.length);
  if (depth !== undefined) checkDepth(depth);
  const typedRoll = (word: string): Die => {
    const { name, faces } = nameAndFaces(word);
    const rolled = kindOf(faces) === "list" && !/d/i.test(faces)
      ? die({ name: name ?? faces, faces: readWholeDie(faces, true).faces })
      : die({ name, faces }, { depth });
    checkKept(rolled.outcomes.length, bitsIn(rollOf(rolled).all.total));
    return rolled;
  };
  return asOneJob(() =>
    words.length === 1 ? [typedRoll(words[0]!)] : mapAt(DICE_TERMS.die, words, typedRoll)
  );
}
