import { type Command, Option } from "commander";
import { checkChoice } from "../common/checks.ts";
import { bestTeams } from "../engines/teams/best.ts";
import { TERMS as EXPLORER_TERMS } from "../explorer/errors.ts";
import { readAll } from "../files/read.ts";
import { dicePokerTable } from "../games/dice_poker/solvers.ts";
import { sutdaOdds } from "../games/sutda/odds.ts";
import { tidyText } from "../input/input_text.ts";
import { readDeals, readMonths, readPoolOfDice } from "../input/judge_input.ts";
import { ENCODING_OPTION } from "./dice_input.ts";
import { ERRORS } from "./errors.ts";
import type { CheckFlags } from "./judge_check.ts";
import { numeric, print } from "./terminal.ts";

/** Each takes the whole input and returns the whole output, so a late error prints no answers. */
export const JUDGES: Record<string, (input: string) => string> = {
  "dice-poker": judgeDicePoker,
  "sutda": judgeSutda,
  "team-dice": judgeTeamDice,
};

/** The problems' numbers on Baekjoon and Programmers. */
const NUMBERED: Record<string, string> = {
  30135: "dice-poker",
  14717: "sutda",
  258709: "team-dice",
};

type Flags = CheckFlags & { check?: string; encoding?: string };

export function addJudge(program: Command): void {
  const games = Object.entries(NUMBERED).map(([number, game]) => `${game} or ${number}`);
  program.command("judge")
    .description("answer a contest problem from standard input, or check your own solution")
    .argument("<game>", games.join(", "))
    .addOption(new Option(...ENCODING_OPTION).conflicts("check"))
    .option("--check <command>", "run your program on many inputs, with your permissions")
    .option(
      "--cases <n>",
      "random inputs after the chosen ones; sutda has none (default: 20)",
      numeric,
    )
    .option("--seed <n>", "for the random inputs (default: 1)", numeric)
    .option("--time-limit <seconds>", "for each run of your program (default: 10)", numeric)
    .option("--json", "print the result of the check as JSON")
    .action(judge);
}

async function judge(typed: string, { check, encoding, ...flags }: Flags): Promise<void> {
  checkChoice(EXPLORER_TERMS.game(), typed, [...Object.keys(JUDGES), ...Object.keys(NUMBERED)]);
  const game = NUMBERED[typed] ?? typed;
  if (check?.trim()) {
    // Loaded late, so that an answer does not wait for it.
    const { checkSolution } = await import("./judge_check.ts");
    return checkSolution(game, check, flags);
  }
  if (check !== undefined || Object.keys(flags).length > 0) throw ERRORS.needsCheck();
  await print([JUDGES[game]!(await inputText(encoding))]);
}

/** A judge sends plain ASCII, and should not wait for the detector of encodings to load. */
async function inputText(encoding?: string): Promise<string> {
  const bytes = await readAll(Deno.stdin.readable);
  const isAscii = encoding === undefined && bytes.every((byte) => byte > 0 && byte < 128);
  if (isAscii) return tidyText(new TextDecoder().decode(bytes));
  const { decode } = await import("../input/decode.ts");
  return decode(bytes, encoding).text;
}

function judgeDicePoker(input: string): string {
  const deals = readDeals(input);
  const table = dicePokerTable();
  return deals.map(([a, b]) => `${table.at(a, b).toFixed(6)}\n`).join("");
}

function judgeSutda(input: string): string {
  return `${sutdaOdds(readMonths(input)).win.toFixed(3)}\n`;
}

function judgeTeamDice(input: string): string {
  const { proven, teams } = bestTeams(readPoolOfDice(input), { top: 1 });
  if (proven) return `[${teams[0]!.dice}]\n`;
  throw ERRORS.notProven();
}
