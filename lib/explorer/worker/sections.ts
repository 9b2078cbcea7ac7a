/** Verdicts, tables and charts as the page takes them. */
import { exactText } from "../../answers/cells.ts";
import type { Chart } from "../../answers/charts/chart.ts";
import { fitChart } from "../../answers/charts/fit.ts";
import { type Column, layOut } from "../../answers/columns.ts";
import { type Row, shownPart, styleOf, type Table } from "../../answers/table.ts";
import type { OnProgress } from "../../common/progress.ts";
import { Fraction } from "../../exact/fraction.ts";
import { csvText } from "../../output/csv.ts";
import { document } from "../../output/document.ts";
import { placedGrids } from "../../output/pointer.ts";
import { drawPicture, plotRoom } from "../../output/svg/draw.ts";
import type {
  ChartSection,
  NoteSection,
  TableCell,
  TableSection,
  VerdictSection,
} from "../messages.ts";

/** What a job knows of the page. */
export interface Screen {
  /** The width that a chart has, in pixels. */
  room: number;
  onProgress: OnProgress;
}

export function verdictSection(
  text: string,
  ...notes: (string | false | undefined)[]
): VerdictSection {
  return { kind: "verdict", id: "verdict", text, notes: notes.filter(Boolean) as string[] };
}

export function noteSection(id: string, text: string): NoteSection {
  return { kind: "note", id, text };
}

function filesOf(saved: Table, hasCsv: boolean = true): { name: string; csv?: string } {
  return { name: saved.name.replaceAll("/", "-"), csv: hasCsv ? csvText(saved.rows) : undefined };
}

interface TableOptions {
  /** Headings in place of the columns' own. */
  headings?: Record<string, string>;
  /** What a download holds. Default: the table itself. */
  saved?: Table;
}

export function tableSection(
  id: string,
  table: Table,
  { headings = {}, saved = table }: TableOptions = {},
): TableSection {
  const { title, subtitle, rows } = shownPart(table);
  const all = layOut(rows, { ...styleOf(table), exact: [] });
  const columns = decidingEarly(all.filter(({ key }) => key !== "best"));
  return {
    kind: "table",
    id,
    title,
    subtitle,
    ...filesOf(saved),
    headings: columns.map(({ key, label, numeric, decides }) => (
      { text: headings[key] ?? label, numeric, decides }
    )),
    rows: rows.map((row) => (
      { best: row.best === true, cells: columns.map((column) => cellOf(row, column)) }
    )),
  };
}

function cellOf(row: Row, { key, holds, textOf }: Column): TableCell {
  const cell = row[key];
  const text = textOf(row);
  if (cell instanceof Fraction && cell.denominator > 1n) return { text, exact: exactText(cell) };
  const isGroup = holds === "faces" && Array.isArray(cell) && cell.length > 0;
  return isGroup ? { text, items: text.split(" ") } : { text };
}

/** A phone shows few columns, so the one that decides comes right after those that name a row. */
function decidingEarly(columns: Column[]): Column[] {
  const deciding = columns.findIndex(({ decides }) => decides);
  const place = columns.findIndex(({ holds }, i) => i > 0 && holds !== "text");
  if (place < 0 || deciding < place) return columns;
  return columns.toSpliced(deciding, 1).toSpliced(place, 0, columns[deciding]!);
}

interface ChartOptions {
  hasCsv?: boolean;
  /** For a deal map, the hands along either side. */
  hands?: string[];
}

export function chartSection(
  id: string,
  chart: Chart,
  room: number,
  { hasCsv, hands }: ChartOptions = {},
): ChartSection {
  const fitted = fitChart(chart, plotRoom(room));
  const drawing = drawPicture(fitted, document, room);
  const map = hands && { grids: placedGrids(fitted, drawing), hands };
  const { title } = chart;
  return { kind: "chart", id, title, svg: drawing.svg, map, ...filesOf(chart, hasCsv) };
}
