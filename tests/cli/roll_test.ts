import { parse } from "csv-parse/sync";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { ODDSBOOK, run, systemTest } from "../system/support.ts";

const oddsbook = (...args: string[]) => run(Deno.execPath(), [...ODDSBOOK, ...args]);
const diceOf = async (...args: string[]) =>
  JSON.parse((await oddsbook("roll", ...args, "--json")).output).dice;

systemTest("roll gives each die's keys, at the depth that is asked for", async () => {
  const [{ reading, rows, ...rest }] = await diceOf("d2!", "--depth", "1");
  assertMatch(reading, /add another die for any 2/);
  assertEquals(rest, {
    name: "d2!",
    mean: "9/4",
    variance: "27/16",
    min: 1,
    max: 4,
    quartiles: [1, 1, 3],
    cut: "1/4",
  });
  assertEquals(rows, [
    { result: 1, chance: "1/2", atLeast: "1" },
    { result: 3, chance: "1/4", atLeast: "1/2" },
    { result: 4, chance: "1/4", atLeast: "1/4" },
  ]);
});

systemTest("roll takes names, lists, and notation that the shell has cut up", async () => {
  const dice = await diceOf("d6", "+", "1", "Red=4,4,10", "2d4=4", "Hit=d20+5>=15");
  assertEquals(dice.map(({ name, mean }: Record<string, string>) => `${name} ${mean}`), [
    "d6+1 9/2",
    "Red 6",
    "2d4=4 1/2",
    "Hit 11/20",
  ]);
  assertEquals((await diceOf("/r", "d6", "+", "1", "# dmg=2d6"))[0].mean, "9/2");
});

systemTest("a long roll is grouped on screen, and whole in CSV", async () => {
  const { output } = await oddsbook("roll", "20d20");
  assert(output.split("\n").length < 50);
  assertStringIncludes(output, "The 381 results are grouped");
  const csv = await oddsbook("roll", "20d20", "d2!", "--csv");
  const records: Record<string, string>[] = parse(csv.output, { bom: true, columns: true });
  const cutsOf = (name: string) =>
    records.filter((row) => row.name === name).map((row) => row.cut_denominator);
  assertEquals(cutsOf("20d20"), Array(381).fill("1"));
  assertEquals(cutsOf("d2!")[0], `${2 ** 30}`);
  assertStringIncludes(csv.errors, "20d20: roll 20 d20");
});

systemTest("a bad roll gets one line, and compare points one die to roll", async () => {
  for (
    const [args, words] of [
      [["roll", "[highest", "3", "of", "4d6]"], "Write 4d6kh3"],
      [["roll", "d6", "2d6r1"], "die 2"],
      [["roll", "3", "d6"], "one die or two"],
      [["compare", "d8!"], "oddsbook roll 'd8!'"],
    ] as const
  ) {
    const { code, output, errors } = await oddsbook(...args);
    assertEquals([code, output, errors.split("\n").length], [2, "", 2]);
    assertStringIncludes(errors, words);
  }
});
