/** Readies a kernel for a notebook that nobody watches. This file runs in the kernel. */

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
  const keep = (output_type: string, content: object): Promise<void> => {
    const line = `${JSON.stringify({ output_type, ...content })}\n`;
    return Promise.resolve(Deno.writeTextFileSync(file, line, { append: true }));
  };
  // Nothing public makes a console that prints as Deno's does. The kernel's version is pinned.
  const { Console } = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  globalThis.console = new Console((text: string, level: number) =>
    keep("stream", { name: level > 1 ? "stderr" : "stdout", text })
  );
  Deno.jupyter.broadcast = keep;
  Deno.jupyter.display = async (value, { raw, update, display_id } = {}) => {
    const data = raw ? value : await Deno.jupyter.format(value);
    const content = { data, metadata: {}, transient: { display_id } };
    await keep(update ? "update_display_data" : "display_data", content);
  };
}
