/** A learner's program that does as it is told: `misbehaving.ts [STEP[=TEXT]]...`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";

const STEPS: Record<string, (text: string) => unknown> = {
  print: (text) => console.log(text),
  complain: (text) => console.error(decodeURIComponent(text)),
  exit: (code) => Deno.exit(Number(code)),
  mark: (file) => Deno.writeTextFileSync(file, ""),
  lock: (file) => Deno.openSync(file, { create: true, write: true }).lockSync(true),
  dawdle: () => pause(2000),
  // Longer than any test waits, and yet a failed one leaves nothing for good.
  hang: () => pause(120_000),
  flood() {
    for (;;) console.log("y".repeat(1000));
  },
  /** Starts a process that holds a lock on `file` for as long as it lives. */
  async linger(file) {
    const args = ["run", "-qA", import.meta.filename!, `lock=${file}`, "print=locked", "hang"];
    await once(spawn(Deno.execPath(), args).stdout, "data");
  },
  /** Exits with `code` unless this is Sutda's first case. */
  async exitAfterFirst(code) {
    const input = await new Response(Deno.stdin.readable).text();
    if (!input.trimEnd().endsWith(" 1")) Deno.exit(Number(code));
  },
};

for (const step of Deno.args) {
  const [name, text = ""] = step.split("=");
  await STEPS[name!]!(text);
}
Deno.exit();
