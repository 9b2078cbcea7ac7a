import { type Command, Option } from "commander";
import type { Row } from "../answers/table.ts";
import {
  draftAnswer,
  everyTeamAnswer,
  namedTeamRow,
  searchAnswer,
  type TeamsAnswer,
} from "../answers/teams/selection.ts";
import { attempt, InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { cutKey } from "../dice/roll.ts";
import { bestTeams, MAX_TIES, SEARCH_SECONDS } from "../engines/teams/best.ts";
import { draftTeam, MAX_DRAFT_DICE } from "../engines/teams/draft.ts";
import { MAX_TABLE_DICE, rankedTeams, teamTable } from "../engines/teams/table.ts";
import type { TeamRow } from "../engines/teams/team.ts";
import type { DiceFile, DiceFileOptions } from "../input/dice_file/mod.ts";
import { csvChunks } from "../output/csv.ts";
import { addFileOptions, FILE_FORMS, readInput } from "./dice_input.ts";
import { ERRORS } from "./errors.ts";
import { type Formats, jsonChunks, numeric, print, printReport, progressBar } from "./terminal.ts";

interface Flags extends DiceFileOptions, Formats {
  top?: number;
  all?: boolean;
  draft?: boolean;
  timeLimit?: number;
}

interface Solved extends TeamsAnswer {
  /** JSON keys beside `teams`. */
  facts: { proven: boolean; moreTies?: boolean; picks?: number[] };
}

export function addTeamDice(program: Command): void {
  const top = `the best K teams (default: those that tie for best, up to ${MAX_TIES})`;
  const all = new Option("--all", `every team, for up to ${MAX_TABLE_DICE} dice`);
  const inTurn = new Option("--draft", `pick in turn, from up to ${MAX_DRAFT_DICE} dice`);
  const patience = `when a search settles for the best found (default: ${SEARCH_SECONDS})`;
  addFileOptions(program.command("team-dice"))
    .description("the best half of a pool of dice")
    .argument("[file]", FILE_FORMS, "-")
    .option("--top <k>", top, numeric)
    .addOption(all.conflicts(["top", "draft", "timeLimit"]))
    .addOption(inTurn.conflicts(["top", "timeLimit"]))
    .option("--time-limit <seconds>", patience, numeric)
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(answer);
}

async function answer(path: string, flags: Flags): Promise<void> {
  const file = await readInput(path, flags);
  const solve = flags.draft ? draft : flags.all ? everyTeam : search;
  const solved = attempt(() => solve(file, flags));
  if (solved instanceof InputError) {
    throw ERRORS.withSummary({ cause: InputError.worded(solved), summary: file.summary });
  }
  const { assumed, verdict, teams, facts, report } = solved;
  if (!flags.csv && !flags.json) return printReport(report());
  console.error("%s", facts.proven && !facts.moreTies ? assumed : `${assumed}\n${verdict}`);
  if (flags.csv) return print(csvChunks(csvRows(file, solved)));
  await print(jsonChunks({ ...facts, ...cutKey(file.dice) }, "teams", jsonRows(file, teams)));
}

function search(file: DiceFile, { top, timeLimit = SEARCH_SECONDS }: Flags): Solved {
  const onProgress = progressBar(`Searching for up to ${timeLimit} s`);
  const best = bestTeams(file.dice, { top, timeLimit, onProgress });
  const { teams: _, ...facts } = best;
  return { ...searchAnswer(file, best, { top, timeLimit }), facts };
}

function everyTeam(file: DiceFile, { csv }: Flags): Solved {
  // CSV streams in numeric order as it is counted; ranking has to wait for the whole table.
  const onProgress = csv && Deno.stdout.isTerminal() ? undefined : progressBar("Counting");
  const teams = (csv ? teamTable : rankedTeams)(file.dice, { onProgress });
  return { ...everyTeamAnswer(file, teams), facts: { proven: true } };
}

function draft(file: DiceFile): Solved {
  const result = draftTeam(file.dice, { onProgress: progressBar("Counting") });
  return { ...draftAnswer(file, result), facts: { proven: true, picks: result.picks } };
}

function* csvRows({ dice }: DiceFile, { teams, facts: { proven, picks } }: Solved): Generator<Row> {
  const cut = cutKey(dice);
  for (const team of teams) {
    yield Object.assign(namedTeamRow(dice, team), { proven }, picks && { picks }, cut);
  }
}

function* jsonRows({ dice }: DiceFile, teams: Iterable<TeamRow>): Generator<object> {
  for (const { dice: numbers, wins, draws, losses } of teams) {
    const names = numbers.map((number) => printable(dice[number - 1]!.name));
    yield { dice: numbers, names, wins: `${wins}`, draws: `${draws}`, losses: `${losses}` };
  }
}
