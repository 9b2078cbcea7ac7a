/** Replaces characters that would steer a terminal, reorder a line or break an XML file. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}

/** Formats a count with thousands separators, whatever the locale. */
export function withCommas(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** English for `no dice`, `1 die` or `2 dice`. */
export function counted(count: number, one: string, several: string = `${one}s`): string {
  return count === 1 ? `1 ${one}` : `${count === 0 ? "no" : withCommas(count)} ${several}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

/** What a name is known by when it is typed: `Full house`, `full-house` and `fullHouse` are one. */
export function looseName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/[\s_-]/g, "");
}

const MAX_THROWN_LENGTH = 200;

/** What a user's function threw, short enough for a message of ours. */
export function thrownText(error: unknown): string {
  return printable(String(error)).slice(0, MAX_THROWN_LENGTH);
}
