/**
 * A state that a user asks about must be one that the game can have. It need not be reached: a turn
 * of 1 in Pig is a fair question. But each of its parts must be like that part of the game's own.
 */
import { at, type InputError } from "../common/input_error.ts";
import { Deck, deck } from "../dice/deck.ts";
import { outcomeText, quoted } from "../dice/outcome.ts";
import { denoised } from "../exact/noise.ts";
import { isPlainObject } from "../exact/values.ts";
import { ERRORS } from "./errors.ts";
import { shortened } from "./routes.ts";
import type { StateStore } from "./store.ts";

/** A part of a state, by its path. The items of a list share one path. Some have their own refusal. */
type Part = readonly [
  path: string,
  value: unknown,
  refuse?: (values: { start: string }) => InputError,
];

const MAX_DEPTH = 20;
const A_DECK = Symbol("a deck");

function partsIn(value: unknown, path: string = "state", depth: number = 0): Part[] {
  if (typeof value === "number") return [[path, denoised(value)]];
  if (!(value instanceof Object) || depth > MAX_DEPTH) return [[path, value]];
  if (value instanceof Deck) {
    const { cards, copies } = Deck.stockOf(value);
    const held = cards.map((each, i): Part => {
      const found = { part: path, card: quoted(each), count: copies[i] };
      return [
        `${path} holds ${outcomeText(each)}`,
        copies[i],
        (more) => ERRORS.noSuchCards({ ...found, ...more }),
      ];
    });
    return [[path, A_DECK], ...held.filter(([, count]) => count !== 0)];
  }
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => partsIn(item, `${path}[]`, depth + 1));
    const isDecks = value.some((item) => item instanceof Deck);
    const ascends = isDecks || value.every((item, i) => i === 0 || !(item < value[i - 1]));
    const order: Part[] = ascends
      ? []
      : [[`${path} order`, "unsorted", () => ERRORS.notSorted({ part: path })]];
    return [[`${path}.length`, value.length], ...order, ...items];
  }
  const fields = Object.entries(value).flatMap(([key, field]) =>
    partsIn(field, `${path}.${key}`, depth + 1)
  );
  const found = Object.keys(value).sort().join(", ");
  return [
    [`${path} fields`, found, (more) => ERRORS.otherFields({ part: path, found, ...more })],
    ...fields,
  ];
}

/** The same value with a deck in place of each list of cards at one of these paths. */
function withDecks(
  value: unknown,
  paths: ReadonlySet<string>,
  path: string = "state",
  depth: number = 0,
): unknown {
  if (Array.isArray(value) && paths.has(path)) return at(path, () => deck(value));
  if (depth > MAX_DEPTH) return value;
  if (Array.isArray(value)) {
    return value.map((item) => withDecks(item, paths, `${path}[]`, depth + 1));
  }
  if (!isPlainObject(value)) return value;
  const fields = Object.entries(value)
    .map(([key, field]) => [key, withDecks(field, paths, `${path}.${key}`, depth + 1)]);
  return Object.fromEntries(fields);
}

/** A part of the asked state, and the least and the most of the numbers that have been seen there. */
interface Doubt {
  path: string;
  value: unknown;
  refuse: Part[2];
  least: number;
  most: number;
  /** Whether a number there has been above the start's. */
  hasGrown: boolean;
}

export class AskedState {
  #doubts: Doubt[] = [];
  #seen = 0;
  readonly #deckPaths = new Set<string>();

  /** JSON has no decks, so `state` gets one for any list in whose place the game is seen to have one. */
  constructor(public state: unknown) {
    this.#doubtAll();
  }

  #doubtAll(): void {
    const nothingSeen = { least: Infinity, most: -Infinity, hasGrown: false };
    this.#doubts = partsIn(this.state).map(([path, value, refuse]) => ({
      path,
      value,
      refuse,
      ...nothingSeen,
    }));
    this.#seen = 0;
  }

  /** Looks through the states that are new in `store`, until they have settled every doubt. */
  isSettledBy(store: StateStore): boolean {
    while (this.#seen < store.count && this.#doubts.length > 0) {
      const parts = partsIn(store.get(this.#seen));
      const newDeck = parts.find(([path, value]) => value === A_DECK && !this.#deckPaths.has(path));
      if (newDeck) {
        this.state = withDecks(this.state, this.#deckPaths.add(newDeck[0]));
        this.#doubtAll();
        continue;
      }
      for (const [path, value] of parts) {
        this.#doubts = this.#doubts.filter((doubt) =>
          doubt.path !== path || !this.#settles(doubt, value)
        );
      }
      this.#seen++;
    }
    return this.#doubts.length === 0;
  }

  /** A part is settled by its equal, or if it is a whole number, by some either side of it. */
  #settles(doubt: Doubt, seen: unknown): boolean {
    if (typeof seen !== "number" || !Number.isInteger(doubt.value)) return seen === doubt.value;
    if (seen > doubt.most && this.#seen > 0) doubt.hasGrown = true;
    doubt.least = Math.min(doubt.least, seen);
    doubt.most = Math.max(doubt.most, seen);
    return doubt.least <= Number(doubt.value) && Number(doubt.value) <= doubt.most;
  }

  /** @throws {InputError} Naming a part that none of all the game's states has. */
  checked(store: StateStore): unknown {
    this.isSettledBy(store);
    // What only counts down, as armies do, could as well have started higher. A list may be dice.
    const odd = this.#doubts.find(({ path, value, least, most, hasGrown }) =>
      hasGrown || path.includes("[]") || least >= most || Number(value) < least
    );
    if (!odd) return this.state;
    // As JSON, which `--state` takes.
    const start = shortened(JSON.stringify(store.get(0)));
    const found = odd.value === A_DECK ? "deck(...)" : quoted(odd.value);
    throw odd.refuse?.({ start }) ?? ERRORS.noSuchState({ part: odd.path, found, start });
  }
}
