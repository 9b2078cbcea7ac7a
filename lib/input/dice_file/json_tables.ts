/** JSON that is a table, as pandas writes one: split, as records, by columns or by index. */
import type { Node } from "jsonc-parser";
import { ERRORS } from "../errors.ts";
import { checkCellCount, type Grid, gridOf } from "./grid.ts";
import { field, jsonPath, keyOf, membersOf } from "./json_tree.ts";
import type { LayoutName } from "./layouts/mod.ts";
import { isLabel, isNumberedFace, isNumeral, meaningOf, namesADie, namesAFace } from "./words.ts";

/** A value, a heading, or nothing. */
type Slot = Node | string | undefined;

export function tableIn(pool: Node, layout?: LayoutName): Grid | undefined {
  const rows = rowsIn(pool, layout);
  return rows && gridOf(rows.map((row, i) => [i + 1, row.map(textOf)]), "jsonTable", (cell) => {
    const slot = rows[cell.row - 1]![cell.column - 1];
    return jsonPath(typeof slot === "object" ? slot : pool);
  });
}

function rowsIn(pool: Node, layout?: LayoutName): Slot[][] | undefined {
  const [columns, data, index] = ["columns", "data", "index"].map((key) => field(pool, key));
  if (columns?.type === "array" && data?.type === "array") {
    const rows = membersOf(data).map((row, i) => [index?.children?.[i], ...membersOf(row)]);
    return [["", ...membersOf(columns)], ...rows];
  }
  const items = membersOf(pool);
  const names = items.map(keyOf);
  if (items.every(({ type }) => type === "array")) {
    const isTable = (layout && layout !== "rows") || areColumns(items);
    if (!isTable) return undefined;
    return pool.type === "array" ? items.map(membersOf) : [names, ...turned(items.map(membersOf))];
  }
  if (items.some(({ type }) => type !== "object")) return undefined;
  const keys = [...new Set(items.flatMap(membersOf).map(keyOf))];
  checkCellCount(keys.length * items.length);
  const lines = items.map((item) => {
    const values = new Map(membersOf(item).map((member) => [keyOf(member), member]));
    return keys.map((key) => values.get(key));
  });
  if (pool.type === "array") return recordsIn(keys, lines, layout);
  return isIndexed(names, keys, layout) ? [["", ...names], ...turned([keys, ...lines])] : undefined;
}

/** Listed objects as a table's rows, unless they are dice that count their faces by `keys`. */
function recordsIn(keys: string[], lines: Slot[][], layout?: LayoutName): Slot[][] | undefined {
  if (!keys.every(isWhole)) return [keys, ...lines];
  const countFrom = (first: number): boolean =>
    keys.every((key, i) => key === `${first + i}`) && lines.flat().every(Boolean);
  const mayBeWeights = countFrom(1) && lines.flat().map(textOf).every(isWhole);
  if (mayBeWeights && !layout) throw ERRORS.keysOrPlaces();
  // pandas numbers unnamed columns from 0. An index makes a row of numbers read as a header.
  if (!layout && !countFrom(0)) return undefined;
  return [["", ...keys], ...lines.map((line, i) => [`${i}`, ...line])];
}

function isWhole(text: string): boolean {
  return /^-?\d+$/.test(text);
}

/** Lists under keys are dice, unless the keys are plainly a table's headings. */
function areColumns(lists: readonly Node[]): boolean {
  const keys = lists.map(keyOf);
  const meanings = keys.map(meaningOf);
  const labels = lists.filter((_, i) => isLabel(meanings[i]!)).flatMap(membersOf);
  const hasNames = meanings.includes("name") || labels.some(({ type }) => type === "string");
  const sides = keys.filter((key, i) => meanings[i] === "face" && !isNumeral(key));
  const hasFaces = sides.length > 0 || meanings.includes("faces");
  return (hasNames && keys.length > 1) || (hasFaces && meanings.includes("weight")) ||
    sides.length >= 6;
}

/** Whether objects under `names` are a table, and not dice that count their faces by `keys`. */
function isIndexed(names: string[], keys: string[], layout?: LayoutName): boolean {
  if (names.some((name) => /^(name|faces)$/.test(meaningOf(name)) || isNumberedFace(name))) {
    return true;
  }
  if (keys.every(isWhole)) return keys.every((key, i) => key === `${i}`);
  const overFaces = names.every((name) => namesAFace(name) && !isNumeral(name));
  return Boolean(layout) || overFaces || keys.some(isNumberedFace) || keys.every(namesADie);
}

function turned(lines: readonly Slot[][]): Slot[][] {
  const length = lines.reduce((most, line) => Math.max(most, line.length), 0);
  checkCellCount(length * lines.length);
  return Array.from({ length }, (_, i) => lines.map((line) => line[i]));
}

function textOf(slot: Slot): string {
  if (typeof slot !== "object") return slot ?? "";
  if (slot.type === "object") return "{...}";
  return slot.children ? `[${slot.children.map(textOf).join(", ")}]` : `${slot.value ?? ""}`;
}
