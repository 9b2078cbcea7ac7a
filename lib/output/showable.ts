/** Lets a solver's result show itself as a table, with no help from the notebook module. */
import type { Answer } from "../answers/answer.ts";
import { ROWS_SHOWN, shownPart, type TableStart } from "../answers/table.ts";
import { isRecord } from "../exact/values.ts";
import { tableHtml } from "./html.ts";
import { tableText, type WidthOf } from "./text.ts";

/** The method by which the Deno kernel shows a cell's last value. */
export const DISPLAY: symbol = Symbol.for("Jupyter.display");

/** A result as a table. A long one need only make its first `most` rows. */
export type Tabulate = (most: number) => TableStart;

const tabulators = new WeakMap<object, Tabulate>();

type Show = (result: object) => Record<string, string> | Promise<Record<string, string>>;

let showResult: Show | undefined;

/** Lets the notebook module, which can also draw and export, show results from now on. */
export function showResultsWith(show: Show): void {
  showResult = show;
}

/** Returns `result`, which compares, spreads and prints as JSON just as it did. */
export function showable<T extends object>(result: T, tabulate: Tabulate): T {
  tabulators.set(result, tabulate);
  const display = (): unknown =>
    showResult ? showResult(result) : tableBundle(tabulate(ROWS_SHOWN));
  return Object.defineProperty(result, DISPLAY, { value: display, configurable: true });
}

/** The same for every instance of one of our own classes, which may be frozen. */
export function showableKind<T extends object>(
  kind: { prototype: T },
  tabulate: (instance: T) => TableStart,
): void {
  Object.defineProperty(kind.prototype, DISPLAY, {
    value(this: T): unknown {
      return showResult ? showResult(this) : tableBundle(tabulate(this));
    },
  });
}

/** How to make a table of `value`, if it is a solver's result. */
export function tabulatorOf(value: unknown): Tabulate | undefined {
  return tabulators.get(value as object);
}

/**
 * A table as Jupyter takes it. The solvers import no package, so unless the caller knows better,
 * each letter is taken to be one place wide.
 */
export function tableBundle(
  table: TableStart,
  widthOf: WidthOf = ({ length }) => length,
): Record<string, string> {
  const part = shownPart(table);
  return { "text/html": tableHtml(part), "text/plain": tableText(part, widthOf) };
}

/** `solve`, with results that show themselves. They are answered only if they are shown. */
// deno-lint-ignore no-explicit-any
export function showing<Solver extends (...args: any[]) => object>(
  solve: Solver,
  answerOf: (result: ReturnType<Solver>, ...args: Parameters<Solver>) => Pick<Answer, "table">,
): Solver {
  const solveAndShow = (...args: Parameters<Solver>): object => {
    const result = solve(...args) as ReturnType<Solver>;
    // By then the caller may have changed a list or options that it passed.
    const asked = args.map((arg) =>
      Array.isArray(arg) ? [...arg] : isRecord(arg) ? { ...arg } : arg
    );
    return showable(result, (most) => answerOf(result, ...asked as typeof args).table(most));
  };
  return solveAndShow as Solver;
}
