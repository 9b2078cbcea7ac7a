import { layOut } from "../../lib/answers/columns.ts";
import { Fraction } from "../../lib/mod.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { assert, assertEquals } from "../assert.ts";
import { sweep } from "../support.ts";
import { everyExhibit } from "./examples.ts";

const isNumber = (cell: unknown) => typeof cell === "number" || typeof cell === "bigint";

const FITS = {
  chance: (cell: unknown) =>
    cell instanceof Fraction && cell.compare(0) >= 0 && cell.compare(1) <= 0,
  amount: (cell: unknown) => cell instanceof Fraction || isNumber(cell) || cell === "",
  count: (cell: unknown) => isNumber(cell) && Number.isInteger(Number(cell)),
  faces: (cell: unknown) => Array.isArray(cell) || typeof cell === "string",
  text: (cell: unknown) => typeof cell === "string" || typeof cell === "boolean",
};

sweep("each of our columns holds what it says, and one of them decides", () => {
  for (const table of everyExhibit().map(toTable)) {
    const { name, rows } = table;
    const columns = layOut(rows, table);
    assert(rows.length > 0, name);
    assertEquals(columns.filter(({ decides }) => decides).length, 1, name);
    for (const { key, holds } of columns) {
      const fits = FITS[holds];
      assert(rows.every((row) => fits(row[key])), `${name}: ${key}`);
    }
  }
});
