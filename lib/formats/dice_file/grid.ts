/** Cuts text into rows and cells, whichever way it is separated. */
import { CsvError, parse } from "csv-parse/sync";
import { InputError, withCommas } from "../../input.ts";
import { MAX_DICE, MAX_FACES } from "../../team_dice/pool.ts";
import { holdsFaces, numberIn } from "./cells.ts";
import { headingOf } from "./headings.ts";

/** A row that is not blank. Its cells are trimmed, and the last is not empty. */
export interface Row {
  /** Counted from 1, as a spreadsheet would. */
  number: number;
  cells: string[];
}

export interface Grid {
  format: Format;
  rows: Row[];
}

/** In order of preference. In a list, a line is a name and then its faces: `Red: 1, 2, 3`. */
const SEPARATORS = {
  "tab-separated": "\t",
  "semicolon-separated": ";",
  "Markdown": "|",
  "list": ":",
  "comma-separated": ",",
} as const;

export type Format = keyof typeof SEPARATORS | "space-separated";

/** Room for titles and extra columns; anything larger is refused before it is parsed. */
const MAX_LINES = 5 * MAX_DICE;
const MAX_LINE_LENGTH = 100 * MAX_FACES;
const MISSING = /^(nan|na|n\/a|#n\/a|null|none|<na>|-)?$/i;

export function readGrid(text: string): Grid {
  const lines = text.split("\n");
  const filled = lines.filter((line) => /[^\s,;]/.test(line));
  if (filled.length > MAX_LINES) {
    throw new InputError(
      `a pool holds at most ${MAX_DICE} dice, found ${withCommas(filled.length)} rows`,
    );
  }
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) {
    throw new InputError(
      `row ${long + 1} is too long: a die has at most ${withCommas(MAX_FACES)} faces`,
    );
  }
  const format = detectFormat(filled);
  const records = format === "space-separated"
    ? joinNames(lines.map(splitAtSpaces))
    : format === "Markdown"
    ? lines.map(splitMarkdown)
    : format === "list"
    ? lines.map(splitListLine)
    : splitCsv(text, SEPARATORS[format]);
  const rows = records.flatMap((record, i) => {
    const cells = record.map((cell) => cell.trim().replace(/(?<=\d)[,;]$/, ""));
    while (cells.length > 0 && MISSING.test(cells.at(-1)!)) cells.pop();
    return cells.length > 0 ? [{ number: i + 1, cells }] : [];
  });
  return { format, rows };
}

/** The separator that sets faces apart on the most lines. Spaces occur anywhere, so count half. */
function detectFormat(lines: readonly string[]): Format {
  const unquoted = lines.map((line) =>
    line.replace(/"[^"]*"/g, (cell) => /\d/.test(cell) ? "0" : "x")
  );
  const score = (split: (line: string) => string[]): number =>
    unquoted.map(split).filter((cells) =>
      cells.length > 1 && cells.some((cell) => holdsFaces(cell.trim()))
    ).length;
  let best: Format = "space-separated";
  let most = score(splitAtSpaces) / 2 - 0.25;
  for (const [format, separator] of Object.entries(SEPARATORS)) {
    const lines = score(format === "list" ? splitListLine : (line) => line.split(separator));
    if (lines > Math.max(0, most)) [best, most] = [format as Format, lines];
  }
  return most < 0 ? "comma-separated" : best;
}

function splitCsv(text: string, delimiter: string): string[][] {
  try {
    return parse(text, { delimiter, relax_column_count: true, relax_quotes: true, trim: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `row ${Number(error.records) + 1}, column ${Number(error.index) + 1}: ` +
        "a quoted cell must end with a quote mark, right before the next separator",
    );
  }
}

function splitMarkdown(line: string): string[] {
  // Prose around the table and the rule under its header hold no dice.
  if (line.includes("|") ? /^[\s|:-]*$/.test(line) : !holdsFaces(line.trim())) return [];
  return line.trim().replace(/^\|/, "").split(/(?<!\\)\|/).map((cell) =>
    cell.trim().replace(/^(\*\*|__)(.+)\1$/, "$2").replace(/\\([|[\]#*_])/g, "$1")
  );
}

function splitListLine(line: string): string[] {
  const text = line.trim().replace(/,$/, "");
  const start = text.endsWith("]") ? text.lastIndexOf("[") : text.search(/[:=][^:=]*$/) + 1;
  if (start < 0 || (start === 0 && !text.startsWith("["))) return [text];
  const name = text.slice(0, start).trim().replace(/[,:=]$/, "").trim();
  return [name.replace(/^"(.*)"$/, "$1"), text.slice(start)];
}

function splitAtSpaces(line: string): string[] {
  return (line.match(/"[^"]*"|\[[^[\]]*\]|\S+/g) ?? []).map((word) =>
    word.replace(/^"(.*)"$/, "$1")
  );
}

/**
 * Makes one cell of a name such as `Big red` or `Die 1`. A mistyped first face looks just like a
 * second word, so this is done only when it leaves every die with as many faces as the others.
 */
function joinNames(records: string[][]): string[][] {
  const dice = records.filter((words) => words.length > 1 && holdsFaces(words.at(-1)!));
  const numbered = dice.filter(([word]) => headingOf(word!) === "id" && word !== "#");
  const countsDice = numbered.length > 1 &&
    numbered.every((words, i) => numberIn(words[1]!) === i + 1);
  const nameLength = (words: string[]): number =>
    countsDice && numbered.includes(words)
      ? 2
      : words.findIndex((word, i) => holdsFaces(word) && (i > 0 || numberIn(word) !== undefined));
  if (new Set(dice.map((words) => words.length - nameLength(words))).size > 1) return records;
  return records.map((words) => {
    const length = dice.includes(words) ? nameLength(words) : 0;
    return length > 1 ? [words.slice(0, length).join(" "), ...words.slice(length)] : words;
  });
}
