/** What a piece of notation says, once it is read. */
import type { Weighted } from "../weighted.ts";

export type Comparator = ">=" | "<=" | ">" | "<" | "=" | "!=";
/** `/` rounds down, and `ceil` and `round` are the other divisions. */
export type Operator = "+" | "-" | "*" | "/" | "ceil" | "round";

export interface FaceTest {
  is: Comparator;
  value: number;
}

export interface Keep {
  /** Whether `count` dice are kept at that end, or dropped from it. */
  drops: boolean;
  end: "highest" | "lowest";
  count: number;
}

/** Some like dice. What is done to them goes in the order of these fields. */
export interface DiceTerm {
  kind: "dice";
  count: Expression;
  faces: Weighted;
  /** As written after the d. */
  sides: string;
  reroll?: { on: FaceTest; once: boolean };
  /** A face beyond one of these counts as that value. */
  limits: { end: "least" | "most"; value: number }[];
  /** `joins` says whether added rolls join their die, or are dice of their own. */
  explode?: { on: FaceTest; joins: boolean };
  keeps: Keep[];
  success?: FaceTest;
  failure?: FaceTest;
}

export type Expression =
  | DiceTerm
  | { kind: "number"; value: number }
  | { kind: "arithmetic"; operator: Operator; left: Expression; right: Expression }
  | { kind: "comparison"; is: Comparator; left: Expression; right: Expression }
  | { kind: "max" | "min"; parts: Expression[] };

export function passesTest({ is, value }: FaceTest, face: number): boolean {
  if (is === "!=") return face !== value;
  return face === value ? is.endsWith("=") : is.startsWith(face > value ? ">" : "<");
}

export function facesPassing({ faces }: DiceTerm, test: FaceTest): number {
  return faces.outcomes.filter((face) => passesTest(test, face)).length;
}

/** How many of a term's dice are kept. A rolled number of them may be any. */
export function diceLeft({ count, keeps }: DiceTerm): number {
  const rolled = count.kind === "number" ? count.value : Infinity;
  return keeps.reduce((left, keep) => keep.drops ? left - keep.count : keep.count, rolled);
}

/** All the dice in an expression, those that give a number of dice included. */
export function diceTermsIn(node: Expression): DiceTerm[] {
  if (node.kind === "number") return [];
  if (node.kind === "dice") return [...diceTermsIn(node.count), node];
  return ("parts" in node ? node.parts : [node.left, node.right]).flatMap(diceTermsIn);
}
