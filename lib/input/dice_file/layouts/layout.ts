/** What a layout finds, and the steps that layouts share. */
import type { InputError, Words } from "../../../common/input_error.ts";
import { type Listing, listingOf, type NamedDie } from "../../../dice/listing.ts";
import { loaded } from "../../../dice/loading.ts";
import { INPUT_ERRORS } from "../../phrases.ts";
import {
  atCell,
  faultAt,
  type GridCell,
  isFilled,
  itemsOf,
  numberIn,
  plain,
  readFace,
  readWholeDie,
  shareText,
} from "../cells.ts";
import type { Sheet, SheetColumn } from "../sheet.ts";
import { measureIn } from "../words.ts";

/** A question about a cell that could mean something else, with the way to settle it. */
export type Doubt = InputError;

/** One way to read a sheet. */
export interface Reading {
  dice: NamedDie[];
  /** The columns that `--columns` would name for this reading. */
  chosen: SheetColumn[];
  /** All that went into the dice. The summary names the others. */
  used: SheetColumn[];
  /** For the summary. */
  notes: Words[];
  /** Asked unless the user named the layout or the columns. */
  doubt?: Doubt;
}

/** Asks about the text that was `found` in a cell, if there is such a cell. */
export function doubtAt<More extends object>(
  cell: GridCell | undefined,
  ask: (values: NoInfer<More> & { found: string }) => InputError,
  more?: More,
): Doubt | undefined {
  return cell && faultAt(cell, ask({ ...more!, found: cell.text }));
}

export function withoutEmptyEnd(cells: readonly GridCell[]): GridCell[] {
  return cells.slice(0, cells.findLastIndex(isFilled) + 1);
}

/** A die from a face in each cell, or from one cell that holds them all. */
export function readFaces(cells: readonly GridCell[], { decimalPoint }: Sheet): Listing {
  const first = cells[0]!;
  if (cells.length === 1) return atCell(first, () => readWholeDie(first.text, decimalPoint));
  const faces = cells.map((cell) => {
    if (isFilled(cell)) return atCell(cell, () => readFace(cell.text, decimalPoint));
    throw faultAt(cell, INPUT_ERRORS.missingFace());
  });
  return atCell(first, () => listingOf(faces));
}

/** A loaded die. `label` is the heading that says what the shares are, if there is one. */
export function readLoaded(
  faceCells: readonly GridCell[],
  shareCells: readonly GridCell[],
  label: string,
  sheet: Sheet,
): Listing {
  const { faces, weights } = readFaces(faceCells, sheet);
  if (weights) throw faultAt(faceCells[0]!, INPUT_ERRORS.loadedTwice());
  const texts = shareCells.length === 1 && faces.length > 1
    ? itemsOf(plain(shareCells[0]!.text))
    : shareCells.map((cell) => {
      if (!isFilled(cell)) throw faultAt(cell, INPUT_ERRORS.missingShare());
      return atCell(cell, () => shareText(cell.text, sheet.decimalPoint));
    });
  return atCell(shareCells[0]!, () => loadedAs(label, faces, texts));
}

/** `label` says whether the shares are weights, chances or percentages. */
export function loadedAs(label: string, faces: number[], shares: unknown[]): Listing {
  const measure = measureIn(label);
  if (measure !== "percentages") return loaded(faces, shares, measure);
  return loaded(faces, shares.map((share) => `${share}`.replace(/%?$/, "%")), "chances");
}

/** The same, from a list of all the dice's faces. A blank share is a face that this die lacks. */
export function readAgainst(
  allFaces: readonly GridCell[],
  shares: readonly GridCell[],
  label: string,
  sheet: Sheet,
): Listing {
  const own = allFaces.filter((_, i) => isFilled(shares[i]!));
  if (own.length === 0) throw faultAt(shares[0]!, INPUT_ERRORS.noShares());
  return readLoaded(own, shares.filter(isFilled), label, sheet);
}

/** A die's label, or failing that its notation or its number. */
export function nameOf(label: GridCell | undefined, first: GridCell, index: number): string {
  const written = ({ kind, text }: GridCell): string => kind === "notation" ? plain(text) : text;
  if (label?.text && label !== first) return written(label).normalize("NFC");
  return first.kind === "notation" ? written(first) : `#${index + 1}`;
}

/** A last face that is the sum of the others in every die. */
export function doubtTotals(dice: readonly GridCell[][], layout: string): Doubt | undefined {
  const endsInSum = (cells: GridCell[]): boolean => {
    const numbers = cells.map(numberIn);
    const last = numbers.pop();
    return numbers.filter(Boolean).length > 2 && last === numbers.reduce((x, y) => x + y);
  };
  if (dice.length < 2 || !dice.every(endsInSum)) return undefined;
  return doubtAt(dice[0]!.at(-1), INPUT_ERRORS.faceOrTotal, { layout });
}
