import { join } from "node:path";
import { inProject } from "../../lib/files/project.ts";
import { SCORECARDS } from "../../lib/mod.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { ODDSBOOK, outputOf, run, systemTest } from "../system/support.ts";

const oddsbook = (line: string, cwd?: string) =>
  run(Deno.execPath(), [...ODDSBOOK, ...line.split(" ")], { cwd });
const json = async (line: string, cwd?: string) =>
  JSON.parse((await oddsbook(`${line} --json`, cwd)).output);

systemTest("game answers before any roll, in a position and alone", async () => {
  assertEquals((await json("game chicago")).value, "1257088224551/2115832430592");
  assertEquals((await json("game chicago --players 8")).seats.length, 8);
  assertEquals(
    (await json("game ship-captain-crew --players 1")).score,
    "169123624727/39182082048",
  );
  assertEquals((await json("game ship-captain-crew --target 1")).chance, "42314697971/78364164096");
  assertEquals(
    (await json("game dice-poker 33124 4 4 1 1 3 --rerolls 2,1")).value,
    "988975/1679616",
  );
  const { mix } = await json("game dice-poker 45566 45566 --order simultaneous");
  assertEquals(mix[0][0], { keep: [5, 5, 6, 6], chance: "127/235" });
  const { player, keep, cap } = await json("game chicago 116 134 --cap 1");
  assertEquals([player, keep, cap], ["B", [1], 1]);
  assertEquals((await json("dice-poker")).value, "881310634560835/1828079220031488");
});

systemTest("a game file is run from anywhere, and a bad one gets one line", async (folder) => {
  const files = {
    "coins.ts":
      'export default { dice: 2, faces: ["tails", "heads"], score: (f: string[]) => +(f[0] === "heads") };',
    "named.js": "export const game = {};",
    "broken.js": "export default {",
    "throws.js": "export default { score: (faces) => faces[9].x };",
    "number.js": "export default 5;",
  };
  for (const [name, text] of Object.entries(files)) {
    await Deno.writeTextFile(join(folder, name), text);
  }
  assertEquals((await json("game coins.ts heads tails --players 1", folder)).score, "1/2");
  for (
    const [file, cause] of Object.entries({
      "named.js": "no default export",
      "broken.js": "cannot load broken.js",
      "throws.js": "score of 1 1 1 1 1 failed",
      "number.js": "must be an object",
      "chess": "chicago",
    })
  ) {
    const { code, errors } = await oddsbook(`game ${file}`, folder);
    assertEquals(code, 2);
    assertMatch(errors, /^error: .*\n$/);
    assertStringIncludes(errors, cause);
  }
});

systemTest("game answers a scorecard, and refuses flags of another kind of game", async () => {
  const late =
    "--filled ones=3,twos=6,threes=9,fours=12 --filled fives=15,full-house=25,yahtzee=50";
  const { options, lower } = await json(`game yahtzee 6 6 6 6 6 ${late} --rerolls-left 0`);
  assertEquals(options.map(({ box, lower }: Record<string, string>) => [box, lower]), [[
    "sixes",
    lower,
  ]]);
  const free = await json(`game yahtzee 66666 ${late} --rerolls-left 0 --set joker=free`);
  assertEquals(free.options.length, 6);
  const five =
    "game yacht 66666 --filled ones=3,twos=6,threes=9,fours=12,fives=15 --rerolls-left 0";
  assertStringIncludes((await oddsbook(five)).output, "30 in full house");
  const strict = await oddsbook(`${five} --set fiveAlike=false`);
  assertStringIncludes(strict.output, "score 0 in full house");
  assertEquals((await json(`game yahtzee ${late} --boxes`)).boxes.length, 6);
  for (
    const [line, cause] of [
      ["game yacht --players 2", "--players is not for a scorecard"],
      ["game chicago --filled ones=1", "--filled is not for a reroll game"],
      ["game yacht --filled ones", "takes BOX=POINTS"],
      ["game yacht --filled ones=1 --filled ones=2", "twice"],
      ["game yacht 12345 12346", "one hand"],
      ["game yacht --set joker=free", "needs wild"],
      ["game chicago --set joker=free", "no settings"],
      ["game yahtzee --set jokers=free", "settings are joker"],
    ]
  ) assertStringIncludes((await oddsbook(line!)).errors, cause!);
});

systemTest("a game file may be a function of settings, and have unlike seats", async (folder) => {
  Deno.writeTextFileSync(
    join(folder, "duel.js"),
    `export default ({ big = 8 }) => ({
      score: (faces) => faces.reduce((x, y) => x + y),
      seats: [{ dice: [big, 6] }, { dice: 4, faces: 4, rerolls: 2, locks: true }],
    });`,
  );
  const duel = "game duel.js --set big=12";
  const { output } = await oddsbook(`${duel} 4 4 1 1 2 3`, folder);
  assertMatch(output, /A +d12:4 d6:4 .*\nB +1 1 2 3 .*A should keep d6:4\./s);
  const reply = await json(`${duel} 9,4 1134 --player B --rerolls-left 1 --locked 1`, folder);
  assertEquals([reply.locked, reply.keep], [[1], [1, 4]]);
  assertEquals((await json(`${duel} --rerolls 0`, folder)).rules.rerolls, [0, 0]);
});

