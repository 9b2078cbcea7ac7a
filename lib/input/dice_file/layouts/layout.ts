/** A layout finds the cells of each die. Here they become dice. */
import type { InputError, Words } from "../../../common/input_error.ts";
import { ERRORS as DICE_ERRORS } from "../../../dice/errors.ts";
import { type Listing, listingOf, type NamedDie } from "../../../dice/listing.ts";
import { loaded } from "../../../dice/loading.ts";
import { ERRORS } from "../../errors.ts";
import {
  atCell,
  faultAt,
  type GridCell,
  isFilled,
  listedIn,
  numberIn,
  plain,
  readFace,
  readWholeDie,
  shareText,
} from "../cells.ts";
import type { SheetColumn } from "../sheet.ts";
import { measureIn } from "../words.ts";

/** A question about a cell that could mean something else, if there is one to ask. */
export type Doubt = InputError | undefined;

/** The cells that one die is read from. */
export interface DieSource {
  label?: GridCell;
  cells: GridCell[];
  shares?: GridCell[];
  /** The heading that says what the shares are. */
  measure?: string;
}

/** One way to read a sheet. */
export interface Reading {
  sources: DieSource[];
  /** The columns that `--columns` would name for it. */
  chosen: SheetColumn[];
  /** All that went into the dice. The summary names the others. */
  used: SheetColumn[];
  notes: Words[];
  /** Asked unless the user named the layout or the columns. */
  doubt(dice: NamedDie[]): Doubt;
}

export type LayoutName = "rows" | "columns" | "long" | "counts";

/** A reading that gave dice. */
export type Fit = Reading & { name: LayoutName; dice: NamedDie[] };

/** Asks about the text that was `found` in a cell, if there is such a cell. */
export function doubtAt<More extends object>(
  cell: GridCell | undefined,
  ask: (values: NoInfer<More> & { found: string }) => InputError,
  more?: More,
): Doubt {
  return cell && faultAt(cell, ask({ ...more!, found: cell.text }));
}

export function withoutEmptyEnd(cells: readonly GridCell[]): GridCell[] {
  return cells.slice(0, cells.findLastIndex(isFilled) + 1);
}

/** A die's part of a list of all the dice's faces. A blank share is a face that it lacks. */
export function against(faces: GridCell[], shares: GridCell[], measure?: string): DieSource {
  const cells = faces.filter((_, i) => isFilled(shares[i]!));
  if (cells.length === 0) throw faultAt(shares[0]!, ERRORS.missingShare());
  return { cells, shares: shares.filter(isFilled), measure };
}

export function dieOf(
  { label, cells, shares = [], measure = "" }: DieSource,
  index: number,
): NamedDie {
  const name = nameOf(label, cells[0]!, index);
  const die = cells.length === 1 ? atCell(cells[0]!, readWholeDie) : facesOf(cells);
  if (shares.length === 0) return { name, ...die };
  if (die.weights) throw faultAt(cells[0]!, DICE_ERRORS.loadedTwice());
  const texts = shares.length === 1 && die.faces.length > 1
    ? listedIn(plain(shares[0]!.text))
    : shares.map((cell) => atCell(filled(cell, ERRORS.missingShare), shareText));
  return { name, ...atCell(shares[0]!, () => loadedAs(measure, die.faces, texts)) };
}

function facesOf(cells: readonly GridCell[]): Listing {
  const faces = cells.map((cell) => atCell(filled(cell, ERRORS.missingFace), readFace));
  return atCell(cells[0]!, () => listingOf(faces));
}

function filled(cell: GridCell, missing: () => InputError): GridCell {
  if (isFilled(cell)) return cell;
  throw faultAt(cell, missing());
}

/** `label` says whether the shares are weights, chances or percentages. */
export function loadedAs(label: string, faces: number[], shares: unknown[]): Listing {
  const measure = measureIn(label);
  if (measure !== "percentages") return loaded(faces, shares, measure);
  return loaded(faces, shares.map((share) => `${share}`.replace(/%?$/, "%")), "chances");
}

/** A die's label, or failing that its notation or its number. */
function nameOf(label: GridCell | undefined, first: GridCell, index: number): string {
  const written = ({ kind, text }: GridCell): string => kind === "notation" ? plain(text) : text;
  if (label?.text && label !== first) return written(label).normalize("NFC");
  return first.kind === "notation" ? written(first) : `#${index + 1}`;
}

/** A last face that is the sum of the others in every die. */
export function doubtTotals(dice: readonly GridCell[][], layout: string): Doubt {
  const endsInSum = (cells: GridCell[]): boolean => {
    const numbers = cells.map(numberIn);
    const last = numbers.pop();
    return numbers.filter(Boolean).length > 2 && last === numbers.reduce((x, y) => x + y);
  };
  if (dice.length < 2 || !dice.every(endsInSum)) return undefined;
  return doubtAt(dice[0]!.at(-1), ERRORS.faceOrTotal, { layout });
}
