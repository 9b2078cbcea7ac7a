/** The faces that are meant by what follows a `d`. */
import { checkInteger } from "../../common/checks.ts";
import { range } from "../../exact/integers.ts";
import { TERMS as DICE_TERMS } from "../errors.ts";
import { checkFace } from "../listing.ts";
import { loaded } from "../loading.ts";
import { Weighted } from "../weighted.ts";
import { checkKept, checkOutcomes, MAX_OUTCOMES } from "../work.ts";
import { ERRORS } from "./errors.ts";

export function facesOfSides(sides: string): Weighted {
  if (sides === "f") return Weighted.from({ faces: [-1, 0, 1] });
  if (!sides.startsWith("{")) {
    const count = sides === "%" ? 100 : Number(sides);
    const faces = range(1, checkInteger(DICE_TERMS.sides(), count, 1, MAX_OUTCOMES));
    checkKept(faces.length, 1);
    return new Weighted(faces, faces.map(() => 1n));
  }
  const faces: number[] = [];
  const shares: string[] = [];
  for (const item of sides.slice(1, -1).trim().replace(/ ?(:|\.\.) ?/g, "$1").split(/ ?[,;] ?| /)) {
    const [written = "", share = "1"] = item.split(/:(.*)/);
    for (const face of facesIn(written)) {
      checkOutcomes(faces.push(face));
      shares.push(share);
    }
  }
  return Weighted.from(loaded(faces, shares, "weights"));
}

/** One face, or a range such as `0..9`. */
function facesIn(written: string): number[] {
  const ends = /^([+-]?\d+)(?:\.\.([+-]?\d+))?$/.exec(written);
  if (!ends) return [checkFace(written)];
  const first = checkFace(Number(ends[1]));
  const last = checkFace(Number(ends[2] ?? first));
  if (last < first) throw ERRORS.backwardRange({ found: written });
  return range(first, last);
}
