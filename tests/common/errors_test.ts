import { TERMS } from "../../lib/dice/errors.ts";
import { at, InputError } from "../../lib/common/input_error.ts";
import { speak } from "../../lib/common/phrases.ts";
import { readDice } from "../../lib/dice/read.ts";
import { readPool } from "../../lib/engines/teams/pool.ts";
import { parseDice } from "../../lib/input/dice_file/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";

function faultOf(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("expected an InputError");
}

const oddPool = () => readPool(["d4", "d6", "d8"], "a test", 10);

Deno.test("an error has its code and its values", () => {
  const error = faultOf(oddPool);
  assertEquals(error.code, "oddPool");
  assertEquals(error.values, { count: 3 });
  const heavy = faultOf(() => readPool(["20d6", "d6"], "a test", 10));
  assertEquals([heavy.code, heavy.values!.limit], ["teamOutcomes", 1e12]);
});

Deno.test("the code and the values survive every place put before them", () => {
  const error = faultOf(() => at("outer", () => at(() => TERMS.die({ number: 2 }), oddPool)));
  assertEquals([error.code, error.values], ["oddPool", { count: 3 }]);
  assertEquals(error.message, `outer: die 2: ${faultOf(oddPool).message}`);
  const inFile = faultOf(() => parseDice("Red,1,,3\nBlue,4,5,6"));
  assertEquals(inFile.code, "missingFace");
});

Deno.test("the wording follows the language, and the message stays English", () => {
  const wrongFace = () => readDice([[1, 0.5]]);
  const english = faultOf(wrongFace).message;
  speak("ko");
  try {
    const error = faultOf(wrongFace);
    assertMatch(InputError.worded(error), /^[^a-z]*주사위[^a-z]*0\.5[^a-z]*$/);
    assertEquals(error.message, english);
  } finally {
    speak("en");
  }
  assertEquals(InputError.worded(faultOf(wrongFace)), english);
});

Deno.test("an InputError made from text works as a plain Error does", () => {
  const cause = new RangeError("too far");
  const error = new InputError("no {braces} are filled", { cause });
  assert(error instanceof Error);
  assertEquals(String(error), "InputError: no {braces} are filled");
  assertEquals([error.cause, error.code], [cause, undefined]);
  assertEquals(InputError.worded(error), error.message);
});
