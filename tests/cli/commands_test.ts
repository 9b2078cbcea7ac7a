import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { equalMeanDice, randomDice } from "../random_dice.ts";
import { CONTEST_DICE } from "../support.ts";
import { ODDSBOOK, outputOf, run, start, systemTest } from "../system/support.ts";

const oddsbook = (line: string, input?: string) =>
  run(Deno.execPath(), [...ODDSBOOK, ...line.split(" ")], { input });
const json = async (line: string, input?: string) =>
  JSON.parse((await oddsbook(`${line} --json`, input)).output);
const EXAMPLE = "data/contest_example.csv";

systemTest("the judges print exactly their answers", async () => {
  for (
    const [game, input, output] of [
      ["dice-poker", "\ufeff1\r\n\r\n6 6 6 6 6 \r\n1 2 3 4 5\r\n", "0.999871\n"],
      ["sutda", "1 2\n", "0.275\n"],
      ["team-dice", JSON.stringify(CONTEST_DICE), "[1,4]\n"],
    ]
  ) assertEquals(await oddsbook(`judge ${game}`, input), { code: 0, output: output!, errors: "" });
});

systemTest("dice-poker takes every spelling of a hand, and every rule", async () => {
  for (
    const hands of ["33124 44113", "3 3 1 2 4 4 4 1 1 3", "3,3,1,2,4 4 4 1 1 3", "jj9tq QQ99J"]
  ) {
    const { value, win, keep, options, seats } = await json(`dice-poker ${hands}`);
    assertEquals([value, win, keep, options[0].value, seats], [
      "5845/15552",
      "5845/15552",
      [3, 3],
      "5845/15552",
      ["5845/15552", "9707/15552"],
    ]);
  }
  assertEquals((await json("dice-poker 33124 44113 --sides 8")).value, "91313/262144");
  assertEquals((await json("dice-poker 33124 44113 --ties split")).value, "3901/10368");
  assertEquals((await json("dice-poker 33124 33125 --rerolls 0 --no-kickers")).tie, "1");
  assertEquals(
    (await json("dice-poker 12345 66655 --rerolls 0 --straight above-full-house")).win,
    "1",
  );
  assertEquals((await json("dice-poker 55521 44113 --reply")).keep, [1, 1, 4, 4]);
  assertEquals((await json("dice-poker 55521 44113 --rerolls-left 0")).value, "2/3");
  assertStringIncludes((await oddsbook("dice-poker jj9tq QQ99J")).output, "A should keep J J.");
});

systemTest("sutda takes its cards and house rules", async () => {
  const { win, tie, redeal, loss } = await json("sutda 3광 7열 --rules full");
  assertEquals([win, tie, redeal, loss], ["7/153", "5/153", "4/153", "137/153"]);
  assertEquals((await json("sutda 9 9 --seen 10,1")).win, "1");
  assertEquals((await json("sutda 3b 7a --rules full --no-special-hands")).win, "0");
  assertEquals((await json("sutda 4a 9a --rules full --redeal-ten-pair")).redeal, "50/51");
  assertEquals((await json("sutda 3r 7r --rules full --any-three-seven")).win, "7/153");
  assertStringIncludes((await oddsbook("sutda 3 7 --rules full")).output, "weighted average");
  const { output } = await oddsbook("sutda 삼광 팔광");
  assertEquals([output.startsWith("삼팔광땡"), output.includes("simple")], [true, false]);
  assertEquals([(await json("sutda 3광 8광")).win, (await json("sutda 38광땡")).win], ["1", "1"]);
  assertMatch((await oddsbook("sutda 1 2")).output, /simple rules[^]*알리.*--rules full/);
  assertEquals(await json("sutda 장열 십띠"), await json("sutda 10a 10r"));
});

systemTest("team-dice gives the best, the top, all teams or a draft", async () => {
  const best = await json(`team-dice ${EXAMPLE}`);
  const all = await json(`team-dice ${EXAMPLE} --all`);
  assertEquals([best.proven, best.teams], [true, [{
    dice: [1, 4],
    names: ["#1", "#4"],
    wins: "616",
    draws: "184",
    losses: "496",
  }]]);
  assertEquals(all.teams.map(({ wins }: { wins: string }) => wins), [
    "616",
    "596",
    "560",
    "560",
    "504",
    "496",
  ]);
  assertEquals(
    (await json("team-dice - --top 3", CONTEST_DICE.join("\n"))).teams,
    all.teams.slice(0, 3),
  );
  const draft = await json(`team-dice ${EXAMPLE} --draft`);
  assertEquals([draft.picks, draft.teams[0].wins], [[1, 4, 2, 3], "596"]);
  const csv = await oddsbook("team-dice - --all --csv", "=cmd,1,2\nb,0,1");
  assertEquals(parse(csv.output, { bom: true }), [
    [
      "dice",
      "names",
      "wins",
      "draws",
      "losses",
      "win",
      "win_numerator",
      "win_denominator",
      "proven",
    ],
    ["1", "'=cmd", "3", "1", "0", "0.75", "3", "4", "true"],
    ["2", "b", "0", "1", "3", "0", "0", "1", "true"],
  ]);
  assertStringIncludes(csv.errors, "Read 2 dice with 2 faces each");
});

systemTest("a search that runs out of time says so", async () => {
  const dice = JSON.stringify(equalMeanDice(1, 40));
  assertStringIncludes(
    (await oddsbook("team-dice - --time-limit 0.0001", dice)).output,
    "NOT PROVEN",
  );
  assertEquals((await json("team-dice - --time-limit 0.0001", dice)).proven, false);
});

