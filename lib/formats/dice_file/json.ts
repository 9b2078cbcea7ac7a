/**
 * Dice as JSON. `JSON.parse` would reorder numeric names, drop repeated ones and hide positions.
 */
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { at, describe, InputError } from "../../input.ts";
import { checkDiceCount, checkFace, checkFaceCount, type NamedDie } from "../../team_dice/pool.ts";
import { isShorthand, readFace, readWholeDie } from "./cells.ts";

/** Whether text is a JSON document, and not rows that happen to start with a bracket. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 10_000).replace(/^\s*\/\/.*$/gm, "").trimStart();
  return /^(\{\s*["'}\p{L}]|\[\s*[[{"\]])/u.test(start);
}

/** Reads an array of dice, or an object of name to faces. */
export function readJsonDice(text: string): NamedDie[] {
  const placeOf = (offset: number): string => {
    const lines = text.slice(0, offset).split("\n");
    return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  };
  const within = <T>({ offset }: Node, what: string, read: () => T): T =>
    at(() => `${placeOf(offset)} (${what})`, read);
  const root = parseJson(text, placeOf);
  const list = field(root, "dice");
  const pool = list?.children?.some(({ type }) => type !== "number") ? list : root;
  if (!pool.children) {
    throw new InputError(`${placeOf(pool.offset)}: expected a list of dice, found ${found(pool)}`);
  }
  checkDiceCount(pool.children.length);
  return pool.children.map((entry, i) => {
    const [key, value] = entry.type === "property"
      ? entry.children!
      : [field(entry, "name"), entry];
    const faces = field(value!, "faces") ?? value!;
    const die = `die ${i + 1}`;
    const unnamed = faces.type === "string" && isShorthand(faces.value) ? faces.value : `#${i + 1}`;
    const name = String(key?.value ?? unnamed).normalize("NFC");
    if (faces.type === "string") {
      return { name, faces: within(faces, die, () => readWholeDie(faces.value, true)) };
    }
    within(faces, die, () => {
      if (faces.type === "array") return checkFaceCount(faces.children!.length);
      throw new InputError(
        `a die is a list of faces or shorthand like "d6", found ${found(faces)}`,
      );
    });
    return {
      name,
      faces: faces.children!.map((face, j) =>
        within(
          face,
          `${die}, face ${j + 1}`,
          () => face.type === "string" ? readFace(face.value, true) : checkFace(valueOf(face)),
        )
      ),
    };
  });
}

function parseJson(text: string, placeOf: (offset: number) => string): Node {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError("the JSON is nested too deeply; expected a list of dice");
  }
  if (errors.length === 0) return root!;
  const { error, offset } = errors[0]!;
  const rest = text.slice(offset).trim();
  const cause = printParseErrorCode(error).replace(/(?<=.)(?=[A-Z])/g, " ").toLowerCase();
  throw new InputError(
    `${placeOf(offset)}: not valid JSON (${cause}), found ${rest ? describe(rest) : "the end"}`,
  );
}

function field(node: Node, name: string): Node | undefined {
  if (node.type !== "object") return undefined;
  return node.children?.find(({ children }) => children?.[0]?.value === name)?.children?.[1];
}

function valueOf({ type, value, children }: Node): unknown {
  return type === "array" ? children : type === "object" ? {} : value;
}

function found(node: Node): string {
  return describe(valueOf(node));
}
