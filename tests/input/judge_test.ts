import { JUDGES } from "../../lib/cli/judge.ts";
import { tidyText } from "../../lib/input/input_text.ts";
import { assertEquals } from "../assert.ts";
import { assertRefused, CONTEST_DICE } from "../support.ts";

const judge = (game: string, input: string) => JUDGES[game]!(tidyText(input));

Deno.test("the official samples, clean and untidy", () => {
  for (
    const [game, input, output] of [
      ["dice-poker", "2\n6 6 6 6 6\n1 2 3 4 5\n1 2 3 4 5\n2 3 4 5 6\n", "0.999871\n0.056503\n"],
      ["dice-poker", `12\n${"3 3 1 2 4\n4 4 1 1 3\n".repeat(12)}`, "0.375836\n".repeat(12)],
      ["sutda", "1 1\n", "0.941\n"],
      ["sutda", "10 10", "1.000\n"],
      ["team-dice", JSON.stringify(CONTEST_DICE), "[1,4]\n"],
      ["team-dice", "[[1,2,3,4,5,6],\n[2,2,4,4,6,6]]", "[2]\n"],
      ["team-dice", "[[1,2],[1,2],[1,2],[1,2]]", "[1,2]\n"],
    ]
  ) {
    assertEquals(judge(game!, input!), output);
    assertEquals(
      judge(game!, `\ufeff\r\n ${input!.replaceAll(" ", "  ").replaceAll("\n", " \r\n\r\n")}`),
      output,
    );
  }
});

Deno.test("bad judge input is refused with its place", () => {
  for (
    const [game, input, message] of [
      ["dice-poker", "1\n1 2 3 4 5\n\n1 2 3 4 7", "line 4 (case 1, B's hand): die 5"],
      ["dice-poker", "2\n1 2 3 4 5\n1 2 3 4 6", "case 2, A's hand is missing"],
      ["dice-poker", "1\n1 2 3 4 5\n1 2 3 4 6\n1", "line 4: found"],
      ["dice-poker", "1 2 3 4 5", "line 1: the count of cases"],
      ["dice-poker", "1\n9 9 9 9 9\n1 2 3 4 6", "from 1 to 6, found 9"],
      ["sutda", "1 11", "line 1: card 2 must be a whole number from 1 to 10"],
      ["sutda", "1", "found 1"],
      ["team-dice", "[[1],[2],[3]]", "an even number of dice, found 3"],
      ["team-dice", "[1,2]", "$[0]: a die is a list"],
      ["team-dice", "// nothing", "not valid JSON"],
      ...Object.keys(JUDGES).map((game) => [game, " \n", "the input is empty"]),
    ]
  ) assertRefused(() => judge(game!, input!), message!);
});