systemTest("bad input exits 2 with one line and no answers", async (folder) => {
  await Deno.writeTextFile(join(folder, "index.html"), "mine");
  for (
    const [line, cause, input] of [
      ["judge dice-poker", "line 5", "2\n1 2 3 4 5\n1 2 3 4 6\n1 2 3 4 5\n1 2 3 4 7"],
      ["judge sutda", "empty"],
      ["judge chess", "dice-poker, sutda, team-dice"],
      ["dice-poker 33124", "2 to 8 hands"],
      ["dice-poker 33124 44113 --sides six", "from 4 to 12"],
      ["sutda 3b 3b", "named twice"],
      ["sutda 1 2 --oponents 3", "Did you mean --opponents"],
      ["team-dice data/miwin.csv", "Read 3 dice"],
      ["team-dice nowhere.csv", "cannot read nowhere.csv"],
      ["team-dice data", "cannot read data"],
      ["team-dice data/forty_dice.csv --all --csv", "at most 24 dice"],
      [`team-dice ${EXAMPLE} --all --draft`, "cannot be used with"],
      ["team-dice -", "limit of 8 MB", "1,".repeat(5e6)],
      ["export --out LICENSE", "cannot write"],
      ["export --out ", "the folder"],
      ["poker", "unknown command"],
    ]
  ) {
    const { code, output, errors } = await oddsbook(line!, input);
    assertEquals([code, output], [2, ""], line);
    assertMatch(errors, /^error: .*\n$/);
    assertStringIncludes(errors, cause!);
  }
  const { code } = await run(Deno.execPath(), [...ODDSBOOK, "export", "--out", folder]);
  assertEquals([code, await Deno.readTextFile(join(folder, "index.html"))], [2, "mine"]);
});

systemTest("every command has help", async () => {
  for (
    const command of [
      "judge",
      "dice-poker",
      "game",
      "sutda",
      "sutda-betting",
      "team-dice",
      "compare",
      "export",
    ]
  ) {
    assertStringIncludes(
      await outputOf(Deno.execPath(), [...ODDSBOOK, command, "--help"]),
      `Usage: oddsbook ${command}`,
    );
  }
});

systemTest("a closed pipe is no crash", async (folder) => {
  await Deno.writeTextFile(join(folder, "dice.json"), JSON.stringify(randomDice(1, 20)));
  const child = start(Deno.execPath(), [...ODDSBOOK, "team-dice", "dice.json", "--all", "--csv"], {
    cwd: folder,
  });
  const reader = child.stdout.getReader();
  await reader.read();
  await reader.cancel();
  assertMatch(await new Response(child.stderr).text(), /^Read 20 dice.*\n( {2}.*\n){7}$/);
  assertEquals((await child.status).code, 0);
});

systemTest(
  "sutda takes shown cards and three cards, and the simple rules when asked",
  async () => {
    const { rules, share, play, options } = await json("sutda 4r 9r 8a --rules full --shown 3b");
    assertEquals([rules, share, play, options.length], ["full", "73/240", ["4r", "9r"], 3]);
    assertEquals((await json("sutda 4a 7a --rules full --bright-hunter-zero")).win, "2/153");
    for (const line of ["sutda 3광 8광 --rules simple", "sutda 3월 8월"]) {
      assertMatch((await oddsbook(line)).output, /^한끗/);
    }
  },
);

systemTest("sutda-betting gives bounds, rows, advice and counters", async () => {
  const game = "sutda-betting --bets half --cap 1";
  const { lower, upper, strategy } = await json(game);
  const valueOf = (text: string) => text.split("/").map(Number).reduce((x, y) => x / y);
  assertEquals([lower, upper].map((bound) => valueOf(bound).toFixed(3)), ["-0.043", "-0.043"]);
  assertEquals([strategy.length, Object.keys(strategy[0])], [4 * 190 * 2, [
    "history",
    "cards",
    "action",
    "chance",
    "value",
  ]]);
  const advised = await json(`${game} 3광 8광 --history 하프`);
  assertEquals(advised.strategy[0], {
    history: "half",
    cards: "3b 8b",
    action: "call",
    chance: "1",
    value: "2",
  });
  assertEquals(
    parse((await oddsbook(`${game} --history half --csv`)).output, { bom: true }).length,
    381,
  );
  assertStringIncludes(
    (await oddsbook(`${game} --against always-calls`)).output,
    "The best counter wins",
  );
  assertStringIncludes((await oddsbook(`${game} --time-limit 1e-9`)).output, "NOT CONVERGED");
});

systemTest("--lang ko changes the words, and leaves JSON and CSV alone", async () => {
  for (const line of ["dice-poker 33124 44113", "sutda 3b 7a --rules full", "roll 4d6"]) {
    const { output } = await oddsbook(`${line} --lang ko`);
    assertEquals([/[가-힣]/.test(output), output.match(/\b[a-z]{3,}\b/g)], [true, null], line);
    assertEquals(await json(`${line} --lang ko`), await json(line));
  }
  const csv = `team-dice ${EXAMPLE} --all --csv`;
  assertEquals((await oddsbook(`${csv} --lang ko`)).output, (await oddsbook(csv)).output);
  assertMatch((await oddsbook("sutda-betting 3b 7a --lang ko")).output, /^체크 +0 /m);
  assertMatch((await oddsbook("sutda 3b 3b --lang ko")).errors, /3광 패는 한 장뿐/);
  assertStringIncludes((await oddsbook("roll 6 --lang fr")).errors, "one of en, ko");
});

systemTest("cards with kinds and no rules get the full rules' answer alone", async () => {
  const { output } = await oddsbook("sutda 삼광 8광");
  assertMatch(output, /^[^\n]*삼팔광땡(?![^]*1 point)[^]*100\.00%/);
  assertEquals(await json("sutda 3광 8광"), await json("sutda 3광 8광 --rules full"));
});