systemTest("game answers a whole game, from its start or any state, and as CSV", async () => {
  const { states, value, seats } = await json("game risk --set attackers=3,defenders=2");
  assertEquals([states, value, seats.length], [9, "6610505/10077696", 2]);
  const state = '{"turn":5,"player":1,"mine":2,"theirs":7}';
  const { moves } = await json(`game pig --set goal=10 --state ${state}`);
  assertEquals(moves.map(({ name, lower }: Record<string, string>) => [name, lower]), [[
    "roll",
    "9032/10859",
  ], [
    "hold",
    "7/43",
  ]]);
  assertMatch(
    (await oddsbook("game cee-lo --csv")).output,
    /state_point,.*\n0,,,,0\.5123\d+,83,162,/,
  );
  assertStringIncludes((await oddsbook("game pig --state {mine:1}")).errors, "takes JSON");
});

systemTest("game plays a file of habits, and prints the endings", async (folder) => {
  const path = join(folder, "habits.ts");
  Deno.writeTextFileSync(path, 'export default [() => "roll", () => ({ roll: 0.5, hold: 0.5 })];');
  const play = async (...flags: string[]) =>
    await run(Deno.execPath(), [
      ...ODDSBOOK,
      "game",
      "pig",
      "--set",
      "goal=2",
      "--habits",
      ...flags,
    ]);
  const { value, endings } = JSON.parse((await play(path, "--json")).output);
  assertEquals([value, endings.map(({ value }: { value: string }) => value)], ["6/7", [
    "1/7",
    "6/7",
  ]]);
  assertMatch((await play(path)).output, /follows a habit[^]*How games end[^]*1 0 +6\/7/);
  assertMatch((await play(path, "--csv")).output, /payoffs,chance/);
  assertStringIncludes((await play("none.ts")).errors, "no such file");
});

systemTest("game advises in a game with secrets from what the mover sees", async () => {
  const liars = "game liars-dice --set sides=3";
  const [low, high] = await Promise.all(
    [1, 3].map((theirs) => json(`${liars} --state {"dice":[[2],[${theirs}]],"bids":[]}`)),
  );
  assertEquals([low, low.beliefs.length, low.converged], [high, 3, true]);
  assertMatch((await oddsbook(`${liars} --csv`)).output, /player,view_dice,view_bids,move,chance/);
  assertStringIncludes((await oddsbook(`${liars} --accuracy 2`)).errors, "accuracy");
  const { mixes } = await json(
    'game goofspiel --set cards=2 --state {"prize":2,"prizes":[1],"hands":[[1,2],[1,2]]}',
  );
  assertEquals(mixes[1], [{ name: "1", chance: "0" }, { name: "2", chance: "1" }]);
});

systemTest("a named whole game runs as a copy that imports only the package", async (folder) => {
  for (
    const [name, settings] of [
      ["pig", "goal=8"],
      ["risk", ""],
      ["cee_lo", ""],
      ["zombie_dice", ""],
      ["liars_dice", "sides=2"],
      ["goofspiel", "cards=3"],
      [
        "farkle",
        "goal=300",
      ],
    ]
  ) {
    const source = Deno.readTextFileSync(inProject("lib", "games", "whole", `${name}.ts`))
      .replace(/from "\.[^"]+"/g, 'from "@oddsbook/oddsbook"').replace(
        "export function",
        "export default function",
      );
    Deno.writeTextFileSync(join(folder, "copy.ts"), source);
    const valueOf = async (game: string) =>
      (await json(`game ${game} --set=${settings}`, folder)).value;
    const value = await valueOf("copy.ts");
    assertMatch(value, /^(0|-?\d+\/\d+)$/);
    assertEquals(value, await valueOf(name!.replace("_", "-")));
  }
});

systemTest("a scorecard is played for a target, or against an opponent", async () => {
  const others = Object.keys(SCORECARDS.yacht.boxes).filter((box) => box !== "choice").map((box) =>
    `${box}=0`
  ).join();
  const asked = async (...flags: string[]) =>
    JSON.parse(
      await outputOf(Deno.execPath(), [
        ...ODDSBOOK,
        "game",
        "yacht",
        "44456",
        "--rerolls-left",
        "1",
        "--filled",
        others,
        "--json",
        ...flags,
      ]),
    );
  const [target, duel] = await Promise.all([
    asked("--target", "24"),
    asked("--opponent", `${others},choice=24`),
  ]);
  assertEquals([target.aim, target.options[0].keep, duel.aim, duel.opponent.choice], [
    "target",
    [4, 4, 5, 6],
    "win",
    24,
  ]);
});
