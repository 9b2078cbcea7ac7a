/** Turns the rows of a table into dice. */
import { at, describe, InputError } from "../../input.ts";
import { checkDiceCount, checkFaceCount, type NamedDie } from "../../team_dice/pool.ts";
import { isShorthand, isWholeDie, readFace, readWholeDie } from "./cells.ts";
import { type Columns, findColumns } from "./columns.ts";
import type { Grid, Row } from "./grid.ts";
import { column, countsUp, findSections, type Sections } from "./header.ts";

/** The dice of a table, and what was made of everything else in it. */
export function readTableDice(grid: Grid): { dice: NamedDie[]; notes: string[] } {
  const sections = findSections(grid);
  const { body } = sections;
  const { format } = grid;
  checkDiceCount(body.length);
  const columns = findColumns(sections, format);
  // Spreadsheets leave a column empty as a spacer; only a gap in a used column is a missing face.
  const used = columns.roles.map((role, i) => role === "face" && column(body, i).some(Boolean));
  const dice = body.map((row, i) => {
    const { faces, index } = facesOf(row, used, format === "comma-separated");
    const label = index === columns.name ? "" : row.cells[columns.name ?? -1];
    const source = row.cells[index]!;
    const unnamed = isShorthand(source) ? source : `#${i + 1}`;
    return { name: label?.normalize("NFC") || unnamed, faces };
  });
  return { dice, notes: notesOn(sections, columns) };
}

/** The faces in a row, and the column where they start. */
function facesOf(
  { number, cells }: Row,
  used: readonly boolean[],
  commaSeparated: boolean,
): { faces: number[]; index: number } {
  const place = (index: number): string => `row ${number}, column ${index + 1}`;
  const indexes = [...cells.keys()].filter((i) => used[i]);
  while (indexes.length > 0 && cells[indexes.at(-1)!] === "") indexes.pop();
  if (indexes.length > 1) {
    at(`row ${number}`, () => checkFaceCount(indexes.length));
    return {
      index: indexes[0]!,
      faces: indexes.map((i) =>
        at(place(i), () => {
          if (cells[i] !== "") return readFace(cells[i]!, commaSeparated);
          throw new InputError("a face is missing; fill the cell, or close the gap");
        })
      ),
    };
  }
  const index = indexes[0] ?? cells.findLastIndex(isWholeDie);
  if (index < 0) {
    throw new InputError(
      `${place(used.includes(true) ? used.indexOf(true) : cells.length)}: ${
        describe(cells.find(Boolean))
      } has no faces; ` +
        "give whole numbers or shorthand like d6",
    );
  }
  return { index, faces: at(place(index), () => readWholeDie(cells[index]!, commaSeparated)) };
}

function notesOn({ titles, header, body, totals }: Sections, { roles, name }: Columns): string[] {
  const skipped = [...roles.keys()].filter((i) =>
    roles[i] !== "face" && i !== name && column(body, i).some((cell) => cell && !isWholeDie(cell))
  );
  const [first] = body;
  return [
    titles.length > 0 && `skipped as a title: row ${titles.map(({ number }) => number).join(", ")}`,
    header && `header in row ${header.number}`,
    name !== undefined && `names in column ${name + 1}`,
    skipped.length > 0 && `not faces: column ${skipped.map((i) => i + 1).join(", ")}`,
    totals && `skipped as totals: row ${totals.number}`,
    // pandas heads unnamed columns 0, 1, 2..., which is also a fair die.
    !header && first!.cells.length > 1 && first!.cells[0] === "0" && countsUp(first!.cells) &&
    `row ${first!.number} is taken as a die; delete it if it is a header`,
  ].filter((note) => typeof note === "string");
}
