import { type Command, Option } from "commander";
import type { Row } from "../answers/table.ts";
import { namedTeamRow } from "../answers/teams/selection.ts";
import { InputError } from "../common/input_error.ts";
import { printable, withCommas } from "../common/text.ts";
import type { NamedDie } from "../dice/listing.ts";
import { bestTeams, DEFAULT_TIME_LIMIT, MAX_TIES } from "../engines/teams/best.ts";
import { draftTeam, MAX_DRAFT_DICE } from "../engines/teams/draft.ts";
import { teamCount } from "../engines/teams/pool.ts";
import { MAX_TABLE_DICE, rankedTeams, teamTable } from "../engines/teams/table.ts";
import type { TeamRow } from "../engines/teams/team.ts";
import type { DiceFileOptions } from "../input/dice_file/mod.ts";
import { csvChunks } from "../output/csv.ts";
import { textLines } from "../output/text.ts";
import { addFileOptions, echo, FILE_FORMS, readInput } from "./dice_input.ts";
import { jsonChunks, numeric, print, progressBar } from "./terminal.ts";

/** Text columns take their widths from this many rows. */
const SAMPLE_ROWS = 1000;

interface Flags extends DiceFileOptions {
  top?: number;
  all?: boolean;
  draft?: boolean;
  timeLimit?: number;
  csv?: boolean;
  json?: boolean;
}

interface Answer {
  /** What the teams are, in a sentence or two. */
  verdict: string;
  teams: Iterable<TeamRow>;
  /** JSON keys beside `teams`. */
  facts: { proven: boolean; moreTies?: boolean; picks?: number[] };
}

export function addTeamDice(program: Command): void {
  addFileOptions(program.command("team-dice"))
    .description("the best half of a pool of dice")
    .argument(
      "[file]",
      FILE_FORMS,
      "-",
    )
    .option(
      "--top <k>",
      `the best K teams (default: those that tie for best, up to ${MAX_TIES})`,
      numeric,
    )
    .addOption(
      new Option("--all", `every team, for up to ${MAX_TABLE_DICE} dice`).conflicts([
        "top",
        "draft",
      ]),
    )
    .addOption(
      new Option("--draft", `pick in turn, from up to ${MAX_DRAFT_DICE} dice`).conflicts("top"),
    )
    .option(
      "--time-limit <seconds>",
      `when a search settles for the best found (default: ${DEFAULT_TIME_LIMIT})`,
      numeric,
    )
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (file: string, flags: Flags) => {
      const { dice, summary } = await readInput(file, flags);
      let answer: Answer;
      try {
        answer = (flags.draft ? draft : flags.all ? everyTeam : search)(dice, flags);
      } catch (error) {
        throw error instanceof InputError ? new InputError(`${error.message}. ${summary}`) : error;
      }
      const read = `${summary}\n${echo(dice)}`;
      if (!flags.csv && !flags.json) return print(asText(dice, answer, read));
      const complete = answer.facts.proven && !answer.facts.moreTies;
      console.error("%s", complete ? read : `${read}\n${answer.verdict}`);
      await print(
        flags.csv
          ? csvChunks(csvRows(dice, answer))
          : jsonChunks(answer.facts, "teams", jsonRows(dice, answer)),
      );
    });
}

function search(dice: NamedDie[], { top, timeLimit = DEFAULT_TIME_LIMIT }: Flags): Answer {
  const onProgress = progressBar(`Searching for up to ${timeLimit} s`);
  const { teams, ...facts } = bestTeams(dice, { top, timeLimit, onProgress });
  const found = teams.length === 1 ? "The best team" : `The best ${teams.length} teams`;
  const tied = top === undefined && teams.length > 1 ? ", all tied" : "";
  const verdict = facts.proven
    ? `${found}${tied}, proven.`
    : `NOT PROVEN: the ${timeLimit} s time limit ended the search, so a better team may exist. ` +
      `${found} found${tied}, with exact counts.`;
  return {
    verdict: verdict + (facts.moreTies ? " More teams tie for best; --top lists them." : ""),
    teams,
    facts,
  };
}

function everyTeam(dice: NamedDie[], { csv }: Flags): Answer {
  // CSV streams in numeric order as it is counted; ranking has to wait for the whole table.
  const onProgress = csv && Deno.stdout.isTerminal() ? undefined : progressBar("Counting");
  const teams = (csv ? teamTable : rankedTeams)(dice, { onProgress });
  const verdict = `All ${withCommas(teamCount(dice))} teams, best first.`;
  return { verdict, teams, facts: { proven: true } };
}

function draft(dice: NamedDie[]): Answer {
  const { picks, team } = draftTeam(dice, { onProgress: progressBar("Counting") });
  const moves = picks.map((number, turn) =>
    `  ${turn % 2 ? "B" : "A"} takes die ${number} (${printable(dice[number - 1]!.name)})`
  );
  const verdict = ["The draft, with best picks by both:", ...moves, "A's team:"].join("\n");
  return { verdict, teams: [team], facts: { proven: true, picks } };
}

function* rowsOf(dice: NamedDie[], teams: Iterable<TeamRow>): Generator<Row> {
  for (const team of teams) yield namedTeamRow(dice, team);
}

function* csvRows(dice: NamedDie[], { teams, facts: { proven, picks } }: Answer): Generator<Row> {
  for (const row of rowsOf(dice, teams)) yield Object.assign(row, { proven }, picks && { picks });
}

function* asText(dice: NamedDie[], { verdict, teams }: Answer, summary: string): Generator<string> {
  yield `${summary}\n${verdict}\n\n`;
  yield* textLines([...rowsOf(dice, teams).take(SAMPLE_ROWS)], rowsOf(dice, teams));
}

function* jsonRows(dice: NamedDie[], { teams }: Answer): Generator<object> {
  for (const { dice: numbers, wins, draws, losses } of teams) {
    const names = numbers.map((number) => printable(dice[number - 1]!.name));
    yield { dice: numbers, names, wins: `${wins}`, draws: `${draws}`, losses: `${losses}` };
  }
}
