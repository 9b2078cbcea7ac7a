import { InputError, refusal } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
import { checkInputSize, MAX_INPUT_BYTES } from "../input/input_text.ts";
import { causeOf } from "./cause.ts";
import { ERRORS, TERMS } from "./errors.ts";

/** Reads a stream to its end, but gives up as soon as it passes the size limit. */
export async function readAll(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const bytes = new Uint8Array(MAX_INPUT_BYTES);
  let size = 0;
  for await (const chunk of stream) {
    checkInputSize(size + chunk.length);
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return bytes.subarray(0, size);
}

/** Reads a dice file in any supported form. The path `-` is standard input. */
export async function readDiceFile(
  path: string | URL,
  options: DiceFileOptions = {},
): Promise<DiceFile> {
  if (typeof path !== "string" && !(path instanceof URL)) {
    throw refusal("a dice file is named by its path", path);
  }
  const name = path === "-" ? TERMS.standardInput() : printable(String(path));
  let bytes: Uint8Array;
  try {
    bytes = await readAll(path === "-" ? Deno.stdin.readable : (await Deno.open(path)).readable);
  } catch (error) {
    if (error instanceof InputError) throw InputError.within(TERMS.cannotRead({ name }), error);
    throw ERRORS.cannotRead({ name, cause: causeOf(error) });
  }
  // Loaded late, so that other commands do not wait for the detector of encodings.
  const { parseAnyDice } = await import("../input/dice_file/mod.ts");
  return parseAnyDice(bytes, options).catch((error) => {
    throw error instanceof InputError ? InputError.within(name, error) : error;
  });
}
