/** What a piece of notation says, once it is read. */
import type { Weighted } from "../weighted.ts";

export type Comparator = ">=" | "<=" | ">" | "<" | "=";
export type Operator = "+" | "-" | "*" | "/";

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
  return face === value ? is.endsWith("=") : is.startsWith(face > value ? ">" : "<");
}

/** All the dice in an expression, those that give a number of dice included. */
export function diceTermsIn(node: Expression): DiceTerm[] {
  if (node.kind === "number") return [];
  if (node.kind === "dice") return [...diceTermsIn(node.count), node];
  return ("parts" in node ? node.parts : [node.left, node.right]).flatMap(diceTermsIn);
}
