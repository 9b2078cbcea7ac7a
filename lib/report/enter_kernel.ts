/** Readies a kernel for a notebook that nobody watches. This file runs in the kernel. */
import { isRecord } from "../exact/values.ts";

/**
 * Moves to the notebook's `folder`. What the cells print and display goes to the file `outputs`, a
 * line of JSON each. If the kernel has to end, the file `fatal` says why.
 */
export function enter(folder: string, outputs: string, fatal: string): void {
  Deno.chdir(folder);
  Deno.writeTextFileSync(outputs, "");
  keepOutputs(outputs);
  // A timer has thrown. A cell may be waiting on it, and would never reply.
  addEventListener("error", ({ error }) => {
    Deno.writeTextFileSync(fatal, String(error));
    Deno.exit(1);
  });
}

/** The kernel's own socket lets a display overtake a print, and drops the end of a flood. */
function keepOutputs(file: string): void {
  const keep = (output_type: string, content: object): void => {
    // Jupyter cannot save a notebook that holds half of an emoji.
    const line = JSON.stringify(
      { output_type, ...content },
      (_, value) => typeof value === "string" ? value.toWellFormed() : value,
    );
    Deno.writeTextFileSync(file, `${line}\n`, { append: true });
  };
  // Nothing public makes a console that prints as Deno's does. The kernel's version is pinned.
  const { Console } = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  const print = (text: string, level: number): void =>
    keep("stream", { name: level > 1 ? "stderr" : "stdout", text });
  Object.assign(console, new Console(print));

  Deno.jupyter.broadcast = (type, content) => {
    const isDisplay = type.endsWith("display_data");
    if (isDisplay && !isRecord(content.data)) {
      throw new TypeError(`a ${type} message needs its data, by media type`);
    }
    const metadata = content.metadata ?? (isDisplay ? {} : undefined);
    return Promise.resolve(keep(type, { ...content, metadata }));
  };
  Deno.jupyter.display = async (value, { raw, update, display_id } = {}) => {
    const data = raw && isRecord(value) ? value : await Deno.jupyter.format(value);
    const type = update ? "update_display_data" : "display_data";
    await Deno.jupyter.broadcast(type, { data, transient: { display_id } });
  };
}
