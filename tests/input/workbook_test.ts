import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsx from "write-excel-file/universal";
import { parseAnyDice, parseDice } from "../../lib/input/dice_file/mod.ts";
import { InputError } from "../../lib/mod.ts";
import { assertEquals, assertRejects, assertStringIncludes } from "../assert.ts";
import { assertRefused, sweep } from "../support.ts";

async function workbook(sheets: Record<string, (string | number | null)[][]>) {
  const list = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  return new Uint8Array(await (await writeXlsx(list).toBlob()).arrayBuffer());
}

function edited(bytes: Uint8Array, edit: (xml: string) => string) {
  const parts = unzipSync(bytes);
  const path = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]!))) }, { level: 1 });
}

const COLUMNS = [["Our dice"], [], [null, "Red", "Größe"], [0, 4, 2], [1, 9, null]];
const CHANCES = [["name", 1, 2], ["Tilted", 1 / 3, 2 / 3]];
const refused = (bytes: Uint8Array, cause: string, options = {}) =>
  assertRejects(() => parseAnyDice(bytes, options), InputError, cause);

Deno.test("a workbook's only sheet of dice is read", async () => {
  const bytes = await workbook({ About: [["Made on a rainy day"]], Dice: COLUMNS });
  const { dice, summary } = await parseAnyDice(bytes, {});
  assertEquals(dice, [{ name: "Red", faces: [4, 9] }, { name: "Größe", faces: [2] }]);
  assertStringIncludes(summary, 'sheet "Dice"; a die to a column');
  assertRefused(() => parseDice(bytes), "{ sheet: 1 }");
});

Deno.test("of several sheets, one is chosen by name or by number", async () => {
  const bytes = await workbook({ Plain: COLUMNS, Loaded: CHANCES });
  await refused(bytes, '--sheet from "Plain", "Loaded"');
  await refused(bytes, '--sheet from "Plain", "Loaded"', { sheet: "Other" });
  for (const sheet of ["loaded", 2, "2"]) {
    const { dice } = await parseDice(bytes, { sheet });
    assertEquals(dice, [{ name: "Tilted", faces: [1, 2], weights: [1, 2] }]);
  }
});

Deno.test("an error, or a formula with no stored value, is refused at its cell", async () => {
  const bytes = await workbook({ Dice: [["A", 1, 2], ["B", 3, 4]], Other: [["d4"], ["d6"]] });
  const withCell = (cell: string) =>
    edited(bytes, (xml) => xml.replace(/<c r="C2".*?<\/c>/, `<c r="C2"${cell}</c>`));
  const first = { sheet: 1 };
  await refused(withCell(' t="e"><v>#N/A</v>'), "C2 holds the error #N/A", first);
  for (const cell of ["><f>1+1</f>", "><f>1+1</f><v></v>", ' t="n"><f t="shared" si="0"/><v/>']) {
    await refused(withCell(cell), "C2 holds a formula with no stored value", first);
  }
  const facesOf = async (cell: string, sheet = 1) =>
    (await parseDice(withCell(cell), { sheet })).dice[1]!.faces;
  assertEquals(await facesOf("><f>1+1</f><v>2</v>"), [3, 2]);
  assertEquals(await facesOf(' t="str"><f>""</f><v></v>'), [3]);
  assertEquals((await facesOf(' t="e"><v>#REF!</v>', 2)).length, 6);
});

sweep("a damaged or enormous workbook is refused", async () => {
  const bytes = await workbook({ Dice: CHANCES });
  await refused(bytes.slice(0, 500), "damaged");
  await refused(zipSync({ "a.txt": strToU8("1,2") }), "no Excel workbook");
  await refused(edited(bytes, (xml) => xml + " ".repeat(40e6)), "limit of 40 MB");
  await refused(edited(bytes, (xml) => xml.replace('r="C2"', 'r="XFD1048576"')), "1,000,000 cells");
  await refused(strToU8("1,2"), "has no sheet", { sheet: 1 });
});
