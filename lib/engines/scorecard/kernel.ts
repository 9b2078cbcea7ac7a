/**
 * The inner loop of a scorecard, as WebAssembly. JavaScript checks every index and has no vector
 * arithmetic, and the same loop in it takes over twice as long. The doubles are the same.
 *
 * For each link from one address up to another, it takes the lanes of the link's source into a
 * running sum or maximum. If the link has a target, it writes them there and starts afresh.
 */

/** The doubles that one node usually holds. It may hold up to 16, past which an offset needs two bytes. */
export const LANES = 8;

/** Where the parts of a link are, in bytes. The source and the target are addresses. */
export const LINK = { source: 0, target: 4, chance: 8, size: 16 } as const;
export const NO_TARGET = -1;

/** Runs the links from one address up to another. There must be at least one. */
export type Kernel = Record<"sum" | "max", (from: number, to: number) => void>;

const PAGE_BYTES = 65_536;

type Code = (number | Code)[];

// The few instructions that it needs, from the WebAssembly 2.0 specification. Numbers are under 64,
// or go through `twoBytes`.
const END = 0x0b;
const I32 = 0x7f;
const V128 = 0x7b;
const get = (local: number): Code => [0x20, local];
const set = (local: number, value: Code): Code => [value, 0x21, local];
const integer = (value: number): Code => [0x41, value & 0x7f];
const integerAt = (address: Code, offset: number): Code => [address, 0x28, 2, offset];
const plus = (x: Code, y: Code): Code => [x, y, 0x6a];
const differ = (x: Code, y: Code): Code => [x, y, 0x47];
const when = (test: Code, body: Code): Code => [test, 0x04, 0x40, body, END];
const doWhile = (body: Code, test: Code): Code => [0x03, 0x40, body, test, 0x0d, 0, END];
const pairAt = (address: Code, offset: number): Code => [address, 0xfd, 0x00, 4, offset];
const twiceAt = (address: Code, offset: number): Code => [address, 0xfd, 0x0a, 3, offset];
const store = (
  address: Code,
  offset: number,
  pair: Code,
): Code => [address, pair, 0xfd, 0x0b, 4, offset];
const pairSum = (x: Code, y: Code): Code => [x, y, 0xfd, 0xf0, 1];
const pairProduct = (x: Code, y: Code): Code => [x, y, 0xfd, 0xf2, 1];
const pairMax = (x: Code, y: Code): Code => [x, y, 0xfd, 0xf7, 1];
const twice = (
  value: number,
): Code => [0xfd, 0x0c, ...new Uint8Array(Float64Array.of(value, value).buffer)];

/** The two parameters, and then the locals. Those from `FIRST_RUNNING` on hold two lanes each. */
const [FROM, TO, ADDRESS, CHANCE, EMPTY, FIRST_RUNNING] = [0, 1, 2, 3, 4, 5];

function body(lanes: number, empty: number, take: (running: Code, pair: Code) => Code): Code {
  const pairs = Array.from({ length: lanes / 2 }, (_, i) => FIRST_RUNNING + i);
  const startAfresh = pairs.map((running) => set(running, get(EMPTY)));
  const oneLink = [
    set(ADDRESS, integerAt(get(FROM), LINK.source)),
    set(CHANCE, twiceAt(get(FROM), LINK.chance)),
    pairs.map((running, i) => set(running, take(get(running), pairAt(get(ADDRESS), 16 * i)))),
    set(ADDRESS, integerAt(get(FROM), LINK.target)),
    when(differ(get(ADDRESS), integer(NO_TARGET)), [
      pairs.map((running, i) => store(get(ADDRESS), 16 * i, get(running))),
      startAfresh,
    ]),
    set(FROM, plus(get(FROM), integer(LINK.size))),
  ];
  const locals = list([1, I32], [2 + pairs.length, V128]);
  const loop = doWhile(oneLink, differ(get(FROM), get(TO)));
  return sized([locals, set(EMPTY, twice(empty)), startAfresh, loop, END]);
}

function flat(code: Code): number[] {
  return code.flatMap((part) => typeof part === "number" ? part : flat(part));
}

/** A number under 2^14. */
function twoBytes(value: number): Code {
  return [value & 0x7f | 0x80, value >> 7];
}

function sized(code: Code): Code {
  return [twoBytes(flat(code).length), code];
}

function list(...items: Code): Code {
  return [items.length, items];
}

function name(text: string): Code {
  return list(...new TextEncoder().encode(text));
}

function assemble(pages: number, lanes: number): WebAssembly.Module {
  const sum = body(lanes, 0, (running, pair) => pairSum(running, pairProduct(pair, get(CHANCE))));
  const max = body(lanes, -Infinity, pairMax);
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, sized(list([0x60, list(I32, I32), list()]))];
  const imports = [
    2,
    sized(list([name("lanes"), name("memory"), 0x02, 1, twoBytes(pages), twoBytes(pages)])),
  ];
  const functions = [3, sized(list(0, 0))];
  const exports = [7, sized(list([name("sum"), 0, 0], [name("max"), 0, 1]))];
  const code = [10, sized(list(sum, max))];
  return new WebAssembly.Module(
    Uint8Array.from(flat([header, types, imports, functions, exports, code])),
  );
}

/** Its memory has a fixed size, which makes the checks of addresses cheaper. */
export function kernelWith(bytes: number, lanes: number): { kernel: Kernel; buffer: ArrayBuffer } {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = new WebAssembly.Instance(assemble(pages, lanes), { lanes: { memory } });
  return { kernel: exports as Kernel, buffer: memory.buffer };
}
