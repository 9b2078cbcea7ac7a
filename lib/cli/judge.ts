import type { Command } from "commander";
import { ARGUMENTS, MISUSE } from "../answers/errors.ts";
import { checkChoice } from "../common/checks.ts";
import { bestTeams } from "../engines/teams/best.ts";
import { readAll } from "../files/read.ts";
import { dicePokerTable } from "../games/dice_poker/table.ts";
import { sutdaOdds } from "../games/sutda/odds.ts";
import { tidyText } from "../input/input_text.ts";
import { readDeals, readMonths, readPoolOfDice } from "../input/judge_input.ts";
import { ENCODING_OPTION } from "./dice_input.ts";
import { print } from "./terminal.ts";

/** Each takes the whole input and returns the whole output, so a late error prints no answers. */
export const JUDGES: Record<string, (input: string) => string> = {
  "dice-poker": judgeDicePoker,
  "sutda": judgeSutda,
  "team-dice": judgeTeamDice,
};

export function addJudge(program: Command): void {
  const games = Object.keys(JUDGES);
  program.command("judge")
    .description("answer a contest problem, from standard input to standard output")
    .argument("<game>", games.join(", "))
    .option(...ENCODING_OPTION)
    .action(async (game: string, { encoding }: { encoding?: string }) => {
      const judge = JUDGES[checkChoice(ARGUMENTS.game(), game, games)]!;
      await print([judge(await inputText(encoding))]);
    });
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
  throw MISUSE.notProven();
}
