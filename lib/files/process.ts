import { InputError } from "../common/input_error.ts";

/** A program and its first arguments. */
export type Program = readonly [string, ...string[]];

/** Something on the machine is missing or failed. The message says what to do. */
export class SetupError extends InputError {}

interface Result {
  ok: boolean;
  output: string;
  errors: string;
}

/** Runs a program to its end. With `loud`, its output goes to the user. A missing one fails. */
export async function run(
  [name, ...args]: Program,
  { loud = false, ...options }: { loud?: boolean } & Pick<Deno.CommandOptions, "cwd" | "env"> = {},
): Promise<Result> {
  const stream = loud ? "inherit" : "piped";
  const streams = { stdin: "null", stdout: stream, stderr: stream } as const;
  try {
    const result = await new Deno.Command(name, { args, ...options, ...streams }).output();
    const text = (key: "stdout" | "stderr"): string =>
      loud ? "" : new TextDecoder().decode(result[key]);
    return { ok: result.success, output: text("stdout"), errors: text("stderr") };
  } catch (error) {
    const { NotFound, PermissionDenied } = Deno.errors;
    if (!(error instanceof NotFound || error instanceof PermissionDenied)) throw error;
    return { ok: false, output: "", errors: error.message };
  }
}
