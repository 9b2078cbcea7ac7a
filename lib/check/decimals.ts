/** What the two problems that print chances have in common. */
import type { Fraction } from "../exact/fraction.ts";
import type { Problem } from "./problem.ts";

/** Baekjoon ignores white space at the end of a line, and of the output. */
export function tidyLines(output: string): string {
  return output.split("\n").map((line) => line.trimEnd()).join("\n").trimEnd();
}

export function decimalLines(chances: readonly Fraction[], digits: number): string {
  return chances.map((chance) => chance.toFixed(digits)).join("\n");
}

/** The slips of a program that has the right chances, and prints them wrongly. */
export function printingSlips<Case>(
  chancesOf: (each: Case) => Fraction[],
  digits: number,
): Problem<Case>["slips"] {
  const cutOff = ({ numerator, denominator }: Fraction): string => {
    const units = numerator * 10n ** BigInt(digits) / denominator;
    return (Number(units) / 10 ** digits).toFixed(digits);
  };
  const areRight = (chances: Fraction[], words: string[]): boolean =>
    words.length === chances.length &&
    chances.every((chance, i) => Number(words[i]).toFixed(digits) === chance.toFixed(digits));
  return {
    cutOff: (each, output) => output === chancesOf(each).map(cutOff).join("\n"),
    decimals: (each, output) => areRight(chancesOf(each), output.trim().split(/\s+/)),
  };
}
