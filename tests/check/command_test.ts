import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import {
  assertHolderEnds,
  eventually,
  ODDSBOOK,
  run,
  start,
  systemTest,
  systemTestUnless,
} from "../system/support.ts";
import { IS_WINDOWS } from "../system/tools.ts";

const judge = (args: string[], cwd?: string) =>
  run(Deno.execPath(), [...ODDSBOOK, "judge", ...args], { cwd });
const solution = (args: string) => `deno run -q "${inProject("tests/check/solutions.ts")}" ${args}`;
const doing = (steps: string) =>
  `deno run -qA "${inProject("tests/check/misbehaving.ts")}" ${steps}`;

const signalTest = systemTestUnless(IS_WINDOWS);

systemTest("a right program exits 0, and a wrong one 1 with its slip and a table", async () => {
  const right = await judge(["30135", "--check", solution("dice-poker"), "--cases", "1", "--json"]);
  assertEquals([right.code, JSON.parse(right.output)], [0, { passed: true, cases: 7 }]);
  const wrong = await judge(["dice-poker", "--check", solution("dice-poker tiesToA"), "--cases=0"]);
  assertEquals(wrong.code, 1);
  for (const part of ["the answers if ties went to A", "Input:\n1\n", "Expected:", "gives away"]) {
    assertStringIncludes(wrong.output, part);
  }
  const { output } = await judge(["14717", "--check", "echo 0.941", "--json"]);
  const difference = { input: "1 2\n", expected: "0.275", got: "0.941" };
  assertEquals(JSON.parse(output), {
    passed: false,
    cases: 2,
    ...difference,
    fault: "wrong",
    errors: "",
  });
  const korean = await judge(["258709", "--check", "echo []", "--lang", "ko"]);
  assertStringIncludes(korean.output, "틀렸습니다");
  const hands = await judge(["14717", "--check", "echo 0.275", "--lang", "ko"]);
  assertEquals(hands.output.match(/\b(you|win|tie|lose)\b/g), null);
  const unquoted = await judge(["14717", "--check", "python3", "mine.py"]);
  assertStringIncludes(unquoted.errors, "see --help, and put quotes around");
});

systemTest("a trial print fails on Baekjoon, and is no answer on Programmers", async () => {
  const { output } = await judge(["14717", "--check", doing("print=trial print=0.941"), "--json"]);
  assertEquals([JSON.parse(output).cases, JSON.parse(output).got], [1, "trial\n0.941"]);
  const returned = await judge(["258709", "--check", doing('"print=[1,4]" print=null'), "--json"]);
  assertEquals([JSON.parse(returned.output).cases, JSON.parse(returned.output).got], [1, "null"]);
});

systemTest("each way not to answer is named, and leaves no process", async (folder) => {
  const ways = {
    "crash": "print=0.941 complain=oops exit=3",
    "timeout": "hang",
    "no-output": "",
    "endless-output": "flood",
  };
  for (const [fault, steps] of Object.entries(ways)) {
    const limit = fault === "timeout" ? "4" : "60";
    const flags = ["--check", doing(`linger=${fault} ${steps}`), "--time-limit", limit, "--json"];
    const { code, output } = await judge(["sutda", ...flags], folder);
    assertEquals([code, JSON.parse(output).fault], [1, fault]);
    assert(output.length < 20_000);
    await assertHolderEnds(join(folder, fault));
  }
  const { output } = await judge(["sutda", "--check", doing("complain=oo%1Bps exit=3")]);
  assertStringIncludes(output, "crashed (exit code or signal: 3)");
  assertStringIncludes(output, "oo\ufffdps");
  const mistyped = await judge(["sutda", "--check", "no-such-program"], folder);
  assertStringIncludes(mistyped.output, "usually means that it was not found");
  const later = await judge(["sutda", "--check", doing("exitAfterFirst=127 print=0.941")]);
  assertStringIncludes(later.output, "crashed (exit code or signal: 127)");
});

signalTest("Ctrl+C and a closed terminal end the learner's program too", async (folder) => {
  for (const [signal, code] of [["SIGINT", 130], ["SIGHUP", 129]] as const) {
    const flags = ["judge", "sutda", "--check", doing(`linger=lock mark=${signal} hang`)];
    const child = start(Deno.execPath(), [...ODDSBOOK, ...flags], { cwd: folder });
    await eventually(() => existsSync(join(folder, signal)), "the program never started");
    child.kill(signal);
    assertEquals((await child.output()).code, code);
    await assertHolderEnds(join(folder, "lock"));
  }
});

signalTest("a signal just as the learner's program starts ends it too", async (folder) => {
  // A race, so it gets many chances. Only the shell that the checker starts is early enough.
  for (let attempt = 0; attempt < 10; attempt++) {
    const command = `kill -HUP $PPID; ${doing("dawdle mark=survived")}`;
    assertEquals((await judge(["sutda", "--check", command], folder)).code, 129);
  }
  await pause(2500);
  assert(!existsSync(join(folder, "survived")));
});

systemTest("a flag of the checker needs --check, and a number in range", async () => {
  for (
    const flags of [["--seed", "2"], ["--json"], ["--check", " "], [
      "--check",
      "true",
      "--cases",
      "-1",
    ]]
  ) {
    const { code, output, errors } = await judge(["sutda", ...flags]);
    assertEquals([code, output], [2, ""]);
    assertStringIncludes(errors, flags.findLast((flag) => flag.startsWith("--"))!);
  }
});
