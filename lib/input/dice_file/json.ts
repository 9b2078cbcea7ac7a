/**
 * Dice as JSON. `JSON.parse` would reorder numeric names, drop repeated ones and hide positions.
 */
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { TERMS } from "../../common/errors.ts";
import { at, InputError, type Words } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { checkFace, checkFaceCount, type Listing, type NamedDie } from "../../dice/listing.ts";
import { checkDiceCount, load } from "../../dice/read.ts";
import { INPUT_ERRORS, INPUT_TERMS } from "../phrases.ts";
import { kindOf, readFace, readWholeDie } from "./cells.ts";
import { checkCellCount } from "./grid.ts";
import { entriesOf, field, tableIn } from "./json_tables.ts";
import { type FoundDice, type LayoutChoices, readGrid } from "./layouts/mod.ts";
import { meaningOf, measureIn } from "./words.ts";

type Within = <T>(node: Node, what: Words, read: () => T) => T;

/** Whether text is a JSON document, and not rows that happen to start with a bracket. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 10_000).replace(/^[ \t]*(\/\/|```).*$/gm, "").trimStart();
  return /^(\{\s*["'}\p{L}]|\[\s*[[{"\]])/u.test(start);
}

/** Reads a list of dice, an object of name to die, or a table as pandas writes one. */
export function readJson(written: string, choices: LayoutChoices = {}): FoundDice {
  const text = written.replace(/^```.*$/gm, "");
  const placeOf = (offset: number): Words => {
    const before = text.slice(0, offset);
    const line = before.length - before.replace(/\n/g, "").length + 1;
    return INPUT_TERMS.character({ line, column: offset - before.lastIndexOf("\n") });
  };
  const within: Within = ({ offset }, what, read) =>
    at(() => INPUT_TERMS.holding({ place: placeOf(offset), what }), read);
  const root = parseJson(text, placeOf);
  const list = field(root, "dice");
  const pool = list?.children?.some(({ type }) => type !== "number") ? list : root;
  if (!pool.children) {
    throw InputError.within(placeOf(pool.offset), INPUT_ERRORS.notAPool({ found: valueOf(pool) }));
  }
  const table = tableIn(pool, choices.layout !== undefined && choices.layout !== "rows");
  if (table) return readGrid(table, choices);
  if (choices.columns) throw INPUT_ERRORS.jsonColumns();

  checkDiceCount(pool.children.length);
  const skipped = new Set(pool === root ? [] : entriesOf(root).map(([key]) => key));
  skipped.delete("dice");
  const dice = pool.children.map((entry, i) => readDie(entry, i + 1, within, skipped));
  const keys = [...skipped].slice(0, 8).map(describe);
  return { dice, notes: ["JSON", ...keys.length > 0 ? [INPUT_TERMS.skippedKeys({ keys })] : []] };
}

function readDie(entry: Node, number: number, within: Within, skipped: Set<string>): NamedDie {
  const what = TERMS.die({ number });
  const [key, value] = entry.type === "property"
    ? entry.children as [Node, Node]
    : [field(entry, "name"), entry];
  const faces = field(value, "faces") ?? value;
  const isNotation = faces.type === "string" && kindOf(faces.value) === "notation";
  const name = String(key?.value ?? (isNotation ? faces.value : `#${number}`)).normalize("NFC");
  const die = readFaces(faces, number, within);
  const shares: Record<string, unknown> = {};
  for (const [other, node] of faces === value ? [] : entriesOf(value)) {
    if (other === "name" || other === "faces" || node.type === "null") continue;
    within(node, what, () => {
      const measure = measureOf(other, node, die);
      if (!measure) return skipped.add(other);
      if (measure in shares) throw INPUT_ERRORS.sharesTwice({ measure });
      const percent = measureIn(other) === "percentages";
      shares[measure] = node.children!.map((share) =>
        percent ? `${share.value}`.replace(/%?$/, "%") : valueOf(share)
      );
    });
  }
  return { name, ...within(value, what, () => load(die, shares)) };
}

/** Whether a further key loads the die. One that could change it in another way is refused. */
function measureOf(key: string, node: Node, die: Listing): "weights" | "chances" | undefined {
  const meaning = meaningOf(key);
  if (meaning === "weight" && node.type === "array") {
    return measureIn(key) === "weights" ? "weights" : "chances";
  }
  const likeWeights = meaning !== "note" && node.children?.length === die.faces.length &&
    node.children.every(({ type }) => type === "number");
  const changesDie = (meaning === "weight" && ![1, die.faces.length].includes(node.value)) ||
    (meaning === "rule" && Boolean(node.value));
  if (!likeWeights && !changesDie) return undefined;
  throw INPUT_ERRORS.strayKey({ found: key });
}

function readFaces(faces: Node, die: number, within: Within): Listing {
  const what = TERMS.die({ number: die });
  if (faces.type === "string") return within(faces, what, () => readWholeDie(faces.value, true));
  within(faces, what, () => {
    if (faces.type === "array") return checkFaceCount(faces.children!.length);
    throw INPUT_ERRORS.notADie({ found: valueOf(faces) });
  });
  const read = (face: Node): number =>
    face.type === "string" ? readFace(face.value, true) : checkFace(valueOf(face));
  const readAt = (face: Node, i: number): number =>
    within(face, INPUT_TERMS.faceOfDie({ die, face: i + 1 }), () => read(face));
  return { faces: faces.children!.map(readAt) };
}

function parseJson(text: string, placeOf: (offset: number) => Words): Node {
  checkCellCount(text.length - text.replace(/,/g, "").length);
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw INPUT_ERRORS.deepJson();
  }
  if (errors.length === 0) return root!;
  const { error, offset } = errors[0]!;
  const rest = text.slice(offset).trim();
  const cause = printParseErrorCode(error).replace(/(?<=.)(?=[A-Z])/g, " ").toLowerCase();
  const fault = rest ? INPUT_ERRORS.invalidJson : INPUT_ERRORS.unfinishedJson;
  throw InputError.within(placeOf(offset), fault({ cause, found: rest }));
}

function valueOf({ type, value, children }: Node): unknown {
  return type === "array" ? children : type === "object" ? {} : value;
}
