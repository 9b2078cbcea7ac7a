/** What a column's heading says about it. */

/** `name` and `id` columns label a die; a `note` is ignored; `faces` may head a list or a count. */
export type Heading = "name" | "id" | "face" | "faces" | "note" | "blank" | "unknown";

const NAME_WORD = /^(names?|label|title|이름|명칭|주사위명|주사위이름)$/;
const ID_WORD = /^(#|die|dice|id|no|nr|num|number|index|idx|row|key|주사위|번호|순번|주사위번호)$/;
const KIND_WORD = /^(colou?r|type|kind|색|색상|종류|구분)$/;
const FACES_WORD = /^(faces|sides|values|pips|numbers)$/;
const FACE_WORD = /^(face|side|value|pip|면|눈|눈금|값)$/;
const NOTE_WORD =
  /^(notes?|comments?|description|mean|average|avg|median|sum|total|min|max|variance|std|sd|비고|메모|평균|합계)$/;

function wordsOf(cell: string): string[] {
  return cell.normalize("NFKC").replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()
    .match(/\p{L}+|\d+|#/gu) ?? [];
}

export function headingOf(cell: string): Heading {
  const words = wordsOf(cell);
  const has = (word: RegExp): boolean => words.some((w) => word.test(w));
  // pandas writes its index under no heading, and reads that back as "Unnamed: 0".
  if (cell === "" || words[0] === "unnamed") return "blank";
  if (words.length === 0) return "unknown";
  if (words.every((word) => NAME_WORD.test(word) || ID_WORD.test(word))) {
    return has(NAME_WORD) ? "name" : "id";
  }
  if (has(NOTE_WORD)) return "note";
  if (has(/^\d+$/)) return "face";
  if (has(FACES_WORD)) return "faces";
  return has(FACE_WORD) ? "face" : "unknown";
}

/** Whether a cell can stand in the corner above the names: `name`, `#` or `die / face`. */
export function isCorner(cell: string): boolean {
  const words = wordsOf(cell);
  const known = [NAME_WORD, ID_WORD, KIND_WORD, FACES_WORD, FACE_WORD];
  return headingOf(cell) === "blank" ||
    (words.length > 0 && words.every((word) => known.some((pattern) => pattern.test(word))));
}

/** Whether a heading such as `Die 1` names a die, as in a table with a die to a column. */
export function namesADie(cell: string): boolean {
  return /^(die|dice|주사위) \w$/.test(wordsOf(cell).join(" "));
}

export function isTotalLabel(cell: string): boolean {
  return /^(grand )?(totals?|sum|합계|총계)$/.test(wordsOf(cell).join(" "));
}
