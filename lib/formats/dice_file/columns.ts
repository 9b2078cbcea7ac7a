/** Decides which columns hold faces and which names, and refuses to guess when it cannot tell. */
import { describe, InputError } from "../../input.ts";
import { holdsFaces, isShorthand, isWholeDie, numberIn } from "./cells.ts";
import type { Format, Row } from "./grid.ts";
import { column, countsUp, type Sections } from "./header.ts";
import { type Heading, headingOf, isCorner } from "./headings.ts";

/** A `label` names or numbers the dice. A `note` column is skipped. */
export type Role = "label" | "face" | "note";

export interface Columns {
  roles: Role[];
  /** The column that names the dice, if any. */
  name?: number;
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];
const ADD_HEADER =
  'add a header row: "name,faces" if column 1 names the dice, or "face1,faces" if not';

export function findColumns(sections: Sections, format: Format): Columns {
  const { header, body } = sections;
  const width = Math.max(...body.map(({ cells }) => cells.length));
  const headings = Array.from({ length: width }, (_, i) => headingOf(header?.cells[i] ?? ""));
  const roles = header ? headedRoles(headings, header, body) : bareRoles(width, body, format);
  const first = roles.indexOf("face");
  if (first === 0 && !/^faces?$/.test(headings[0]!)) refuseHiddenIndex(sections, width);

  const labels = [...roles.keys()].filter((i) => roles[i] === "label");
  const name = labels.find((i) => headings[i] === "name") ??
    labels.find((i) => column(body, i).some((cell) => cell !== "" && !holdsFaces(cell))) ??
    labels.find((i) => !header || headings[i] === "id" && !countsUp(column(body, i)));
  if (header && body.every(({ cells }) => !cells.some(isWholeDie))) {
    refuseSingleFaces(roles, header, body);
  }
  return { roles, name };
}

function fail(row: Row, index: number, message: string): never {
  throw new InputError(`row ${row.number}, column ${index + 1}: ${message}`);
}

function isText(cells: readonly string[]): boolean {
  return cells.some(Boolean) && !cells.some(holdsFaces);
}

function headedRoles(headings: readonly Heading[], header: Row, body: readonly Row[]): Role[] {
  const facesAreHeaded = headings.includes("face") || headings.includes("faces");
  const firstHeaded = headings.findIndex((heading) => heading !== "blank");
  const numberedFaces = headings.filter((heading) => heading === "face").length;
  const cornered = header.cells.some((cell) => numberIn(cell) !== undefined);
  return headings.map((heading, i) => {
    const cells = column(body, i);
    if (heading === "name" || heading === "id" || i < firstHeaded) return "label";
    if (cornered && isCorner(header.cells[i] ?? "0") && i === firstHeaded) return "label";
    // Beside face1, face2 and so on, a column of "sides" counts them.
    if (heading === "note" || (heading === "faces" && numberedFaces > 1)) return "note";
    if (heading !== "unknown") return "face";
    if (isText(cells) || (i === 0 && facesAreHeaded && !cells.every(holdsFaces))) return "label";
    return facesAreHeaded ? "note" : "face";
  });
}

function bareRoles(width: number, body: readonly Row[], format: Format): Role[] {
  // A row that is only "d6" or a list says nothing about the columns.
  const rows = body.filter(({ cells }) => cells.length > 1 || !isWholeDie(cells[0]!));
  const isName = (cell: string): boolean => cell !== "" && (!holdsFaces(cell) || isShorthand(cell));
  const roles = new Array<Role>(width).fill("face");
  if (rows.length === 0) return roles;
  const start = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const lead = column(rows, start);
  roles.fill("note", 0, start);
  if (rows.every(({ cells }) => cells.length === start + 2 && isWholeDie(cells[start + 1]!))) {
    return roles.fill("label", start, start + 1);
  }
  if (
    width > start + 2 && isText(column(rows, start + 1)) && column(rows, start + 1).every(Boolean)
  ) {
    if (countsUp(lead) || (format !== "space-separated" && isText(lead))) {
      return roles.fill("label", start, start + 2);
    }
  }
  const named = rows.filter(({ cells }) => isName(cells[start]!));
  const unnamed = rows.filter(({ cells }) => cells[start] !== "" && !isName(cells[start]!));
  if (named.length > 0 && unnamed.length > 0) {
    const [odd, usual] = named.length <= unnamed.length ? [named, "a number"] : [unnamed, "a name"];
    fail(
      odd[0]!,
      start,
      `found ${describe(odd[0]!.cells[start])} where other rows have ${usual}; ` +
        `correct it, or ${ADD_HEADER}`,
    );
  }
  if (named.length > 0) {
    const stems = new Set(lead.map((name) => name.replace(/ -?\d+$/, "")));
    if (
      stems.size > 1 && format === "comma-separated" && lead.every((name) => / -?\d+$/.test(name))
    ) {
      fail(
        rows[0]!,
        start,
        `${describe(lead[0])} could be a name, or a name and a face; ${ADD_HEADER}`,
      );
    }
    roles[start] = "label";
  } else if (isText(column(rows, width - 1)) && column(rows, width - 1).every(Boolean)) {
    roles[width - 1] = "label";
  }
  return roles;
}

/** A first column of 1, 2, 3... is taken for faces only when nothing else hints at an index. */
function refuseHiddenIndex({ titles, body }: Sections, width: number): void {
  if (body.length < 2 || width < 2 || !countsUp(column(body, 0))) return;
  const ascending = body.every(({ cells }) =>
    cells.every((cell, i) => i === 0 || Number(numberIn(cell)) >= Number(numberIn(cells[i - 1]!)))
  );
  const oneTooWide = USUAL_SIDES.includes(width - 1);
  const titledAsIndex = titles.at(-1)?.cells.every(isCorner);
  if (oneTooWide || titledAsIndex || (body.length >= 4 && !ascending)) {
    fail(
      body[0]!,
      0,
      `this column counts up, so it could number the dice or hold faces; ${ADD_HEADER}`,
    );
  }
}

/** One column of numbers may be something other than dice of one face. */
function refuseSingleFaces(roles: readonly Role[], header: Row, body: readonly Row[]): void {
  const index = roles.indexOf("face");
  const label = roles.indexOf("label");
  if (index < 0 || index !== roles.lastIndexOf("face")) return;
  const heading = header.cells[index] ?? "";
  const cell = body[0]!.cells[index];
  if (label >= 0 && new Set(column(body, label)).size < body.length) {
    fail(header, index, "names repeat with one face each; put all of a die's faces on one row");
  }
  if (/side/i.test(heading) && cell) {
    fail(
      body[0]!,
      index,
      `${describe(cell)} could be a face or a number of sides; write d${
        numberIn(cell) ?? 6
      } or head the column "face"`,
    );
  }
}
