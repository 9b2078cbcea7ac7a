/** The part that each column plays when a die lies in a row. */
import { groupBy } from "../../../common/lists.ts";
import { eitherOf, ERRORS } from "../../errors.ts";
import { countsUp, faultAt, type GridCell, isFilled, isValue, isWholeDie } from "../cells.ts";
import { holdsWholeDice, isText, isUsed, listOf, type Sheet, type SheetColumn } from "../sheet.ts";
import { hasNumber, isCorner, isLabel, namesAFace, stemOf } from "../words.ts";
import { holdsNames } from "./direction.ts";
import { doubtAt } from "./layout.ts";

/** A column with no role is skipped, and the summary says so. */
export interface RowRoles {
  /** Columns that name or number the dice. */
  labels: SheetColumn[];
  faces: SheetColumn[];
  /** A weight or a chance for each face. */
  shares: SheetColumn[];
}

export function rowRoles(sheet: Sheet, chosen?: SheetColumn[]): RowRoles {
  const filled = sheet.columns.filter(isUsed);
  if (!chosen) return sheet.header ? headedRoles(sheet, filled) : bareRoles(sheet, filled);
  const labels = filled.filter((column) =>
    isText(column) || (!chosen.includes(column) && isLabel(column.meaning))
  );
  const values = chosen.filter((column) => !labels.includes(column));
  if (values.length === 0) throw doubtAt(chosen[0]!.cells.find(isFilled), ERRORS.noFaces);
  const shares = values.filter(({ meaning }) => meaning === "weight");
  return { labels, faces: values.filter((column) => !shares.includes(column)), shares };
}

function headedRoles(sheet: Sheet, filled: SheetColumn[]): RowRoles {
  const headed = sheet.columns.filter(({ meaning }) => meaning !== "blank");
  const isPlainFace = ({ meaning }: SheetColumn): boolean =>
    meaning === "face" || meaning === "numbered";
  // With no other faces, n1, n2 and so on are the faces and not their counts.
  const isFace = headed.some(isPlainFace)
    ? isPlainFace
    : ({ meaning, heading }: SheetColumn): boolean =>
      meaning === "weight" && hasNumber(heading.text);
  const faceCount = headed.filter(isFace).length;
  const facesAreHeaded = faceCount > 0 || headed.some(({ meaning }) => meaning === "faces");
  const overNumbers = headed.some(({ heading }) => heading.kind === "number");
  const isLabelColumn = (column: SheetColumn): boolean => {
    const { meaning, number, heading, cells } = column;
    if (isLabel(meaning) || number < (headed[0]?.number ?? 0)) return true;
    if (column === headed[0] && overNumbers && isCorner(heading.text)) return true;
    if (meaning !== "unknown") return false;
    if (isText(column)) return true;
    const leads = column === filled[0] && filled.length > 1;
    return leads && (holdsNames(column) || (facesAreHeaded && !cells.every(isValue)));
  };
  const labels = filled.filter(isLabelColumn);

  // A column of notation or lists is the dice themselves, unless it is all there is to name them.
  const wholeDice = filled.filter((column) =>
    holdsWholeDice(column) && column !== filled[0] && !["note", "weight"].includes(column.meaning)
  );
  const faces = wholeDice.length > 0 && faceCount < 2 ? wholeDice : filled.filter((column) => {
    if (labels.includes(column)) return false;
    // Beside face1, face2 and so on, a column of "sides" counts them.
    if (column.meaning === "faces") return faceCount < 2;
    return isFace(column) || column.meaning === "blank" ||
      (column.meaning === "unknown" && !facesAreHeaded);
  });
  refuseSeveralGroups(faces, faces === wholeDice);
  const shares = filled.filter((column) =>
    column.meaning === "weight" && !faces.includes(column) &&
    (hasNumber(column.heading.text) || (faces.length === 1 && column.cells.some(holdsSeveral)))
  );
  return { labels: labels.filter((column) => !faces.includes(column)), faces, shares };
}

function holdsSeveral({ text }: GridCell): boolean {
  return /[\d%][\s,;]+\.?\d/.test(text);
}

/** `step_1, step_2, gold_1, gold_2` are two sets of faces, and so are two columns of notation. */
function refuseSeveralGroups(faces: readonly SheetColumn[], eachAlone: boolean): void {
  const numbered = faces.filter(({ meaning, heading }) =>
    meaning === "numbered" && heading.kind !== "notation"
  );
  const groups = eachAlone
    ? faces.map((column) => [column])
    : [...groupBy(numbered, ({ heading }) => stemOf(heading.text)).values()];
  const several = eachAlone ||
    groups.some((group) => group.length > 1 || namesAFace(group[0]!.heading.text));
  if (groups.length < 2 || !several) return;
  const flags = eitherOf(groups.slice(0, 3).map((group) => `--columns ${listOf(group)}`));
  throw faultAt(groups[1]![0]!.heading, ERRORS.whichColumns({ count: groups.length, flags }));
}

function bareRoles(sheet: Sheet, filled: SheetColumn[]): RowRoles {
  const [first, second] = filled as [SheetColumn, SheetColumn?];
  const last = filled.at(-1)!;
  const withLabels = (...labels: SheetColumn[]): RowRoles => (
    { labels, faces: filled.filter((column) => !labels.includes(column)), shares: [] }
  );
  // A row that is only "d6" or a list says nothing about the columns.
  const telling = (column: SheetColumn): GridCell[] =>
    column.cells.filter((_, i) => {
      const { cells } = sheet.body[i]!;
      return cells.length > 1 || !isWholeDie(cells[0]!);
    });
  const lead = telling(first);
  if (lead.length === 0) return withLabels();
  if (second && telling(second).every(isWholeDie) && filled.slice(2).every(isText)) {
    return { labels: [first], faces: [second], shares: [] };
  }
  const namesFollow = sheet.format !== "spaces" && second && holdsWholeDice(first) &&
    filled.slice(1).every(({ cells }) => cells.every(isWord));
  if (namesFollow) return { labels: [second], faces: [first], shares: [] };
  const secondIsLabel = second && filled.length > 2 && telling(second).every(isWord);
  if (secondIsLabel && (countsUp(lead) || (isText(first) && sheet.format !== "spaces"))) {
    return withLabels(first, second);
  }
  if (areNames(lead.filter(isFilled), sheet)) return withLabels(first);
  return telling(last).every(isWord) ? withLabels(last) : withLabels();
}

/** Text that is no slip for a face, as `x`, `1/2` or `*` would be. */
function isWord({ kind, text }: GridCell): boolean {
  return kind === "text" && /\p{L}/u.test(text) && !/^(x|blank|miss|\d+\w?)$/i.test(text);
}

/** A first column must be all names or all faces. */
function areNames(lead: readonly GridCell[], { format }: Sheet): boolean {
  const isName = ({ kind }: GridCell): boolean => kind === "text" || kind === "notation";
  const names = lead.filter(isName);
  const faces = lead.filter((cell) => !isName(cell));
  if (names.length === 0) return false;
  // In "Red 4,4,9" and "Blue 2,7,7", each name runs into a face.
  const stems = new Set(names.map(({ text }) => text.replace(/ -?\d+$/, "")));
  const runOn = stems.size > 1 && format === "commas" &&
    names.every(({ text }) => / -?\d+$/.test(text));
  if (faces.length === 0 && !runOn) return true;
  const odd = (faces.length < names.length ? faces[0] : undefined) ?? names[0]!;
  throw faultAt(odd, ERRORS.nameOrFace({ found: odd.text }));
}
