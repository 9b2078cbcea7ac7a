/** Rolls what notation says, with the operations that `Die` and `Pool` use. */
import { atLeastDepth, exploded, explosionChance, rerolled } from "../again.ts";
import {
  addExactly,
  divideDown,
  greater,
  multiplyExactly,
  negative,
  pairwise,
} from "../arithmetic.ts";
import { keeping, type Pooled, pooled, totalOfFaces, totalScore } from "../pooled.ts";
import { certain, changed, followed, paired, type Roll, rollWith } from "../roll.ts";
import { sumOfTwo } from "../sums.ts";
import type { Weighted } from "../weighted.ts";
import { checkRolled } from "../work.ts";
import { ERRORS } from "./errors.ts";
import type { DiceTerm, Expression, FaceTest, Keep, Operator } from "./syntax.ts";
import { diceTermsIn, passesTest } from "./syntax.ts";

const OPERATIONS: Record<Operator | "max" | "min", (x: Weighted, y: Weighted) => Weighted> = {
  "+": sumOfTwo,
  "-": (x, y) => sumOfTwo(x, negative(y)),
  "*": (x, y) => pairwise(x, y, multiplyExactly),
  "/": (x, y) => pairwise(x, y, divideDown),
  ceil: (x, y) => negative(pairwise(negative(x), y, divideDown)),
  round: (x, y) => pairwise(x, y, (a, b) => divideDown(addExactly(2 * a, b), 2 * b)),
  max: greater,
  min: (x, y) => negative(greater(negative(x), negative(y))),
};

/** A file's dice are often one roll with many bonuses, so the last few small rolls are kept. */
const recent = new Map<string, Roll>();
const MAX_RECENT = 16;
const MAX_RECENT_OUTCOMES = 2000;

/** Without a `given` depth, explosions go to the least that makes the cut negligible. */
export function rollDeepEnough(node: Expression, given?: number): { roll: Roll; depth: number } {
  const exploding = diceTermsIn(node).filter(({ explode }) => explode);
  const rollAt = (depth: number): Roll => {
    checkDiceIn(node, depth);
    return evaluate(node, depth);
  };
  if (given === undefined) return atLeastDepth(likelyCut(exploding), rollAt);
  return { roll: rollAt(given), depth: given };
}

/** Each exploding die adds at most `depth` more. */
function evaluate(node: Expression, depth: number): Roll {
  switch (node.kind) {
    case "number":
      return certain(node.value);
    case "dice":
      return rollTerm(node, depth);
    case "arithmetic":
      return paired(
        evaluate(node.left, depth),
        evaluate(node.right, depth),
        OPERATIONS[node.operator],
      );
    case "comparison": {
      const lead = paired(evaluate(node.left, depth), evaluate(node.right, depth), OPERATIONS["-"]);
      return changed(lead, (die) => die.map((gap) => scoreOf({ is: node.is, value: 0 }, gap)));
    }
    default:
      return node.parts.map((part) => evaluate(part, depth))
        .reduce((x, y) => paired(x, y, OPERATIONS[node.kind]));
  }
}

/** The mean number of dice that would go past a depth. When it is small, it is the cut. */
function likelyCut(terms: readonly DiceTerm[]): (depth: number) => number {
  const chances = terms.map((term) =>
    explosionChance(oneRoll(term), (face) => passesTest(term.explode!.on, face)).toNumber()
  );
  const meanDice = ({ count }: DiceTerm, depth: number): number =>
    evaluate(count, depth).all.mean.toNumber();
  return (depth) =>
    terms.reduce((sum, term, i) => sum + meanDice(term, depth) * chances[i]! ** (depth + 1), 0);
}

/** Refuses more dice than a sum may have, before any are added. */
function checkDiceIn(node: Expression, depth: number): void {
  const terms = diceTermsIn(node);
  // Dice that say how many to roll are a sum of their own.
  const counting = new Set(terms.flatMap(({ count }) => diceTermsIn(count)));
  let most = 0;
  for (const { count } of terms.filter((term) => !counting.has(term))) {
    checkDiceIn(count, depth);
    const { outcomes } = evaluate(count, depth).all;
    if (outcomes[0]! < 0) throw ERRORS.negativeCount({ count: outcomes[0] });
    checkRolled(most += outcomes.at(-1)!);
  }
}

function scoreOf(test: FaceTest | undefined, face: number): number {
  return Number(test !== undefined && passesTest(test, face));
}

function oneRoll({ faces, reroll, limits }: DiceTerm): Roll {
  const again = (face: number): boolean => passesTest(reroll!.on, face);
  const first = rollWith(faces);
  return limits.reduce(
    (roll, { end, value }) =>
      paired(roll, certain(value), OPERATIONS[end === "least" ? "max" : "min"]),
    reroll ? rerolled(first, again, reroll.once ? 1 : Infinity) : first,
  );
}

function rollTerm(term: DiceTerm, depth: number): Roll {
  if (term.count.kind !== "number") {
    return followed(evaluate(term.count, depth), roller(term, depth));
  }
  const key = JSON.stringify({ ...term, faces: undefined, depth });
  const roll = recent.get(key) ?? roller(term, depth)(term.count.value);
  if (recent.size === MAX_RECENT) recent.clear();
  if (roll.all.outcomes.length <= MAX_RECENT_OUTCOMES) recent.set(key, roll);
  return roll;
}

/** How to roll any number of a term's dice. */
function roller(term: DiceTerm, depth: number): (count: number) => Roll {
  const { explode, keeps, success, failure } = term;
  const score = success && ((face: number) => scoreOf(success, face) - scoreOf(failure, face));
  // Added dice that stand alone are scored as they come, and the scores then added up.
  const scoresEach = explode !== undefined && !explode.joins;
  const on = (face: number): boolean => passesTest(explode!.on, face);
  const first = oneRoll(term);
  if (explode) explosionChance(first, on);
  const roll = explode ? exploded(first, on, depth, scoresEach ? score : undefined) : first;
  return (count) => {
    const kept = keeps.reduce(afterKeep, pooled([{ roll, count }]));
    return score && !scoresEach ? totalScore(kept, score) : totalOfFaces(kept);
  };
}

function afterKeep(pool: Pooled, { drops, end, count }: Keep): Pooled {
  if (!drops) return keeping(pool, end, count);
  return keeping(pool, end === "highest" ? "lowest" : "highest", Math.max(0, pool.take - count));
}
