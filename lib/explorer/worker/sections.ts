/** Tables and charts as the page takes them. */
import { exactText } from "../../answers/cells.ts";
import type { Chart } from "../../answers/charts/chart.ts";
import { type Column, layOut } from "../../answers/columns.ts";
import { shownPart, styleOf, type Table } from "../../answers/table.ts";
import { InputError } from "../../common/input_error.ts";
import { Fraction } from "../../exact/fraction.ts";
import { document } from "../../output/document.ts";
import { withReleasedName } from "../../output/released_names.ts";
import type { Block } from "../../output/svg/blocks.ts";
import { draw } from "../../output/svg/draw.ts";
import type { ChartSection, Field, Section } from "../messages.ts";

/** A section, and the rows that its CSV is made of. */
export interface Part {
  section: Section;
  table?: Table;
}

/** Bad input, and where on the page it was given. */
export class FieldError extends Error {
  constructor(readonly field: Field, error: InputError) {
    super(InputError.worded(error));
  }
}

export function inField<T>(field: Field, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new FieldError(field, error) : error;
  }
}

/** Remembers the last result, so that a tap on a die does not solve the whole game again. */
export function lastResult<T>(): (key: unknown, work: () => T) => T {
  let last: { key: string; result: T } | undefined;
  return (key, work) => {
    if (last?.key !== JSON.stringify(key)) last = { key: JSON.stringify(key), result: work() };
    return last.result;
  };
}

export function notePart(id: string, text: string): Part {
  return { section: { kind: "note", id, text } };
}

export function fileName(table: Table): string {
  return withReleasedName(table).name.replaceAll("/", "-");
}

export function tablePart(id: string, table: Table): Part {
  const { title, subtitle, rows } = shownPart(table);
  const all = layOut(rows, { ...styleOf(table), exact: [] });
  const columns = decidingEarly(all.filter(({ key }) => key !== "best"));
  const headings = columns.map(({ label, numeric }) => ({ text: label, numeric }));
  const lines = rows.map((row) => ({
    best: row.best === true,
    cells: columns.map(({ key, textOf }) => {
      const cell = row[key];
      const isExact = cell instanceof Fraction && cell.denominator > 1n;
      return { text: textOf(row), exact: isExact ? exactText(cell) : undefined };
    }),
  }));
  return {
    table,
    section: { kind: "table", id, name: fileName(table), title, subtitle, headings, rows: lines },
  };
}

/** A phone shows only the first few columns, so long counts yield to the one that decides. */
function decidingEarly(columns: Column[]): Column[] {
  const deciding = columns.findIndex(({ decides }) => decides);
  const count = columns.findIndex(({ holds }, i) => i > 0 && holds === "count");
  if (count < 0 || deciding < count) return columns;
  return columns.toSpliced(deciding, 1).toSpliced(count, 0, columns[deciding]!);
}

export type ChartPart = Part & { section: ChartSection; drawing: Block };

export function chartPart(id: string, chart: Chart): ChartPart {
  const drawing = draw(chart, document);
  const { svg, width } = drawing;
  const section = { kind: "chart", id, name: fileName(chart), title: chart.title } as const;
  return { table: chart, drawing, section: { ...section, svg, width } };
}
