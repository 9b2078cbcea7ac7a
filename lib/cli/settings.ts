/** Lists of `KEY=VALUE` after a flag, and a game's own settings. */
import { InputError } from "../common/input_error.ts";
import { printable, thrownText } from "../common/text.ts";
import { Fraction } from "../exact/fraction.ts";
import { isRecord } from "../exact/values.ts";
import { ERRORS } from "./errors.ts";
import { numeric } from "./terminal.ts";

type Assigned = Record<string, unknown>;

/** Reads a flag's list, and adds it to those of the same flag before. */
export function assignments(
  flag: string,
  form: string,
  valueOf: (text: string) => unknown,
): (text: string, earlier?: Assigned) => Assigned {
  return (text, earlier = {}) => {
    const all = new Map(Object.entries(earlier));
    for (const item of text.split(",").filter((item) => item.trim() !== "")) {
      const [, key, value] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*?)\s*$/.exec(item) ?? [];
      if (!key || !value) throw ERRORS.assignment({ flag, form, found: item });
      if (all.has(key)) throw ERRORS.assignedTwice({ flag, found: key });
      all.set(key, valueOf(value));
    }
    return Object.fromEntries(all);
  };
}

export function typedValue(text: string): unknown {
  const [, top, bottom] = /^(-?\d+)\/(\d+)$/.exec(text) ?? [];
  if (top && bottom) return new Fraction(BigInt(top), BigInt(bottom));
  return numeric(text.replace(/^\+(?=[\d.])/, ""));
}

/** A fraction comes as a number, since a game would add it with `+`. */
export function settingValue(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  const value = typedValue(text);
  return value instanceof Fraction ? value.toNumber() : value;
}

/** A game may be a function of settings. One that it never reads is a slip, and so is refused. */
export function withSettings(exported: unknown, settings: Assigned = {}): unknown {
  const make = typeof exported === "function" ? exported : settingsOf(exported);
  const read = new Set<string>();
  const watched = new Proxy(settings, {
    get(target, key): unknown {
      if (typeof key === "string") read.add(key);
      return Reflect.get(target, key);
    },
  });
  let game: unknown;
  try {
    game = make(watched);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the game's function of settings failed: ${thrownText(error)}`);
  }
  const found = Object.keys(settings).find((key) => !read.has(key));
  if (found === undefined) return game;
  if (read.size === 0) throw ERRORS.noSettings();
  throw ERRORS.unknownSetting({ settings: [...read].map(printable), found });
}

/** A scorecard's settings are its rules that editions differ on. */
function settingsOf(game: unknown): (settings: Assigned) => unknown {
  if (!isRecord(game) || !game.boxes) return () => game;
  return ({ joker = game.joker, fiveAlike = game.fiveAlike }) => ({ ...game, joker, fiveAlike });
}
