/** Times one case, and prints the result as a line of standard error. */
import { CASES } from "./cases.ts";

/** A quick case is repeated for this long and its median taken. A slow one runs once. */
const BUDGET_MILLISECONDS = 1000;

const [name, ...args] = JSON.parse(Deno.args[0]!);
const times: number[] = [];
const run = CASES[name as keyof typeof CASES] as (...args: unknown[]) => unknown;
let answer: string | undefined;
let megabytes: number | undefined;
for (const start = performance.now(); performance.now() - start < BUDGET_MILLISECONDS;) {
  const before = performance.now();
  const result = await run(...args);
  if (typeof result === "string") answer = result;
  times.push(performance.now() - before);
  megabytes ??= peakBytes() / 1e6;
  if (name === "command") break;
}
const [first] = times;
const milliseconds = times.sort((x, y) => x - y)[times.length >> 1];
console.error(
  JSON.stringify({ first, milliseconds, megabytes, answer }),
);

/** Linux records the peak. Elsewhere, what is resident at the end has to stand in for it. */
function peakBytes() {
  if (Deno.build.os !== "linux") return Deno.memoryUsage().rss;
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))![1]);
}
