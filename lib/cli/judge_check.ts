/** `judge GAME --check COMMAND`. */
import { checkProgram } from "../check/checker.ts";
import { POKER_PROBLEM } from "../check/dice_poker.ts";
import { runLearner } from "../check/learner.ts";
import type { Problem } from "../check/problem.ts";
import { SUTDA_PROBLEM } from "../check/sutda.ts";
import { TEAMS_PROBLEM } from "../check/team_dice.ts";
import { checkJson, checkReport } from "../check/verdict.ts";
import { checkInteger } from "../common/checks.ts";
import { printJson, printReport, progressBar } from "./terminal.ts";

const PROBLEMS = { "dice-poker": POKER_PROBLEM, sutda: SUTDA_PROBLEM, "team-dice": TEAMS_PROBLEM };

export type CheckFlags = { cases?: number; seed?: number; timeLimit?: number; json?: boolean };

export async function checkSolution(game: string, line: string, flags: CheckFlags): Promise<void> {
  const { cases = 20, seed = 1, timeLimit = 10 } = flags;
  const seconds = checkInteger("--time-limit", timeLimit, 1, 3600);
  const result = await checkProgram(
    PROBLEMS[game as keyof typeof PROBLEMS] as Problem<unknown>,
    (input, judged) => runLearner(line, input, judged, seconds),
    {
      cases: checkInteger("--cases", cases, 0, 1000),
      seed: checkInteger("--seed", seed, 0, 2 ** 31 - 1),
      onProgress: progressBar("Checking"),
    },
  );
  if (result.failure) Deno.exitCode = 1;
  await (flags.json ? printJson(checkJson(result)) : printReport(checkReport(result, seconds)));
}
