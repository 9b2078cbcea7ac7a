/** The fields of the states or the views on a map: those that are drawn, and those that are fixed. */
import { checkChoice, checkName } from "../../common/checks.ts";
import { refusal } from "../../common/input_error.ts";
import { printable } from "../../common/text.ts";
import { outcomeKey, quoted } from "../../dice/outcome.ts";
import { isRecord } from "../../exact/values.ts";

export type Fields = Readonly<Record<string, unknown>>;

export interface FieldOptions {
  /** Fields to fix. All the others are pooled. */
  where?: Fields;
  /** What to call any of the fields. */
  labels?: Readonly<Record<string, string>>;
}

export class MapFields {
  /** Every field that `fits` has met. */
  readonly seen: Set<string> = new Set();
  /** Those that are fixed, in words. */
  readonly held: string[];
  readonly #wanted: (readonly [field: string, key: unknown])[];
  readonly #labels: Map<string, string>;

  constructor(readonly drawn: readonly string[], { where = {}, labels = {} }: FieldOptions) {
    if (!isRecord(where)) throw refusal("where is an object of fields", where);
    if (!isRecord(labels)) throw refusal("labels is an object with a name for any field", labels);
    Object.values(labels).forEach(checkName);
    this.#labels = new Map(Object.entries(labels));
    const fixed = Object.entries(where);
    this.#wanted = fixed.map(([field, value]) => [field, outcomeKey(value)]);
    this.held = fixed.map(([field, value]) => `${this.labelOf(field)} ${quoted(value)}`);
  }

  labelOf(field: string): string {
    return printable(this.#labels.get(field) ?? field);
  }

  fits(state: unknown): boolean {
    if (!(state instanceof Object)) return false;
    for (const field of Object.keys(state)) this.seen.add(field);
    const has = ([field, key]: readonly [string, unknown]): boolean =>
      field in state && outcomeKey((state as Fields)[field]) === key;
    return this.drawn.every((field) => field in state) && this.#wanted.every(has);
  }

  /** Once all have been tried, refuses a field that none had. */
  checkSeen(name: string): void {
    const named = [...this.drawn, ...this.#wanted.map(([field]) => field), ...this.#labels.keys()];
    for (const field of named) checkChoice(name, field, [...this.seen]);
  }
}
