import { type Command, Option } from "commander";
import { adviceAnswer } from "../answers/betting/advice.ts";
import { bettingAnswer, counterAnswer, rowsOfPlan } from "../answers/betting/plans.ts";
import { actionsReport, sutdaBetting } from "../answers/sutda/betting.ts";
import { TERMS as BETTING_TERMS } from "../engines/betting/errors.ts";
import { type Habit, HABITS } from "../engines/betting/habits.ts";
import type { BettingPlan } from "../engines/betting/solve.ts";
import {
  BETS,
  BETTING_DEFAULTS,
  buildTree,
  resolveBetting,
  walk,
} from "../engines/betting/tree.ts";
import { DEFAULT_ACCURACY, DEFAULT_SECONDS } from "../exact/equilibrium.ts";
import { loadNamed } from "../files/module.ts";
import type { SutdaBettingOptions } from "../games/sutda/betting.ts";
import { resolveSetting } from "../games/sutda/rules.ts";
import { readHand } from "../games/sutda/typed_hand.ts";
import { csvChunks } from "../output/csv.ts";
import { addRuleOptions, withRuleFlags } from "./sutda.ts";
import { type Formats, jsonChunks, numeric, print, printReport, progressBar } from "./terminal.ts";

interface Flags extends SutdaBettingOptions, Formats {
  history?: string;
  against?: string;
}

export function addSutdaBetting(program: Command): void {
  const { bets, cap, rounds } = BETTING_DEFAULTS;
  const gap = `the widest gap between the bounds (default: ${DEFAULT_ACCURACY})`;
  const patience = `when to settle for wider bounds (default: ${DEFAULT_SECONDS})`;
  const histories = '"check half call / ping" or "체크 하프"';
  const habits = `${Object.keys(HABITS).join(", ")}, or the function in a file`;
  const command = program.command("sutda-betting")
    .description("best betting in Sutda (섯다) for two, with exact bounds")
    .argument("[cards...]", "a hand to advise, such as 3b 7a or 땡잡이");
  addRuleOptions(command, "full")
    .option("--bets <sizes>", `any of ${BETS.join(", ")} (default: ${bets})`)
    .option("--cap <n>", `bets and raises in a round (default: ${cap})`, numeric)
    .option("--rounds <n>", `1, or 2 for a round after each card (default: ${rounds})`, numeric)
    .option("--accuracy <antes>", gap, numeric)
    .option("--time-limit <seconds>", patience, numeric)
    .option("--history <actions>", `the betting so far, such as ${histories}`)
    .option("--against <habit>", `counter ${habits}, which is run as a program`)
    .addOption(new Option("--csv", "print the strategy as CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(answer);
}

async function answer(words: string[], flags: Flags): Promise<void> {
  const { history, against, csv, json, ...options } = withRuleFlags(flags);
  // A slip should not have to wait for the solver.
  walk(buildTree(resolveBetting(options)), history ?? "");
  readHand(words.join(" "), resolveSetting({ rules: options.rules }, 2, true).rules);
  const names = Object.fromEntries(Object.keys(HABITS).map((name) => [name, name as Habit]));
  const habit = against === undefined
    ? undefined
    : await loadNamed(BETTING_TERMS.habit(), against, names);

  const betting = sutdaBetting({ ...options, onProgress: progressBar("Solving") });
  const counter = habit === undefined ? undefined : betting.against(habit);
  const plan: BettingPlan = counter ?? betting;
  const advice = words.length > 0 ? plan.advise(words.join(" "), history) : undefined;
  const summary = [
    ...(counter ? counterAnswer(counter, betting) : bettingAnswer(betting)).report(),
  ];
  if (!csv && !json) {
    const details = advice ? adviceAnswer(advice, plan).report() : actionsReport(plan, history);
    return printReport([...summary, ...details]);
  }
  if (csv || !betting.converged) console.error("%s", ...summary);
  const rows = advice?.actions.map(({ cost: _, ...row }) => row) ??
    (history === undefined ? rowsOfPlan(plan) : plan.at(history));
  const { lower, upper, converged, iterations, name } = betting;
  const bounds = { name, betting: plan.betting, lower, upper, converged, iterations };
  const facts = { ...bounds, wins: counter?.wins, advice };
  await print(csv ? csvChunks(rows) : jsonChunks(facts, "strategy", rows));
}
