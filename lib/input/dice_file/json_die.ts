/** One die in JSON: a list, notation, an object of face to weight, or those under `faces`. */
import type { Node } from "jsonc-parser";
import { at, InputError } from "../../common/input_error.ts";
import { ERRORS as DICE_ERRORS } from "../../dice/errors.ts";
import { checkFace, type Listing, listingOf, type NamedDie } from "../../dice/listing.ts";
import { ERRORS } from "../errors.ts";
import { kindOf, readFace, readWholeDie } from "./cells.ts";
import { field, jsonPath, keyOf, membersOf } from "./json_tree.ts";
import { loadedAs } from "./layouts/layout.ts";
import { mayHeadCounts, type Meaning, meaningOf } from "./words.ts";

export function isJsonDie(node: Node): boolean {
  if (node.type === "string") return /^(notation|list)$/.test(kindOf(node.value));
  const isFace = (face: Node): boolean => isNumeric(`${numberOf(face)?.value}`);
  return node.type === "array" ? membersOf(node).some(isFace) : Boolean(facesIn(node));
}

function isNumeric(text: string): boolean {
  return /^(number|sign)$/.test(kindOf(text));
}

/** What an object lists under a key such as `faces` or `sides`. A bare number only counts them. */
export function facesIn(die: Node): Node | undefined {
  const isListed = (node: Node): boolean => meaningOf(keyOf(node)) === "faces" && isJsonDie(node);
  return field(die, "faces") ?? membersOf(die).find(isListed);
}

/** A face itself, or what a face that is an object has as its value. */
function numberOf(face: Node): Node | undefined {
  if (face.type !== "object") return face;
  return ["value", "pips", "face", "number"].map((key) => field(face, key)).find(Boolean);
}

/** Adds the keys that it leaves out to `skipped`. */
export function readJsonDie(item: Node, number: number, skipped: Set<string>): NamedDie {
  const faces = facesIn(item) ?? item;
  const others = faces === item ? [] : membersOf(item).filter((member) => member !== faces);
  const label = labelAmong(others, faces);
  const notation = faces.type === "string" && kindOf(faces.value) === "notation" && faces.value;
  const name = keyOf(item) || String(label?.value ?? (notation || `#${number}`));
  const die = readFaces(faces, skipped);
  const rest = others.filter((other) => other !== label && other.type !== "null");
  const [shares, twice] = rest.filter(isListOfShares);
  for (const other of rest.filter((other) => !isListOfShares(other))) {
    const countsDice = notation && mayCountDice(other, number);
    if (countsDice || changesDie(other, die.faces.length)) {
      refuse(other, ERRORS.strayKey({ found: keyOf(other) }));
    }
    skipped.add(keyOf(other));
  }
  if (shares && (twice || die.weights)) refuse(twice ?? shares, DICE_ERRORS.loadedTwice());
  const listing = shares ? load(shares, keyOf(shares), die.faces, membersOf(shares)) : die;
  return { name: name.normalize("NFC"), ...listing };
}

/** The member that is most like a name. */
function labelAmong(others: readonly Node[], faces: Node): Node | undefined {
  const texts = others.filter(({ type, value }) => type === "string" && !isNumeric(value));
  const textFor = (meaning: Meaning): Node | undefined =>
    texts.find((text) => meaningOf(keyOf(text)) === meaning);
  return others.find((other) => /^name$/i.test(keyOf(other))) ?? textFor("name") ??
    textFor("die") ?? textFor("index") ?? (keyOf(faces) === "faces" ? undefined : texts[0]);
}

function isListOfShares(node: Node): boolean {
  return node.type === "array" && meaningOf(keyOf(node)) === "weight";
}

/** Such as `"number": 2` beside notation, unless that is the die's own place in its list. */
function mayCountDice(node: Node, place: number): boolean {
  return node.type === "number" && meaningOf(keyOf(node)) === "index" &&
    mayHeadCounts(keyOf(node)) && ![1, place, place - 1].includes(node.value);
}

/** Whether a further key could be more faces, weights or a rule. */
function changesDie(node: Node, faceCount: number): boolean {
  const meaning = meaningOf(keyOf(node));
  if (meaning === "note") return false;
  if (meaning === "weight") return ![1, faceCount].includes(node.value);
  if (meaning === "rule" && node.value) return true;
  if (meaning === "faces" && node.type === "array" && isJsonDie(node)) return true;
  return node.children?.length === faceCount &&
    node.children.every(({ type }) => type === "number");
}

function readFaces(list: Node, skipped: Set<string>): Listing {
  if (list.type === "string") return atNode(list, () => readWholeDie(list.value, true));
  if (!list.children) refuse(list, DICE_ERRORS.notADie({ found: list.value }));
  const items = membersOf(list);
  const faces = items.map((item) => atNode(item, () => faceOf(item)));
  const die = atNode(list, () => listingOf(faces));
  if (list.type === "object") return load(list, "", faces, items);
  const shares = items.map((item) => shareOf(item, skipped));
  const first = shares.find(Boolean);
  if (!first) return die;
  const odd = items.find((_, i) => !shares[i] || keyOf(shares[i]) !== keyOf(first));
  if (odd) refuse(odd, ERRORS.missingShare());
  return load(list, keyOf(first), faces, shares as Node[]);
}

function faceOf(item: Node): number {
  const key = keyOf(item);
  if (key && !isNumeric(key)) throw ERRORS.namedFace({ found: key });
  const face = key || (item.type === "array" ? item.children : numberOf(item)?.value);
  if (face === undefined) throw ERRORS.faceObject();
  return typeof face === "string" ? readFace(face, true) : checkFace(face);
}

/** The weight or chance in a face that is an object. Any other number could be the face. */
function shareOf(face: Node, skipped: Set<string>): Node | undefined {
  const others = membersOf(face).filter((member) => member !== numberOf(face));
  const share = others.find((member) => meaningOf(keyOf(member)) === "weight");
  for (const other of others.filter((member) => member !== share)) {
    const isPlace = /^(id|index|side|position)$/i.test(keyOf(other));
    if (other.type === "number" && !isPlace) refuse(other, ERRORS.faceObject());
    skipped.add(keyOf(other));
  }
  return share;
}

function load(place: Node, label: string, faces: number[], shares: Node[]): Listing {
  return atNode(place, () => loadedAs(label, faces, shares.map(({ value }) => value ?? null)));
}

function atNode<T>(node: Node, read: () => T): T {
  return at(() => jsonPath(node), read);
}

function refuse(node: Node, fault: InputError): never {
  throw InputError.within(jsonPath(node), fault);
}
