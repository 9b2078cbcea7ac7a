/** Settings that a chart runs through. */
import { checkInteger } from "../../common/checks.ts";
import { InputError, refusal } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { isRecord } from "../../exact/values.ts";
import { shortName } from "../charts/labels.ts";
import { spellOut } from "../columns.ts";

export type SettingValue = number | string | boolean;

/** Each setting, with a list of its values. */
export type Settings = Readonly<Record<string, readonly SettingValue[]>>;

/** One value of each. */
export type SettingOf<S extends Settings> = { [Key in keyof S]: S[Key][number] };

export interface SettingAxis {
  key: string;
  label: string;
  values: readonly SettingValue[];
  holds: "amount" | "text";
}

const MAX_VALUES = 50;

/** `taken` are the names of the columns that will stand beside the settings. */
export function axesOf(task: string, settings: unknown, taken: readonly string[]): SettingAxis[] {
  const entries = isRecord(settings) ? Object.entries(settings) : [];
  if (entries.length === 0 || !entries.every(([, values]) => Array.isArray(values))) {
    throw new InputError(
      `${task} takes settings, each with a list of values, such as { dice: [1, 2, 3], target: [4, 5, 6] }`,
    );
  }
  const clash = entries.find(([key]) => taken.includes(key));
  if (!clash) return entries.map(([key, values]) => axisOf(key, values as SettingValue[]));
  throw new InputError(
    `a setting cannot be called ${describe(clash[0])}, which is the name of a column of results`,
  );
}

function axisOf(key: string, values: SettingValue[]): SettingAxis {
  checkInteger(`the number of values of ${key}`, values.length, 1, MAX_VALUES);
  for (const [i, value] of values.entries()) {
    const isPlain = typeof value === "string" || typeof value === "boolean" ||
      Number.isFinite(value);
    if (!isPlain || values.indexOf(value) < i) {
      throw refusal(
        `each value of ${key} is a number, text, true or false, and is listed once`,
        value,
      );
    }
  }
  const holds = values.every(Number.isFinite) ? "amount" : "text";
  return { key, label: shortName(spellOut(key), 40), values, holds };
}

/** Every way to take a value of each, the last changing fastest. */
export function everySetting(axes: readonly SettingAxis[]): Record<string, SettingValue>[] {
  return axes.reduce<Record<string, SettingValue>[]>(
    (settings, { key, values }) =>
      settings.flatMap((setting) => values.map((value) => ({ ...setting, [key]: value }))),
    [{}],
  );
}
