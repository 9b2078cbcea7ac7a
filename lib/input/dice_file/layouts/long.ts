/** Long form: a row for each face, with its die's name and perhaps a count or a chance. */
import { groupBy } from "../../../common/lists.ts";
import { ERRORS, TERMS } from "../../errors.ts";
import type { GridCell } from "../cells.ts";
import { faultAt, holdsChance, isFilled, isWholeDie, numberIn, numbersThem } from "../cells.ts";
import { isCounter, isText, isUsed, type Sheet, type SheetColumn } from "../sheet.ts";
import { hasNumber, isLabel } from "../words.ts";
import { type Doubt, doubtAt, type Reading } from "./layout.ts";

/** The columns that could play each part. */
interface Parts {
  die?: SheetColumn;
  values: SheetColumn[];
  shares: SheetColumn[];
}

/** One die's faces beside how often each comes up, whatever the first column is called. */
function isTally({ columns }: Sheet): boolean {
  const [faces, shares, more] = columns.filter(isUsed);
  return !more && shares?.meaning === "weight" && !hasNumber(shares.heading.text) &&
    !/^(name|die|weight)$/.test(faces!.meaning) &&
    faces!.cells.every(({ kind }) => kind === "number");
}

function partsOf({ columns }: Sheet): Parts {
  const filled = columns.filter((column) => isUsed(column) && column.meaning !== "note");
  const labels = filled.filter((column) => isLabel(column.meaning) || isText(column));
  const die = labels.find(({ meaning }) => meaning === "name" || meaning === "die") ??
    labels.find((column) => !isCounter(column));
  const numeric = filled.filter((column) => !labels.includes(column) && !isCounter(column));
  const shares = numeric.filter(({ meaning, cells }) =>
    meaning === "weight" || cells.some(holdsChance)
  );
  return { die, values: numeric.filter((column) => !shares.includes(column)), shares };
}

/** The rows of each die. A blank name continues the die above, as under merged cells. */
function groupsOf(die: SheetColumn | undefined, { body }: Sheet): number[][] {
  let name = "";
  return [
    ...groupBy(body.keys(), (i) => name = die?.cells[i]?.text.normalize("NFC") || name).values(),
  ];
}

export function suitsLong(sheet: Sheet): boolean {
  if (isTally(sheet)) return true;
  const { die, values, shares } = partsOf(sheet);
  if (values.length === 0 || values.length > 2 || shares.length > 1) return false;
  if (values.some(({ heading, cells }) => hasNumber(heading.text) || cells.some(isWholeDie))) {
    return false;
  }
  const headed = values.every(({ meaning }) => meaning === "face");
  const repeats = die !== undefined && groupsOf(die, sheet).length < sheet.body.length;
  if (shares.length === 1) return headed || (repeats && values.length === 1);
  return repeats && (headed || values.length === 1);
}

export function readLong(sheet: Sheet, chosen?: SheetColumn[]): Reading {
  const [die, face, share, ...more] = chosen ?? foundParts(sheet);
  if (!face || more.length > 0) throw ERRORS.longColumns();
  const groups = groupsOf(die, sheet);
  if (die && !isFilled(die.cells[0]!)) throw faultAt(die.cells[0]!, ERRORS.namelessFace());
  const sources = groups.map((rows) => {
    const cellsOf = ({ cells }: SheetColumn): GridCell[] => rows.map((row) => cells[row]!);
    const label = die?.cells[rows[0]!];
    return {
      label,
      cells: cellsOf(face),
      shares: share && cellsOf(share),
      measure: share?.heading.text,
    };
  });
  const notes = [
    ...die ? [TERMS.nameColumn(die)] : [],
    TERMS.faceColumn(face),
    ...share ? [TERMS.shareColumn(share)] : [],
  ];
  const used = [die, face, share].filter((column) => column !== undefined);
  const doubt = (): Doubt => doubtNames(sources.flatMap(({ label }) => label ?? []));
  return { sources, chosen: used, used, notes, doubt };
}

/** A name that is typed on every row is easily typed in two ways. */
function doubtNames(names: readonly GridCell[]): Doubt {
  const columnKey = ({ text }: GridCell): string =>
    text.normalize("NFKC").toLowerCase().replace(/[\s.]/g, "");
  const [first, cell] = [...groupBy(names, columnKey).values()].find(({ length }) => length > 1) ??
    [];
  return doubtAt(cell, ERRORS.similarNames, { other: first?.text });
}

/** The die, the face and the share. Of two columns of numbers, one may just count the faces. */
function foundParts(sheet: Sheet): (SheetColumn | undefined)[] {
  if (isTally(sheet)) return [undefined, ...sheet.columns.filter(isUsed)];
  const { die, values, shares } = partsOf(sheet);
  const groups = groupsOf(die, sheet);
  const countsFaces = ({ cells }: SheetColumn): boolean =>
    groups.every((rows) => numbersThem(rows.map((row) => cells[row])));
  const [first, second, ...more] = values;
  const share = shares[0];
  if (first && more.length === 0 && shares.length <= 1) {
    if (!second) return [die, first, share];
    const same = first.cells.every((cell, i) => numberIn(cell) === numberIn(second.cells[i]));
    const counters = [first, second].filter(countsFaces);
    const headed = first.meaning === "face" && second.meaning === "face";
    const face = counters[0] === first ? second : first;
    if (same || (headed && counters.length > 0)) return [die, face, share];
    if (!sheet.header && !share && counters.length === 0) return [die, first, second];
  }
  throw faultAt((first ?? share ?? sheet.columns[0]!).heading, ERRORS.longColumns());
}
