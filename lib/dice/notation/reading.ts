/** Says in words how notation was read. */
import { type Phrasebook, phrasebook } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import { diceLeft, type DiceTerm, type Expression, type FaceTest, type Keep } from "./syntax.ts";

// deno-fmt-ignore
export const READING_TEMPLATES = {
  counts: "one two three four five six seven eight nine ten eleven twelve",
  dice: "{count} d{sides}",
  roll: "roll {dice}",
  rollThatMany: "roll that many d{sides}",
  take: "take {value}",
  resultOf: "the result of ({steps})",
  rerollOnce: "reroll any {test} once",
  rerollAlways: "reroll any {test} until it is not",
  least: "count any face under {value} as {value}",
  most: "count any face over {value} as {value}",
  explode: "add another die for any {test} (up to {depth} more for each)",
  explodeJoined: "add another roll to the same die for any {test} (up to {depth} more for each)",
  keepHighest: "keep the highest {count}",
  keepLowest: "keep the lowest {count}",
  dropHighest: "drop the highest {count}",
  dropLowest: "drop the lowest {count}",
  total: "add them up",
  count: "count those of {test}",
  countLess: "count those of {test}, less one for each {failure}",
  "+": "add {other}",
  "-": "subtract {other}",
  "*": "multiply by {other}",
  "/": "divide by {other}, rounding down",
  ceil: "divide by {other}, rounding up",
  round: "divide by {other}, rounding to the nearest, a half up",
  max: "take the greatest of {parts}",
  min: "take the least of {parts}",
  ">=": "{other} or more",
  "<=": "{other} or less",
  ">": "more than {other}",
  "<": "less than {other}",
  "=": "{other}",
  "!=": "other than {other}",
  equalTo: "equal to {other}",
  score: "score 1 if the total is {test}, else 0",
  and: "{earlier} and {last}",
} as const;

const SAY: Phrasebook<typeof READING_TEMPLATES, string> = phrasebook(
  "reading",
  READING_TEMPLATES,
  String,
);

const MAX_SIDES_SHOWN = 60;

/** Such as "roll six d10 and count those of 7 or more". */
export function readingOf(node: Expression, depth: number): string {
  return listed(stepsOf(node, depth));
}

function listed(parts: readonly string[]): string {
  return parts.length === 1
    ? parts[0]!
    : SAY.and({ earlier: parts.slice(0, -1), last: parts.at(-1) });
}

function stepsOf(node: Expression, depth: number): string[] {
  switch (node.kind) {
    case "number":
      return [SAY.take(node)];
    case "dice":
      return diceSteps(node, depth);
    case "arithmetic":
      return [
        ...stepsOf(node.left, depth),
        SAY[node.operator]({ other: nounOf(node.right, depth) }),
      ];
    case "comparison": {
      const test = SAY[node.is === "=" ? "equalTo" : node.is]({ other: nounOf(node.right, depth) });
      return [...stepsOf(node.left, depth), SAY.score({ test })];
    }
    default:
      return [SAY[node.kind]({ parts: listed(node.parts.map((part) => nounOf(part, depth))) })];
  }
}

function nounOf(node: Expression, depth: number): string {
  if (node.kind === "number") return `${node.value}`;
  const isPlain = node.kind === "dice" && node.count.kind === "number" &&
    changesTo(node, depth).length === 0 && !node.success;
  return isPlain ? diceWords(node) : SAY.resultOf({ steps: listed(stepsOf(node, depth)) });
}

function diceSteps(term: DiceTerm, depth: number): string[] {
  const { count, success, failure } = term;
  const steps = count.kind === "number"
    ? [SAY.roll({ dice: diceWords(term) })]
    : [...stepsOf(count, depth), SAY.rollThatMany({ sides: sidesOf(term) })];
  steps.push(...changesTo(term, depth));
  if (success) {
    const test = testWords(success);
    steps.push(
      failure ? SAY.countLess({ test, failure: testWords(failure) }) : SAY.count({ test }),
    );
  } else if (diceLeft(term) > 1) steps.push(SAY.total());
  return steps;
}

function changesTo({ reroll, limits, explode, keeps }: DiceTerm, depth: number): string[] {
  const changes: string[] = [];
  if (reroll) {
    changes.push(SAY[reroll.once ? "rerollOnce" : "rerollAlways"]({ test: testWords(reroll.on) }));
  }
  changes.push(...limits.map((limit) => SAY[limit.end](limit)));
  if (explode) {
    const say = explode.joins ? SAY.explodeJoined : SAY.explode;
    changes.push(say({ test: testWords(explode.on), depth }));
  }
  return [...changes, ...keeps.map(keepWords)];
}

function keepWords({ drops, end, count }: Keep): string {
  const key = `${drops ? "drop" : "keep"}${end === "highest" ? "Highest" : "Lowest"}` as const;
  return SAY[key]({ count: countWords(count) });
}

function diceWords(term: DiceTerm): string {
  const { value } = term.count as { value: number };
  return SAY.dice({ count: countWords(value), sides: sidesOf(term) });
}

function sidesOf({ sides }: DiceTerm): string {
  if (sides.length > MAX_SIDES_SHOWN) return `${printable(sides.slice(0, MAX_SIDES_SHOWN))}...}`;
  return sides === "f" ? "F" : sides === "%" ? "100" : printable(sides);
}

function countWords(count: number): string {
  return SAY.counts().split(" ")[count - 1] ?? `${count}`;
}

function testWords({ is, value }: FaceTest): string {
  return SAY[is]({ other: value });
}
