import { InputError } from "../common/input_error.ts";
import { describe } from "../common/phrases.ts";
import { printable } from "../common/text.ts";
import { checkInputSize, MAX_INPUT_BYTES } from "../input/decode.ts";
import { type DiceFile, type DiceFileOptions, parseAnyDice } from "../input/dice_file/mod.ts";
import { causeOf } from "./cause.ts";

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
    throw new InputError(`a dice file is named by its path, found ${describe(path)}`);
  }
  const name = path === "-" ? "standard input" : printable(String(path));
  let bytes: Uint8Array;
  try {
    bytes = await readAll(path === "-" ? Deno.stdin.readable : (await Deno.open(path)).readable);
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${causeOf(error)}`);
  }
  return parseAnyDice(bytes, options).catch((error) => {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  });
}
