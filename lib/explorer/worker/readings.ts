/** The ways to read a paste that the reader would not guess at. */
import { SCREEN } from "../words.ts";
import { attempt, InputError } from "../../common/input_error.ts";
import { Phrase } from "../../common/phrases.ts";
import { capitalised } from "../../common/text.ts";
import { facesText } from "../../dice/listing.ts";
import type { LayoutName } from "../../input/dice_file/layouts/mod.ts";
import { type DiceFile, parseDice } from "../../input/dice_file/mod.ts";
import { TERMS as INPUT_TERMS } from "../../input/errors.ts";
import type { Choice } from "../messages.ts";
import type { QuestionOf } from "../question.ts";
import { LAYOUT_FLAG } from "./errors.ts";

const FACES_SHOWN = 6;

export function readPaste({ dice, layout, columns }: QuestionOf<"teams">): DiceFile {
  return parseDice(dice, {
    layout: layout as LayoutName || undefined,
    columns: columns || undefined,
  });
}

/** A button for each layout, header or set of columns that `error` suggests, if it does give dice. */
export function readingsOf(question: QuestionOf<"teams">, error: InputError): Choice[] {
  return readable(question, [...suggestionsIn(error), ...headersFor(question, error)]);
}

/** `Red 444449` is a die of one face, but whoever typed it most likely meant six. */
export function digitReadings(question: QuestionOf<"teams">, { dice }: DiceFile): Choice[] {
  if (!dice.every(({ faces }) => faces.length === 1 && faces[0]! >= 100)) return [];
  const typed = dice.map(({ faces }) => `${faces[0]}`);
  const spaced = (digits: string): string =>
    typed.includes(digits) ? [...digits].join(" ") : digits;
  const changes = { dice: question.dice.replace(/\d+/g, spaced) };
  return readable(question, [{ label: SCREEN.digitsAsFaces(), changes }]);
}

/** Bare numbers are read as a die to a line, though they may be columns that have no headings. */
export function columnReadings(question: QuestionOf<"teams">): Choice[] {
  if (question.layout !== "" || /[^\d\s,;.+-]/.test(question.dice)) return [];
  return readable(question, [{ label: SCREEN.orColumns(), changes: { layout: "columns" } }]);
}

/** The header rows that `error` asks for. */
function headersFor({ dice }: QuestionOf<"teams">, { code }: InputError): Choice[] {
  if (code !== "nameOrFace" && code !== "indexOrFaces") return [];
  const separator = /[\t;,]/.exec(dice)?.[0] ?? " ";
  const under = (heading: string): Choice["changes"] => ({
    dice: `${heading}${separator}faces\n${dice}`,
  });
  return [
    { label: SCREEN.firstColumnNames(), changes: under("name") },
    { label: SCREEN.firstColumnFaces(), changes: under("face1") },
  ];
}

function readable(question: QuestionOf<"teams">, choices: readonly Choice[]): Choice[] {
  return choices.flatMap(({ label, changes }) => {
    const file = attempt(() => readPaste({ ...question, ...changes }));
    if (file instanceof InputError) return [];
    const faces = facesText(file.dice[0]!, FACES_SHOWN);
    return { label, detail: SCREEN.readAs({ count: file.dice.length, faces }), changes };
  });
}

/** A message names its flags in the same way in every language. */
function suggestionsIn({ message, values = {} }: InputError): Choice[] {
  const layouts = new Set([...message.matchAll(LAYOUT_FLAG)].map(([, name]) => name as LayoutName));
  const columnSets = [values.counted, values.columns, values.flags].flatMap(columnSetsIn);
  return [
    ...[...layouts].map((layout) => (
      { label: capitalised(`${INPUT_TERMS[layout]()}`), changes: { layout } }
    )),
    ...columnSets.map((columns) => (
      { label: capitalised(SCREEN.columnsChoice({ columns })), changes: { columns } }
    )),
  ];
}

/** `value` is a list of columns, a flag that names one, or a phrase that offers several. */
function columnSetsIn(value: unknown): string[] {
  if (value instanceof Phrase) return Object.values(value.values).flatMap(columnSetsIn);
  return value ? [`${value}`.replace(/^--columns /, "")] : [];
}
