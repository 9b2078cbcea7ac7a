/** A chart or table for each value of some settings. */
import { type Chart, isChart } from "../answers/charts/chart.ts";
import { onSharedScales } from "../answers/charts/shared_scales.ts";
import { flatten } from "../answers/flatten.ts";
import { slugOf } from "../answers/names.ts";
import {
  axesOf,
  everySetting,
  type SettingAxis,
  type SettingOf,
  type Settings,
  type SettingValue,
} from "../answers/rolls/settings.ts";
import type { Row, Table } from "../answers/table.ts";
import { at, InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { withCommas } from "../common/text.ts";
import { checkFunction } from "../common/users_functions.ts";
import { document } from "../output/document.ts";
import { checkRowCount, type Exhibit, toTable } from "./exhibits.ts";

/** It is drawn as its first frame, and has the rows of them all. */
export interface Varied extends Table {
  readonly axes: readonly SettingAxis[];
  /** One for each way to set the axes, the last changing fastest. */
  readonly frames: readonly Table[];
}

const MAX_FRAMES = 100;

/** The lists of frames, which a copy with another title still has. */
const madeByVary = new WeakSet<object>();

export function isVaried(exhibit: Table): exhibit is Varied {
  return madeByVary.has(Reflect.get(exhibit, "frames"));
}

/**
 * Makes every frame now, so that `show` can put them under sliders and menus that need no kernel.
 *
 * @throws {InputError} For more than 100 frames, before any is made.
 */
export function vary<const S extends Settings>(
  settings: S,
  make: (setting: SettingOf<S>) => Exhibit,
): Varied {
  const axes = axesOf("vary", settings, []);
  checkFunction("the second argument of vary", make, ["settings"]);
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > MAX_FRAMES) {
    throw new InputError(
      `vary draws at most ${MAX_FRAMES} frames, but these settings make ${withCommas(count)}; ` +
        "give fewer values",
    );
  }
  const every = everySetting(axes);
  let rowCount = 0;
  const frameFor = (setting: SettingOf<S>): Table => {
    const frame = toTable(make(setting));
    if (isVaried(frame)) {
      throw new InputError("a frame cannot vary too; give one vary all the settings");
    }
    checkRowCount(rowCount += frame.rows.length);
    return frame;
  };
  const made = every.map((setting) => {
    const named = Object.entries(setting).map(([key, value]) => `${key} ${describe(value)}`);
    return at(`with ${named.join(", ")}`, () => frameFor({ ...setting } as SettingOf<S>));
  });
  const frames = made.every(isChart) ? onSharedScales(made as Chart[], document) : made;
  madeByVary.add(frames);
  const [first] = frames as [Table];
  const name = `${sharedName(frames)}-by-${slugOf(axes.map(({ label }) => label).join(" and "))}`;
  return { ...first, name, axes, frames, rows: withSettings(frames, every) };
}

/** The first frame's name, without the end that tells its own settings. */
function sharedName(frames: readonly Table[]): string {
  const names = frames.map(({ name, title }) => (name ?? slugOf(title)).split("-"));
  const end = names[0]!.findIndex((word, i) => names.some((other) => other[i] !== word));
  return names[0]!.slice(0, end > 0 ? end : undefined).join("-");
}

/** A setting whose name is that of a column with other values is called `setting NAME`. */
function withSettings(
  frames: readonly Table[],
  every: readonly Record<string, SettingValue>[],
): Row[] {
  const rows = frames.map(({ rows }) => rows.map(flatten));
  const clashes = (key: string): boolean =>
    rows.some((own, i) => own.some((row) => key in row && row[key] !== every[i]![key]));
  const columns = Object.keys(every[0]!).map((key) =>
    [key, clashes(key) ? `setting ${key}` : key] as const
  );
  return rows.flatMap((own, i) => {
    const setting = Object.fromEntries(columns.map(([key, column]) => [column, every[i]![key]!]));
    return own.map((row) => ({ ...setting, ...row }));
  });
}
