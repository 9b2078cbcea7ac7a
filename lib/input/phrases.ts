/** All that the readers of input say, in English. `common/phrases.ts` explains the templates. */
import { type ErrorBook, errorBook, type Words } from "../common/input_error.ts";
import { type Phrasebook, termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const INPUT_ERROR_TEMPLATES = {
  // Bytes and options
  empty: "the input is empty; expected {expected}",
  tooLarge: "the input is larger than the limit of {megabytes} MB",
  notText: "this is not text in a known encoding, or is an old .xls workbook; save it as .xlsx or as CSV in UTF-8, or name its encoding, as in --encoding utf-16le",
  damagedText: "this is not valid {encoding}, or is cut short; save it as UTF-8, or name its encoding with --encoding",
  noSuchEncoding: "there is no encoding {found?}; use a name such as utf-8, utf-16le, cp949, windows-1252 or shift_jis",
  notTextOrBytes: "dice are read from text or bytes, found {found?}",
  columnsNotAList: "columns is a list of headings or numbers, found {found?}",
  sharedHeading: "several columns are headed {found?}; give their numbers",
  noSuchColumn: "there is no column {found?}; the columns are {columns}",
  columnTwice: "--columns names one column twice",

  // The judges
  missingHand: "{hand} is missing: the count is {cases}, but the input ends after line {line}",
  extraLine: "found {found?} after the last case; the count is {cases}",
  monthCount: "a hand is 2 numbers from 1 to 10, found {count}",

  // Workbooks
  needsSheet: "for a workbook, use loadDice or await parseDice(bytes, { sheet: 1 })",
  notAWorkbook: "this is not an Excel workbook, so it has no sheet to choose",
  damagedWorkbook: "this is an archive but no Excel workbook, or it is damaged; save it as CSV",
  workbookSize: "the workbook unpacks to over the limit of {megabytes} MB",
  noSuchSheet: "there is no sheet {found?}; the sheets are {sheets}",
  errorCell: "{address} holds the error {found}; correct it or delete it",
  unsavedFormula: "{address} holds a formula with no stored value; open the workbook in a spreadsheet and save it, or type the value",
  whichSheet: "the dice could be on several sheets; choose with --sheet from {sheets}",

  // JSON
  invalidJson: "not valid JSON ({cause}), found {found?}",
  unfinishedJson: "not valid JSON ({cause}), found the end",
  deepJson: "the JSON is nested too deeply; expected a list of dice",
  notAPool: "expected a list of dice, found {found?}",
  notADie: 'a die is a list of faces or notation like "2d6", found {found?}',
  whichPool: 'the dice could be at {paths}; keep one list, or put it at the top under "dice"',
  namedFace: 'faces here are numbers, and {found?} is not one; give the die a list of "faces", or use --layout if this is a table',
  faceObject: 'a face here is a number, or an object with one number under "value" and perhaps a "weight" or a "chance"',
  jsonColumns: "this JSON lists dice, and has no columns to choose",
  strayKey: '{found?} could change the die; make it a list of "weights" or "chances", write it into the faces, or delete it',

  // Rows and cells
  cellCount: "a dice file holds at most {limit#} cells",
  rowCount: "a dice file holds at most {limit#} rows",
  longRow: "row {row} is too long: a row has at most {limit#} characters",
  openQuote: "a quoted cell must end with a quote mark, right before the next separator",
  noDice: "found no dice: the last row starts with {found?}; write faces as whole numbers, or notation such as 2d6",
  missingFace: "a face is missing; fill the cell, with 0 for a blank face, or close the gap",
  missingShare: "a weight or a chance is missing",
  noShares: "this die has no weights or chances",
  loadedTwice: "this die is loaded by its notation and by weights",
  emptyRow: "{found?} has no faces; give whole numbers, or notation such as 2d6",
  nameAmongNumbers: 'found {found?} where other rows have a number; correct it, or add a header row: "name,faces" if column 1 names the dice, or "face1,faces" if not',
  numberAmongNames: 'found {found?} where other rows have a name; correct it, or add a header row: "name,faces" if column 1 names the dice, or "face1,faces" if not',
  noFaceColumn: "no column holds faces",
  emptyColumn: "{found?} has no faces",
  raggedRow: "this row is shorter or longer than the first; separate cells by commas",
  namelessFace: "this face has no die's name",
  longColumns: "long form takes two or three columns; use --layout long with --columns DIE,FACE or --columns DIE,FACE,COUNT",

  // Questions about what could be read in several ways
  whichLayout: "this table could have {readings}",
  whichColumns: "the faces could be in {count} different sets of columns; choose with {flags}",
  whichLongColumn: "in long form, nothing says which of {columns?} holds the faces; use --layout long with --columns DIE,FACE or --columns DIE,FACE,COUNT",
  decimalOrThousands: "{found?} could be {decimal} or {whole}; write the number without a separator",
  numberOrList: "{found?} could be one number or a list; drop the thousands separator or put a space after each comma",
  faceOrTotal: "{found?} could be a face or a total; delete it, or use --layout {layout}",
  headingOrFace: "{found?} could be a heading, or a face, which must be a whole number; correct it, or use --layout rows",
  titleOrHeader: "this row could be a title, or a header that makes this column a label; delete the title, or head the faces face1, face2 and so on",
  titleOrDice: "{found?} could be a title, or dice that are not in the usual notation; correct it, or use --layout rows to skip it",
  skippedDigits: "{found?} could be a face, change the die, or be a remark; write it among the faces as a whole number, or use --columns {columns} to leave it out",
  countOfFaces: "{found?} could say how often each face comes up, or be a label; use --columns {counted} for counts, or --columns {columns} to leave it out",
  countOfDice: "{found?} could be a number of dice, or a label; write it into the notation, as in 2d6, or use --columns {columns} to leave it out",
  keysOrPlaces: 'the keys 1, 2, 3 could be faces with their weights, or number the faces; put each object under "faces" for weights, or use --layout rows',
  indexOrFaces: 'this column counts up, so it could number the dice or hold faces; add a header row: "name,faces" if column 1 names the dice, or "face1,faces" if not',
  faceOrSides: "{found?} could be a face or a number of sides; write d{found}, or use --layout rows for a face",
  countOrName: "{found?} could be the number of dice in {joined?}, or a name; close the gap, or use --layout rows for a name",
  dieOrName: "{found?} could be a die, or the name of a die that is just {faces?}; write one die to a row, as in 3d20+13, or use --layout rows for a name",
  nameOrWeights: "{found?} could be a name, or faces with weights; write those as d{1:1,6:9}, or use --layout rows",
  nameOrFace: '{found?} could be a name, or a name and a face; add a header row: "name,faces" if column 1 names the dice, or "face1,faces" if not',
  settingOrDie: "{found?} could be a fact about the file, or a die; delete the row, or use --layout rows for a die",
  repeatedName: "{found?} could name two dice, or one with a row for each face; use --layout rows, or --layout long with --columns DIE,FACE or DIE,FACE,COUNT",
  faceOrWeight: "{found?} could be a face or a weight; use --layout rows for faces, or write weights as percentages such as 40%, or in long form",
  blankFaces: "the empty cells after {found?} could be blank faces; write 0 for those, or use --layout rows",
  facesOrLabels: "{found?} could hold the faces, with their weights beside them, or only label the rows; use --layout columns for weights, or --columns {columns}",
  dieOrNot: "{found?} could be a die or not; --layout columns reads it as one, and --columns {columns} leaves it out",
  similarNames: "{found?} could be {other?} or another die; spell them alike, or use --layout long for two dice",
} as const;

/** Each makes an error, to be thrown. */
export const INPUT_ERRORS: ErrorBook<typeof INPUT_ERROR_TEMPLATES> = errorBook(
  "input",
  INPUT_ERROR_TEMPLATES,
);

export const INPUT_TERM_TEMPLATES = {
  // Places and parts of errors
  cell: "row {row}, column {column}",
  line: "line {line}",
  character: "line {line}, column {column}",
  holding: "{place} ({what})",
  caseHand: "case {number}, {player}'s hand",
  card: "card {number}",
  caseCount: "the count of cases",
  layout: "the layout",
  dice: "dice",
  deals: "a count of cases, then two hands for each",
  months: "two numbers from 1 to 10",
  pool: "the dice as a JSON array of arrays",
  reading: "{description} ({count|die|dice}, the first {faces}; --layout {layout})",
  either: "{first} or {second}",

  // Each `GridFormat` and `LayoutName`
  tabs: "tab-separated",
  semicolons: "semicolon-separated",
  commas: "comma-separated",
  spaces: "space-separated",
  markdown: "Markdown",
  list: "list",
  excel: "Excel, sheet {sheetName?}",
  jsonTable: "a table in JSON",
  rows: "a die to a row",
  columns: "a die to a column",
  long: "long form, a face to a row",
  counts: "a die's counts to a column",

  // The summary and its notes
  summary: "Read {count|die|dice} with {most|face} each ({notes}).",
  unevenSummary: "Read {count|die|dice} with {fewest} to {most#} faces each ({notes}).",
  skippedKeys: "skipped: {keys}",
  titleRows: "skipped as a title: row {numbers}",
  headerRow: "header in row {numbers}",
  totalsRow: "skipped as totals: row {numbers}",
  skippedRows: "not faces: row {numbers}",
  skippedColumns: "not faces: column {numbers}",
  emptyColumns: "empty, so not faces: column {numbers}",
  nameColumn: "names in column {number}",
  faceColumn: "faces in column {number}",
  shareColumn: "weights or chances in column {number}",
  sharesFrom: "weights or chances from column {number}",
  facesThenShares: "faces in column {number}, then their weights or chances",
  couldBeCounts:
    "if column {number} holds the faces and the others count them, use --layout counts",
  facesInHeader: "faces in the header, with their weights or chances below",
  dieLikeHeader: "row {number} is taken as a die; delete it if it is a header",
  dashIsFace: "- is -1",
  dashIsEmpty: "- is an empty cell",
} as const;

/** What the readers call places and formats, and their notes on how a file was read. */
export const INPUT_TERMS: Phrasebook<typeof INPUT_TERM_TEMPLATES> = termBook(
  "inputTerm",
  INPUT_TERM_TEMPLATES,
);

/** One or more alternatives, as in `this or that`. */
export function eitherOf(choices: readonly Words[]): Words {
  return choices.reduce((first, second) => INPUT_TERMS.either({ first, second }));
}
