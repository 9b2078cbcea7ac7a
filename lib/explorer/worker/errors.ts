/** Errors in the controls' words. The readers word theirs for a command line. */
import { SCREEN } from "../words.ts";
import { InputError } from "../../common/input_error.ts";
import type { LayoutName } from "../../input/dice_file/layouts/mod.ts";
import { TERMS as INPUT_TERMS } from "../../input/errors.ts";

export const LAYOUT_FLAG = /--layout (rows|columns|long|counts)/g;

export function errorText(error: unknown): string {
  if (!(error instanceof InputError)) return SCREEN.failed({ cause: error });
  // Its own message would advise a flag that has no control.
  return error.code === "notText" ? SCREEN.notText() : withoutFlags(InputError.worded(error));
}

export function withoutFlags(text: string): string {
  return text
    .replace(
      LAYOUT_FLAG,
      (_, name: LayoutName) => SCREEN.layoutChoice({ layout: INPUT_TERMS[name]() }),
    )
    .replace(/--columns (\S+)/g, (_, columns) => SCREEN.columnsChoice({ columns }))
    .replace("--layout", SCREEN.layout())
    .replace("--columns", SCREEN.columns());
}
