/** `judge GAME --check COMMAND`. */
import { type CheckOptions, checkProgram, type CheckResult } from "../check/checker.ts";
import { POKER_PROBLEM } from "../check/dice_poker.ts";
import { type Learner, runLearner } from "../check/learner.ts";
import { SUTDA_PROBLEM } from "../check/sutda.ts";
import { TEAMS_PROBLEM } from "../check/team_dice.ts";
import { checkJson, checkReport } from "../check/verdict.ts";
import { checkInteger } from "../common/checks.ts";
import { ERRORS } from "./errors.ts";
import { printJson, printReport, progressBar } from "./terminal.ts";

const CHECKERS: Record<string, (program: Learner, options: CheckOptions) => Promise<CheckResult>> =
  {
    "dice-poker": (program, options) => checkProgram(POKER_PROBLEM, program, options),
    "sutda": (program, options) => checkProgram(SUTDA_PROBLEM, program, options),
    "team-dice": (program, options) => checkProgram(TEAMS_PROBLEM, program, options),
  };

export interface CheckFlags {
  check: string;
  cases: number;
  seed: number;
  timeLimit: number;
  json?: boolean;
}

export async function checkSolution(game: string, flags: CheckFlags): Promise<void> {
  if (flags.check.trim() === "") throw ERRORS.emptyCommand();
  const seconds = checkInteger("--time-limit", flags.timeLimit, 1, 3600);
  const result = await CHECKERS[game]!(
    (input, judged) => runLearner(flags.check, input, judged, seconds),
    {
      cases: checkInteger("--cases", flags.cases, 0, 1000),
      seed: checkInteger("--seed", flags.seed, 0, 2 ** 31 - 1),
      onProgress: progressBar("Checking"),
    },
  );
  if (result.failure) Deno.exitCode = 1;
  await (flags.json ? printJson(checkJson(result)) : printReport(checkReport(result, seconds)));
}
