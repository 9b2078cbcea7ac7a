/** JSON that is a table, as pandas writes one: by columns, as records, or split. */
import type { Node } from "jsonc-parser";
import { checkCellCount, type Grid, gridOf } from "./grid.ts";
import { meaningOf } from "./words.ts";

export function entriesOf({ type, children = [] }: Node): [key: string, value: Node][] {
  return type === "object"
    ? children.map(({ children }) => [children![0]!.value, children![1]!])
    : [];
}

export function field(node: Node, name: string): Node | undefined {
  return entriesOf(node).find(([key]) => key === name)?.[1];
}

/** Lists count as a table only if `listsToo`, since each list is otherwise a die. */
export function tableIn(pool: Node, listsToo: boolean): Grid | undefined {
  const rows = rowsIn(pool, listsToo);
  return rows && gridOf(rows.map((texts, i) => [i + 1, texts]), "jsonTable");
}

function rowsIn(pool: Node, listsToo: boolean): string[][] | undefined {
  const [columns, data] = [field(pool, "columns"), field(pool, "data")];
  if (columns?.type === "array" && data?.type === "array") {
    const index = field(pool, "index")?.children ?? [];
    const rows = data.children!.map((row, i) => [textOf(index[i]), ...textsOf(row)]);
    return [["", ...textsOf(columns)], ...rows];
  }
  const entries = entriesOf(pool);
  const items = pool.type === "array" ? pool.children! : entries.map(([, value]) => value);
  if (items.length === 0) return undefined;
  const names = entries.map(([key]) => key);
  if (items.every((item) => item.type === "object" && !field(item, "faces"))) {
    const keys = [...new Set(items.flatMap((item) => entriesOf(item).map(([key]) => key)))];
    checkCellCount(keys.length * items.length);
    const lines = items.map((item) => {
      const values = new Map(entriesOf(item));
      return keys.map((key) => textOf(values.get(key)));
    });
    if (pool.type === "array") return [keys, ...lines];
    // Keys that are numbers, but no pandas index, are faces with their weights.
    const areFaces = keys.every((key) => /^-?\d+$/.test(key)) &&
      keys.some((key, i) => key !== `${i}`);
    const weighted = (key: string, i: number): string[][] =>
      keys.flatMap((face, j) => lines[i]![j] ? [[key, face, lines[i]![j]!]] : []);
    if (areFaces) return [["die", "face", "weight"], ...names.flatMap(weighted)];
    return [["", ...names], ...turned([keys, ...lines])];
  }
  if (!items.every(({ type }) => type === "array")) return undefined;
  if (pool.type === "array") return listsToo ? items.map(textsOf) : undefined;
  const isColumn = (name: string): boolean => /^(name|faces?|weight)$/.test(meaningOf(name));
  const headed = names.length > 1 && names.filter(isColumn).length > 1;
  return headed || listsToo ? [names, ...turned(items.map(textsOf))] : undefined;
}

function turned(lines: readonly string[][]): string[][] {
  const length = lines.reduce((most, line) => Math.max(most, line.length), 0);
  checkCellCount(length * lines.length);
  return Array.from({ length }, (_, i) => lines.map((line) => line[i] ?? ""));
}

function textsOf({ children = [] }: Node): string[] {
  return children.map(textOf);
}

function textOf(node?: Node): string {
  if (node?.type === "object") return "an object";
  return node?.type === "array" ? `[${textsOf(node).join(", ")}]` : `${node?.value ?? ""}`;
}
