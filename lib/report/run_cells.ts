/** Runs a notebook's cells in this process, with no Jupyter. */
import { MISUSE } from "../answers/errors.ts";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { joined, type Notebook } from "../files/notebook_format.ts";
import { DISPLAY } from "../output/showable.ts";
import { cellScript, IMPORT } from "./cell_script.ts";

type Load = (specifier: string, options?: ImportCallOptions) => Promise<unknown>;
type Script = (load: Load, deno: object) => Promise<{ value: unknown }>;

const AsyncFunction = (async () => {}).constructor as new (...parts: string[]) => Script;

/**
 * Passes each cell's last value to `onValue`. Imports are relative to `url`, the notebook's.
 *
 * @throws {InputError} At the first cell that fails, with its number.
 */
export async function runCells(
  { cells }: Notebook,
  url: URL,
  onValue: (value: unknown) => Promise<void>,
): Promise<void> {
  const load: Load = (specifier, options) =>
    import(/^\.{0,2}\//.test(specifier) ? new URL(specifier, url).href : specifier, options);
  const deno = denoWithKernel(onValue);
  for (const [i, { cell_type, source, metadata }] of cells.entries()) {
    const tags = metadata?.tags ?? [];
    if (cell_type !== "code" || tags.includes("skip-execution")) continue;
    try {
      const { declared, body } = cellScript(joined(source));
      declared.forEach(declare);
      const { value } = await new AsyncFunction(IMPORT, "Deno", body)(load, deno);
      await onValue(value);
    } catch (error) {
      if (tags.includes("raises-exception")) continue;
      const cause = error instanceof InputError ? error.message : String(error);
      throw MISUSE.cellFailed({ cell: i + 1, cause: printable(cause) });
    }
  }
}

/** Cells may use the kernel's own helpers. What those make is text or HTML, and is not exported. */
function denoWithKernel(display: (value: unknown) => Promise<void>): object {
  const helpers = ["broadcast", "format", "md", "html", "svg", "image"];
  const ignored = Object.fromEntries(helpers.map((name) => [name, () => {}]));
  return Object.create(Deno, { jupyter: { value: { ...ignored, $display: DISPLAY, display } } });
}

/** Makes a plain global of a name, even one such as `location` that the runtime guards. */
function declare(name: string): void {
  const { value } = Object.getOwnPropertyDescriptor(globalThis, name) ?? {};
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
