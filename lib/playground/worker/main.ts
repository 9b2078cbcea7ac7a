/** Runs one program. It is inside the sandbox, so it need guard against slips only. */
import "../../explorer/worker/buffer.ts";
import { transform } from "sucrase";
import { InputError, refusal } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { Fraction } from "../../exact/fraction.ts";
import { isPlainObject } from "../../exact/values.ts";
import * as solvers from "../../mod.ts";
import { displayWith } from "../../notebook/audience.ts";
import * as notebook from "./library.ts";
import { tell } from "./tell.ts";

const MODULES = new Map<string, object>([["@oddsbook/oddsbook", solvers], [
  "@oddsbook/oddsbook/notebook",
  notebook,
]]);
const MAX_PRINTED_DEPTH = 4;
const SOURCE = "program.js";

/** A module that refuses a name which it lacks, as a real import does. */
function required(name: string): object {
  const module = MODULES.get(name);
  if (!module) {
    throw refusal(`the playground can import only ${[...MODULES.keys()].join(" and ")}`, name);
  }
  return new Proxy({ ...module, __esModule: true }, {
    get(exports, key): unknown {
      if (key in exports || typeof key === "symbol" || key === "then") {
        return Reflect.get(exports, key);
      }
      throw new InputError(`${name} has no ${key}`);
    },
  });
}

/** The deepest, since a solver wraps what a user's function throws. */
function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const line = new RegExp(`${SOURCE}:(\\d+)`).exec(error.stack ?? "")?.[1];
  return lineOf(error.cause) ?? (line ? Number(line) : Object(error).loc?.line);
}

function fail(error: unknown, line: number | undefined = lineOf(error)): void {
  const text = error instanceof InputError ? error.message : `${error}`;
  const [name = ""] = error instanceof ReferenceError ? error.message.split(" ") : [];
  const [from] = [...MODULES].find(([, module]) => name in module) ?? [];
  tell({
    kind: "failed",
    text: from ? `${text}; add import { ${name} } from "${from}";` : text,
    line,
  });
}

function printed(value: unknown, depth: number = 0): string {
  if (typeof value === "string" && depth > 0) return JSON.stringify(value);
  if (!(value instanceof Object) || value instanceof Fraction || value instanceof Error) {
    return String(value);
  }
  if (depth >= MAX_PRINTED_DEPTH) return "...";
  const part = (each: unknown): string => printed(each, depth + 1);
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    return `[${[...value].map(part).join(", ")}]`;
  }
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${part(field)}`);
  return isPlainObject(value) ? `{ ${fields.join(", ")} }` : describe(value);
}

function run(program: string): void {
  // It keeps every line in its place.
  const { code } = transform(program, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  const module = (0, eval)(`(async (require, exports) => {${code}\n})\n//# sourceURL=${SOURCE}`);
  module(required, {}).then(() => setTimeout(() => tell({ kind: "done" })), fail);
}

Object.assign(Error, { stackTraceLimit: 100 });
displayWith((data) => tell({ kind: "said", text: data["text/markdown"]! }));
console.table = (rows) => void notebook.show(rows);
console.assert = (holds, ...values) => holds || console.log("Assertion failed", ...values);
for (const name of ["log", "info", "warn", "error", "debug", "dir"] as const) {
  console[name] = (...values: unknown[]) =>
    tell({ kind: "printed", text: values.map((value) => printed(value)).join(" ") });
}
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
// Only an error that is not caught tells the line of a slip such as a name declared twice.
addEventListener("error", (event) => {
  event.preventDefault();
  fail(
    event.error,
    lineOf(event.error) ?? (event.error instanceof SyntaxError ? event.lineno : undefined),
  );
});
addEventListener("message", ({ data }) => run(data), { once: true });
