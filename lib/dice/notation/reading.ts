/** Says in words how notation was read. */
import { wordBook } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import { diceLeft, type DiceTerm, type Expression, type FaceTest, type Keep } from "./syntax.ts";

// deno-fmt-ignore
export const SAY = wordBook({
  counts: ["one two three four five six seven eight nine ten eleven twelve",
    "1 2 3 4 5 6 7 8 9 10 11 12"],
  dice: ["{count} d{sides}", "d{sides} {count}개"],
  roll: ["roll {dice}", "{dice} 굴리기"],
  rollThatMany: ["roll that many d{sides}", "그 수만큼 d{sides} 굴리기"],
  take: ["take {value}", "{value}에서 시작"],
  resultOf: ["the result of ({steps})", "({steps})의 결과"],
  rerollOnce: ["reroll any {test} once", "{test}인 주사위는 한 번 다시 굴리기"],
  rerollAlways: ["reroll any {test} until it is not",
    "{test}인 주사위는 다른 눈이 나올 때까지 다시 굴리기"],
  least: ["count any face under {value} as {value}", "{value} 미만인 눈은 {value}까지 올리기"],
  most: ["count any face over {value} as {value}", "{value} 초과인 눈은 {value}까지 내리기"],
  explode: ["add another die for any {test} (up to {depth} more for each)",
    "{test}인 주사위마다 하나 더 굴리기(각각 최대 {depth}번)"],
  explodeJoined: ["add another roll to the same die for any {test} (up to {depth} more for each)",
    "{test}인 주사위는 한 번 더 굴려 그 주사위에 더하기(각각 최대 {depth}번)"],
  keepHighest: ["keep the highest {count}", "가장 높은 {count}개 남기기"],
  keepLowest: ["keep the lowest {count}", "가장 낮은 {count}개 남기기"],
  dropHighest: ["drop the highest {count}", "가장 높은 {count}개 버리기"],
  dropLowest: ["drop the lowest {count}", "가장 낮은 {count}개 버리기"],
  total: ["add them up", "모두 더하기"],
  count: ["count those of {test}", "{test}인 주사위 세기"],
  countLess: ["count those of {test}, less one for each {failure}",
    "{test}인 주사위 수에서 {failure}인 주사위 수 빼기"],
  "+": ["add {other}", "{other} 더하기"],
  "-": ["subtract {other}", "{other} 빼기"],
  "*": ["multiply by {other}", "{other} 곱하기"],
  "/": ["divide by {other}, rounding down", "나누기 {other}(소수점 아래는 내림)"],
  ceil: ["divide by {other}, rounding up", "나누기 {other}(소수점 아래는 올림)"],
  round: ["divide by {other}, rounding to the nearest, a half up",
    "나누기 {other}(소수점 아래는 반올림)"],
  max: ["take the greatest of {parts}", "{parts} 중 가장 큰 값 고르기"],
  min: ["take the least of {parts}", "{parts} 중 가장 작은 값 고르기"],
  ">=": ["{other} or more", "{other} 이상"],
  "<=": ["{other} or less", "{other} 이하"],
  ">": ["more than {other}", "{other} 초과"],
  "<": ["less than {other}", "{other} 미만"],
  "=": ["{other}", "{other}"],
  "!=": ["other than {other}", "{other} 이외의 값"],
  equalTo: ["equal to {other}", "정확히 {other}"],
  score: ["score 1 if the total is {test}, else 0", "합이 {test}이면 1, 아니면 0"],
  and: ["{earlier} and {last}", "{earlier}, {last}"],
});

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
