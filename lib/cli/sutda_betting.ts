import { type Command, Option } from "commander";
import {
  actionRows,
  afterText,
  boundsSentence,
  counterSentence,
  describePlan,
  likelyHands,
  positionText,
  reachedSentence,
  rowsOf,
} from "../answers/betting/plans.ts";
import { sutdaBetting } from "../answers/sutda/setting.ts";
import { groupBy } from "../common/lists.ts";
import type { BettingAdvice } from "../engines/betting/advice.ts";
import { type Habit, HABITS } from "../engines/betting/habits.ts";
import {
  type BettingPlan,
  DEFAULT_ACCURACY,
  DEFAULT_TIME_LIMIT,
} from "../engines/betting/solve.ts";
import {
  BETS,
  BETTING_DEFAULTS,
  buildTree,
  resolveBetting,
  walk,
} from "../engines/betting/tree.ts";
import { loadNamed } from "../files/module.ts";
import { actionsByHand, settingOf, type SutdaBettingOptions } from "../games/sutda/betting.ts";
import { listCards, readCard } from "../games/sutda/cards.ts";
import { csvChunks } from "../output/csv.ts";
import { textLines } from "../output/text.ts";
import { addRuleOptions, withRuleFlags } from "./sutda.ts";
import { jsonChunks, numeric, print, progressBar } from "./terminal.ts";

const LIKELY_SHOWN = 8;

interface Flags extends SutdaBettingOptions {
  history?: string;
  against?: string;
  csv?: boolean;
  json?: boolean;
}

export function addSutdaBetting(program: Command): void {
  const { bets, cap, rounds } = BETTING_DEFAULTS;
  const command = program.command("sutda-betting")
    .description("best betting in Sutda (섯다) for two, with exact bounds")
    .argument("[cards...]", "a hand to advise, such as 3b 7a");
  addRuleOptions(command, "full")
    .option("--bets <sizes>", `any of ${BETS.join(", ")} (default: ${bets})`)
    .option("--cap <n>", `bets and raises in a round (default: ${cap})`, numeric)
    .option("--rounds <n>", `1, or 2 for a round after each card (default: ${rounds})`, numeric)
    .option(
      "--accuracy <antes>",
      `the widest gap between the bounds (default: ${DEFAULT_ACCURACY})`,
      numeric,
    )
    .option(
      "--time-limit <seconds>",
      `when to settle for wider bounds (default: ${DEFAULT_TIME_LIMIT})`,
      numeric,
    )
    .option(
      "--history <actions>",
      'the betting so far, such as "check half call / ping" or "체크 하프"',
    )
    .option(
      "--against <habit>",
      `counter ${
        Object.keys(HABITS).join(", ")
      }, or the function in a file, which is run as a program`,
    )
    .addOption(new Option("--csv", "print the strategy as CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(answer);
}

async function answer(words: string[], flags: Flags): Promise<void> {
  const { history, against, csv, json, ...options } = withRuleFlags(flags);
  // A slip should not have to wait for the solver.
  walk(buildTree(resolveBetting(options)), history ?? "");
  listCards("a hand", words.join(" ")).forEach(readCard);
  const names = Object.fromEntries(Object.keys(HABITS).map((name) => [name, name as Habit]));
  const habit = against === undefined ? undefined : await loadNamed("a habit", against, names);

  const betting = sutdaBetting({ ...options, onProgress: progressBar("Solving") });
  const counter = habit === undefined ? undefined : betting.against(habit);
  const plan: BettingPlan = counter ?? betting;
  const advice = words.length > 0 ? plan.advise(words.join(" "), history) : undefined;
  const rows = advice
    ? advice.actions.map(({ cost: _, ...row }) => row)
    : history === undefined
    ? rowsOf(plan)
    : plan.at(history);
  const verdict = [
    describePlan(plan),
    boundsSentence(betting),
    ...counter ? [counterSentence(counter)] : [],
  ].join("\n");
  if (!csv && !json) {
    return print([
      `${verdict}\n\n`,
      ...advice ? adviceReport(advice) : overview(plan, history),
    ]);
  }
  if (csv || !betting.converged) console.error("%s", verdict);
  const { lower, upper, converged, iterations, name } = betting;
  const facts = {
    name,
    betting: plan.betting,
    lower,
    upper,
    converged,
    iterations,
    wins: counter?.wins,
    advice,
  };
  await print(csv ? csvChunks(rows) : jsonChunks(facts, "strategy", rows));
}

function* adviceReport(advice: BettingAdvice): Generator<string> {
  yield `${`${positionText(advice)}. ${reachedSentence(advice)}`.trim()}\n\n`;
  const rows = actionRows(advice);
  yield* textLines(rows, rows, { amounts: ["value"] });
  yield "\nA value is what you win in the whole game, in antes. The opponent is likely to hold:\n\n";
  yield* textLines(likelyHands(advice).slice(0, LIKELY_SHOWN));
}

function* overview(plan: BettingPlan, history: string = ""): Generator<string> {
  const rows = plan.at(history);
  const byHand = groupBy(actionsByHand(rows, settingOf(plan)), ({ hand }) => hand);
  yield `How each hand plays ${afterText(rows[0]!.history)}, averaged over its cards:\n\n`;
  yield* textLines(
    [...byHand].map(([hand, own]) => ({
      hand,
      ...Object.fromEntries(own.map(({ action, chance }) => [action, chance])),
    })),
  );
}
