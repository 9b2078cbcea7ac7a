/** Measures a case in a process of its own, and prints it as a row of a Markdown table. */
import { join } from "node:path";
import type { CASES } from "./cases.ts";

export type Measure = { first: number; milliseconds: number; megabytes: number; answer?: string };

export async function measure<Name extends keyof typeof CASES>(
  name: Name,
  ...args: Parameters<typeof CASES[Name]>
): Promise<Measure> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(import.meta.dirname!, "measure.ts"), JSON.stringify([name, ...args])],
    stdout: "null",
  }).output();
  const log = new TextDecoder().decode(stderr).trim();
  if (!success) throw new Error(log);
  // Deno may report downloads there too.
  return JSON.parse(log.split("\n").findLast((line) => line.startsWith("{"))!);
}

export function report(
  name: string,
  { first, milliseconds, megabytes }: Measure,
  result = "",
  target = "",
  met = true,
) {
  if (!met) Deno.exitCode = 1;
  const times = [first, milliseconds].map((time) =>
    Number.isNaN(time)
      ? ""
      : time < 1000
      ? `${time.toPrecision(3)} ms`
      : `${(time / 1000).toFixed(1)} s`
  );
  console.log(
    `| ${name} | ${times.join(" | ")} | ${megabytes.toFixed(0)} MB | ${result} | ${target}${
      met ? "" : " MISSED"
    } |`,
  );
}

export function faster(
  name: string,
  ours: Measure,
  baseline: string,
  plain: Measure,
  target?: number,
  megabytes?: number,
  time = ours.milliseconds,
) {
  const ratio = plain.milliseconds / time;
  report(
    name,
    ours,
    `${ratio.toFixed(ratio < 1 ? 2 : ratio < 10 ? 1 : 0)} times as fast as ${baseline}`,
    [target && `${Number(target.toFixed(2))} times`, megabytes && `${megabytes} MB`].filter(Boolean)
      .join(", "),
    ratio >= (target ?? 0) && ours.megabytes < (megabytes ?? Infinity),
  );
}
