/** Dice files: bytes to a grid, and a grid to dice by the layout that accounts for its cells. */
import { checkChoice, checkOptions } from "../../common/checks.ts";
import { InputError, refusal } from "../../common/input_error.ts";
import type { NamedDie } from "../../dice/listing.ts";
import { asOneJob } from "../../dice/work.ts";
import { decode } from "../decode.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { checkInputSize, tidyText } from "../input_text.ts";
import { looksLikeJson, readJson } from "./json.ts";
import type { FoundDice, LayoutChoices, LayoutName } from "./layouts/mod.ts";
import { LAYOUTS, readGrid } from "./layouts/mod.ts";
import { readText } from "./text.ts";
import { isWorkbook, readWorkbook } from "./workbook.ts";

/** The dice in a file. */
export interface DiceFile {
  /** In the order of the file. A die with no name is called `#1`, `#2` and so on. */
  dice: NamedDie[];
  /** How the file was read, in one sentence for the user to check. */
  summary: string;
}

/** What settles a file that could be read in several ways. */
export interface DiceFileOptions {
  /** A die to a row, a die to a column, a face to a row, or faces beside their counts. */
  layout?: LayoutName;
  /** Headings or numbers: of the faces, of the dice, or in long form of die, face and count. */
  columns?: string | readonly (string | number)[];
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string | number;
  /** That of the bytes, such as `cp949` or `shift_jis`. It is detected if not given. */
  encoding?: string;
}

/**
 * Reads dice from CSV, TSV, space-separated text, a Markdown table or JSON. Given a `sheet`, it
 * reads an Excel workbook, and returns a promise.
 *
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 *
 * const { dice } = parseDice("name,1,2,3\nRed,2,4,9\nPlain,d3");
 * deepEqual(dice[0], { name: "Red", faces: [2, 4, 9] });
 * deepEqual(dice[1], { name: "Plain", faces: [1, 2, 3], reading: "roll one d3" });
 * ```
 *
 * @throws {InputError} At a wrong cell, or to ask which of several readings is meant.
 */
export function parseDice(
  input: Uint8Array,
  options: DiceFileOptions & { sheet: string | number },
): Promise<DiceFile>;
export function parseDice(
  input: Uint8Array | string,
  options?: Omit<DiceFileOptions, "sheet">,
): DiceFile;
export function parseDice(
  input: Uint8Array | string,
  options: DiceFileOptions = {},
): DiceFile | Promise<DiceFile> {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw refusal("dice are read from text or bytes", input);
  }
  const choices = readChoices(options);
  if (options.sheet !== undefined) return parseAnyDice(input, options);
  if (isWorkbook(input)) {
    throw new InputError("for a workbook, use loadDice or await parseDice(bytes, { sheet: 1 })");
  }
  checkInputSize(input.length);
  const { text, encoding } = typeof input === "string"
    ? { text: tidyText(input), encoding: undefined }
    : decode(input, options.encoding);
  const found = asOneJob(() =>
    looksLikeJson(text) ? readJson(text, choices) : readGrid(readText(text), choices)
  );
  return diceFile(found, encoding ? [encoding] : []);
}

/** The same for input that may be a workbook. */
export async function parseAnyDice(
  input: Uint8Array | string,
  options: DiceFileOptions,
): Promise<DiceFile> {
  const choices = readChoices(options);
  if (isWorkbook(input)) {
    const grid = await readWorkbook(input as Uint8Array, options.sheet);
    return diceFile(asOneJob(() => readGrid(grid, choices)));
  }
  if (options.sheet === undefined) return parseDice(input, options);
  throw ERRORS.notAWorkbook();
}

function readChoices(options: DiceFileOptions): LayoutChoices {
  checkOptions(options, ["layout", "columns", "sheet", "encoding"]);
  const { layout, columns, encoding = "" } = options;
  if (typeof encoding !== "string") throw ERRORS.noSuchEncoding({ found: encoding });
  if (layout !== undefined) checkChoice(TERMS.layout(), layout, Object.keys(LAYOUTS));
  if (columns === undefined) return { layout };
  const keys = typeof columns === "string" ? columns.split(",").filter(Boolean) : columns;
  if (Array.isArray(keys) && keys.length > 0) return { layout, columns: keys.map(String) };
  throw refusal("columns is a list of headings or numbers", columns);
}

function diceFile({ dice, notes }: FoundDice, encoding: string[] = []): DiceFile {
  const sides = dice.map(({ faces }) => faces.length);
  const fewest = Math.min(...sides);
  const most = Math.max(...sides);
  const say = fewest === most ? TERMS.summary : TERMS.unevenSummary;
  const values = { count: dice.length, fewest, most, notes: [...encoding, ...notes].join("; ") };
  return { dice, summary: String(say(values)) };
}
