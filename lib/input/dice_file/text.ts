/** Cuts text into cells, whichever way it is separated. */
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../common/input_error.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { holdsValue } from "./cells.ts";
import type { Grid, GridRecord, TextFormat } from "./grid.ts";
import { checkCellCount, FILE_LIMITS, gridOf } from "./grid.ts";
import { joinNames, splitAtSpaces } from "./spaces.ts";

/** In order of preference. In a list, a line is a name and then its faces: `Red: 1, 2, 3`. */
const SEPARATORS = { tabs: "\t", semicolons: ";", markdown: "|", list: ":", commas: "," } as const;

type Line = { number: number; text: string };

/** The format is judged from the start of a file. */
const SAMPLE_LINES = 300;
const CONTENT = /[^\s,;|"]|(?<!")"(?!")/;
/** The start of `Red: 4;4;9`, which is a line of a list and no cell. */
const NAME_AND_FACE = /^[^:]*\p{L}: +-?\d+$/u;
/** Headings such as `face 1,face 2`, whose numbers are no faces between spaces. */
const HEADINGS = /\d\s*[,;\t|]\s*\p{L}/u;
/** Notation with separators of its own: `d{1,2:3}`, `{d6,d8}kh1` and `max(d6,(d8+1))`. */
const MARKED_NOTATION =
  /d ?\{[^{}]*\}|\{[^{}]*\}(?=k)|\b(?:max|min) ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/gi;
/** The `=` of a test, as in `Red: 6d10>=7` or `6d10=7`, which ends no name. */
const TEST_SIGN = /=(?<=[<>]=)|=(?<=(?:\dd[\df%][\w!]{0,20}|[\d}]\))=)(?=-?\d+(?:f\S+)?$)/gi;
/** After a name, any notation may end in one, as in `Red: d20 + 5 = 15`. */
const TEST_AFTER_NAME =
  /=(?= ?-?\d+(?:f\S+)?$)(?<=[:=][^:=]{0,80}(?<!\p{L})d[\d%f{][^:=]{0,80}=)/iu;
/** Code fences, and Excel's hint at the separator. */
const MARKUP = /^(```.*|"?sep=.[",;\t]*)$/i;

export function readText(text: string): Grid {
  const lines = filledLines(text);
  const format = detectFormat(lines.slice(0, SAMPLE_LINES).map(({ text }) => text));
  const separator = format === "spaces" || format === "list"
    ? /[^\s,]+/g
    : new RegExp(`[${SEPARATORS[format]}]`, "g");
  checkCellCount(lines.reduce((sum, { text }) => sum + (text.match(separator)?.length ?? 0), 0));
  return gridOf(recordsOf(lines, format), format);
}

function filledLines(text: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  for (const [, line = "", breaks = ""] of text.matchAll(/([^\n]*)(\n*)/g)) {
    const row = number;
    number += breaks.length;
    if (!CONTENT.test(line) || MARKUP.test(line)) continue;
    const isOver = lines.length === FILE_LIMITS.rows || line.length > FILE_LIMITS.characters;
    if (isOver) throw InputError.within(TERMS.line({ line: row }), ERRORS.fileSize(FILE_LIMITS));
    lines.push({ number: row, text: sealNotation(line) });
  }
  return lines;
}

/** Keeps each in one cell. Its marks become full-width ones, which are read the same. */
function sealNotation(line: string): string {
  return line.replace(
    MARKED_NOTATION,
    (part) => part.replace(/[,;:] ?/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
  );
}

/** The separator that sets values apart on the most lines, a header included. Spaces count half. */
function detectFormat(lines: readonly string[]): TextFormat {
  const unquoted = lines.map((line) =>
    line.replace(/"[^"]*"/g, (cell) => /\d|df/i.test(cell) ? "0" : "x")
  );
  const hasValues = (cells: string[]): boolean => cells.length > 1 && cells.some(holdsValue);
  let best: TextFormat = "spaces";
  const spaced = unquoted.filter((line) => !HEADINGS.test(line)).map(splitAtSpaces);
  let most = spaced.filter(hasValues).length / 2 - 0.25;
  for (const [format, separator] of Object.entries(SEPARATORS)) {
    const rows = format === "list"
      ? unquoted.map(splitListLine).filter(([name]) => !holdsCells(name!))
      : unquoted.map((line) => line.split(separator)).filter(([first]) =>
        !NAME_AND_FACE.test(first!)
      );
    const first = rows.findIndex(hasValues);
    const hasHeader = first > 0 && rows[first - 1]!.length === rows[first]!.length;
    const count = rows.filter(hasValues).length + Number(hasHeader);
    if (count > Math.max(0, most)) [best, most] = [format as TextFormat, count];
  }
  return most < 0 ? "commas" : best;
}

/** What stands before the colon in `Red,4,4,9,pays 3:2` is cells of a table, and no name. */
function holdsCells(name: string): boolean {
  return name.split(/[,;\t|]/).slice(1).some(holdsValue) || /\s\d+ +\d+\s/.test(name);
}

function recordsOf(lines: readonly Line[], format: TextFormat): GridRecord[] {
  const numbered = (rows: string[][]): GridRecord[] =>
    rows.map((row, i) => [lines[i]!.number, row]);
  const texts = lines.map(({ text }) => text);
  if (format === "spaces") return numbered(joinNames(texts.map(splitAtSpaces)));
  if (format === "markdown") return numbered(texts.map(splitMarkdown));
  if (format === "list") return numbered(texts.map(splitListLine));
  return splitCsv(lines, SEPARATORS[format]);
}

function splitCsv(lines: readonly Line[], delimiter: string): GridRecord[] {
  const text = lines.map(({ text }) => text).join("\n");
  if (!text.includes('"')) return lines.map(({ number, text }) => [number, text.split(delimiter)]);
  const records: GridRecord[] = [];
  let linesRead = 0;
  const on_record = (cells: string[], { lines: lastLine }: { lines: number }): null => {
    records.push([lines[linesRead]!.number, cells]);
    linesRead = lastLine;
    return null;
  };
  try {
    parse(text, { delimiter, relax_column_count: true, relax_quotes: true, trim: true, on_record });
    return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cell = { row: lines[linesRead]!.number, column: Number(error.index) + 1 };
    throw InputError.within(TERMS.cell(cell), ERRORS.openQuote());
  }
}

function splitMarkdown(line: string): string[] {
  // Prose around the table and the rule under its header hold no dice.
  if (line.includes("|") ? /^[\s|:-]*$/.test(line) : !holdsValue(line)) return [];
  return line.trim().replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/).map((cell) =>
    cell.trim().replace(/^(\*\*|__)(.+)\1$/, "$2").replace(/\\([|[\]#*_])/g, "$1")
  );
}

function splitListLine(line: string): string[] {
  const text = line.trim().replace(/,$/, "");
  const lastSign = text.replace(TEST_AFTER_NAME, " ").replace(TEST_SIGN, " ").lastIndexOf("=");
  const afterColon = Math.max(text.lastIndexOf(":"), lastSign) + 1;
  const start = text.endsWith("]") ? text.lastIndexOf("[") : afterColon;
  if (start < 0 || (start === 0 && !text.startsWith("["))) return [text];
  const name = text.slice(0, start).trim().replace(/[,:=]$/, "").trim();
  return [name.replace(/^"(.*)"$/, "$1"), text.slice(start)];
}
