/** JSON as a tree. `JSON.parse` would reorder numeric names, and drop repeated ones. */
import {
  getNodePath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { TERMS as NOTATION_TERMS } from "../../dice/notation/errors.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { checkCellCount } from "./grid.ts";

export function parseJson(text: string): Node {
  checkCellCount(text.length - text.replace(/,/g, "").length);
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw error instanceof RangeError ? ERRORS.deepJson() : error;
  }
  if (errors.length === 0) return root!;
  const { error, offset } = errors[0]!;
  const lines = text.slice(0, offset).split("\n");
  const place = TERMS.character({ line: lines.length, column: lines.at(-1)!.length + 1 });
  const rest = text.slice(offset).trim();
  const cause = printParseErrorCode(error).replace(/(?<=.)(?=[A-Z])/g, " ").toLowerCase();
  const found = rest ? describe(rest) : NOTATION_TERMS.theEnd();
  throw InputError.within(place, ERRORS.invalidJson({ cause, found }));
}

/** The items of a list, or the values of an object. */
export function membersOf({ type, children = [] }: Node): Node[] {
  return type === "object" ? children.map((property) => property.children![1]!) : children;
}

/** The key that a member stands under, which is empty in a list. */
export function keyOf({ parent }: Node): string {
  return parent?.type === "property" ? parent.children![0]!.value : "";
}

export function field(node: Node, key: string): Node | undefined {
  return membersOf(node).find((member) => keyOf(member).toLowerCase() === key);
}

/** Such as `$.dice[0].faces`. */
export function jsonPath(node: Node): string {
  const stepOf = (step: string | number): string =>
    /^\p{L}[\p{L}\d_]{0,30}$/u.test(`${step}`) ? `.${step}` : `[${describe(step)}]`;
  return `$${getNodePath(node).map(stepOf).join("")}`;
}
