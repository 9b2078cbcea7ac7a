/** Dice as JSON, read by its own shape. */
import type { Node } from "jsonc-parser";
import { describe } from "../../common/phrases.ts";
import { checkDiceCount } from "../../dice/read.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { facesIn, isJsonDie, readJsonDie } from "./json_die.ts";
import { tableIn } from "./json_tables.ts";
import { jsonPath, keyOf, membersOf, parseJson } from "./json_tree.ts";
import { type FoundDice, type LayoutChoices, readGrid } from "./layouts/mod.ts";

const MAX_WRAPPERS = 10;

/** Whether text is a JSON document, and not rows that happen to start with a bracket. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 10_000).replace(/^[ \t]*(\/\/|```).*$/gm, "").trimStart();
  return /^(\{\s*["'}\p{L}]|\[\s*[[{"\]])/u.test(start);
}

/** Reads a list of dice, an object of name to die, or a table as pandas writes one. */
export function readJson(text: string, choices: LayoutChoices = {}): FoundDice {
  const pool = poolIn(parseJson(text.replace(/^```.*$/gm, "")));
  const items = membersOf(pool);
  const isTable = items.length > 0 && !items.some((item) => facesIn(item));
  const table = isTable && tableIn(pool, choices.layout);
  if (table) return readGrid(table, choices);
  if (choices.columns) throw ERRORS.jsonColumns();

  checkDiceCount(items.length);
  const skipped = new Set<string>();
  for (let inner = pool; inner.parent?.parent; inner = inner.parent.parent) {
    for (const other of membersOf(inner.parent.parent)) {
      if (other !== inner) skipped.add(keyOf(other));
    }
  }
  const dice = items.map((item, i) => readJsonDie(item, i + 1, skipped));
  const keys = [...skipped].slice(0, 8).map(describe);
  return { dice, notes: ["JSON", ...keys.length > 0 ? [TERMS.skippedKeys({ keys })] : []] };
}

/** The one list of dice, however it is wrapped. */
function poolIn(root: Node): Node {
  const named = membersOf(root).find((member) => keyOf(member) === "dice");
  if (named && membersOf(named).some(({ type }) => type !== "number")) return named;
  const poolsIn = (node: Node, depth: number): Node[] => {
    if (membersOf(node).some(isJsonDie)) return [node];
    const inner = node.type === "object" && depth > 0 ? membersOf(node) : [];
    return inner.flatMap((member) => poolsIn(member, depth - 1));
  };
  const [pool = root, other] = root.type === "object" && tableIn(root)
    ? []
    : poolsIn(root, MAX_WRAPPERS);
  if (other) throw ERRORS.whichPool({ paths: [pool, other].map(jsonPath) });
  return pool;
}
