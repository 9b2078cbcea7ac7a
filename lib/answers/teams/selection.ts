/** The answers about which team to take. */
import { InputError } from "../../common/input_error.ts";
import { firstOf } from "../../common/lists.ts";
import { printable } from "../../common/text.ts";
import type { NamedDie } from "../../dice/listing.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import { seatName } from "../../engines/reroll/game.ts";
import { type BestTeams, type BestTeamsOptions, SEARCH_SECONDS } from "../../engines/teams/best.ts";
import type { TeamDraft } from "../../engines/teams/draft.ts";
import { readPool, teamCount } from "../../engines/teams/pool.ts";
import { teamTable } from "../../engines/teams/table.ts";
import { teamChances, type TeamRow } from "../../engines/teams/team.ts";
import { chanceOf, type Fraction, sumFractions } from "../../exact/fraction.ts";
import type { DiceFile } from "../../input/dice_file/mod.ts";
import { type Answer, sentences } from "../answer.ts";
import { cellText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { cutNote, diceNotes, readingNote } from "../rolls/notes.ts";
import { type Row, ROWS_SHOWN, type Style, type Table } from "../table.ts";
import { dieLine, echo, typedDice } from "./dice.ts";
import { WORDS } from "./words.ts";

/** Counts beyond this are too long to read in a table. */
const MAX_SHOWN_COUNT = 10n ** 12n;
const MAX_DICE_IN_A_SENTENCE = 10;
/** Beyond 12,870 teams, a chart is a smear and a table is for the command line. */
const MAX_SELECTION_DICE = 16;

/** A team is a list of dice, where elsewhere `dice` counts them. */
export const TEAM_COLUMNS: Style = decidedBy("win", { dice: "faces" });

export type NamedTeamRow = Pick<TeamRow, keyof TeamRow> & { names: string; win: Fraction };

export function namedTeamRow(pool: readonly NamedDie[], team: TeamRow): NamedTeamRow {
  const { dice, wins, draws, losses } = team;
  const names = dice.map((number) => pool[number - 1]!.name).join(", ");
  return { dice, names, wins, draws, losses, win: chanceOf(wins, wins + draws + losses) };
}

export interface TeamsAnswer<R extends Row = Row> extends Answer<R> {
  /** They may be millions, and are counted as they are read. */
  teams: Iterable<TeamRow>;
  verdict: string;
  /** The dice, as they were read. */
  assumed: string;
}

function teamsAnswer<R extends Row>(
  file: DiceFile,
  teams: Iterable<TeamRow>,
  verdict: string,
  table: Answer<R>["table"],
  lines: string[] = [verdict],
): TeamsAnswer<R> {
  const assumed = echo(file);
  const rows = {
    *[Symbol.iterator](): Generator<Row> {
      for (const team of teams) yield namedTeamRow(file.dice, team);
    },
  };
  return {
    teams,
    verdict,
    assumed,
    table,
    report: () => [[assumed, ...lines].join("\n"), { rows }],
  };
}

export function everyTeamAnswer(file: DiceFile, teams: Iterable<TeamRow>): TeamsAnswer {
  const total = teamCount(file.dice);
  const cut = cutKey(file.dice);
  return teamsAnswer(file, teams, WORDS.allTeams({ total }), (most = ROWS_SHOWN) => ({
    name: "team-dice/teams",
    title: `Every team from a pool of ${file.dice.length} dice`,
    subtitle: diceNotes(file.dice),
    rows: firstOf(teams, most).map((team) => ({ ...team, ...cut })),
    omitted: ["cut"],
    total,
    ...TEAM_COLUMNS,
    decides: "wins",
    shown: ROWS_SHOWN,
  }));
}

/** The result of a search with these `options`, saying whether it is proven. */
export function searchAnswer(
  file: DiceFile,
  { teams, proven, moreTies }: BestTeams,
  { top, timeLimit = SEARCH_SECONDS }: BestTeamsOptions = {},
): TeamsAnswer<NamedTeamRow> {
  const { dice } = file;
  const found = teams.length === 1 ? WORDS.bestTeam() : WORDS.bestTeams({ count: teams.length });
  const tied = top === undefined && teams.length > 1 ? WORDS.allTied() : "";
  const verdict = WORDS[proven ? "proven" : "notProven"]({ found, tied, timeLimit });
  const unnamed = dice.every(({ name }, i) => name === `#${i + 1}`);
  const cut = cutKey(dice);
  const long = teams[0]!.wins > MAX_SHOWN_COUNT;
  return teamsAnswer(file, teams, sentences(verdict, moreTies && WORDS.topListsTies()), () => ({
    name: "team-dice/best",
    title: WORDS[proven ? "provenTitle" : "notProvenTitle"]({ count: dice.length }),
    subtitle: sentences(
      dice.length <= MAX_DICE_IN_A_SENTENCE
        ? WORDS.theDiceAre({ dice: dice.map(dieLine).join("; ") })
        : readingNote(dice),
      cutNote(dice),
      moreTies && WORDS.moreTies(),
    ),
    rows: teams.map((team) => ({ ...namedTeamRow(dice, team), ...cut })),
    ...TEAM_COLUMNS,
    shown: 10,
    omitted: ["cut", ...unnamed ? ["names"] : [], ...long ? ["wins", "draws", "losses"] : []],
  }));
}

/** The result of a search, saying whether it is proven. */
export function bestTable(dice: readonly DieInput[], best: BestTeams): Table<NamedTeamRow> {
  const file = typedDice(dice);
  if (!Array.isArray(best?.teams) || 2 * best.teams[0]!.dice.length !== dice.length) {
    throw new InputError("bestTable takes the dice, and the result of bestTeams for those dice");
  }
  return searchAnswer(file, best).table();
}

export function draftAnswer(file: DiceFile, { picks, team }: TeamDraft): TeamsAnswer {
  const rows = picks.map((die, turn) => (
    { pick: turn + 1, player: seatName(turn % 2), die, name: file.dice[die - 1]!.name }
  ));
  const moves = rows.map((row) => `  ${WORDS.takes({ ...row, name: printable(row.name) })}`);
  const verdict = WORDS.draftEnds({ dice: team.dice, win: cellText(teamChances(team).win, true) });
  const title = WORDS.draftTitle();
  const table = (): Table => ({
    name: "team-dice/picks",
    title,
    subtitle: sentences(verdict, diceNotes(file.dice)),
    rows,
    ...decidedBy("die"),
  });
  return teamsAnswer(file, [team], verdict, table, [`${title}:`, ...moves, WORDS.teamOfA()]);
}

export type SelectionRow = NamedTeamRow & { meanSum: number; best: boolean };

/** Every team in numeric order, with the best marked. */
export function selectionTable(dice: readonly DieInput[]): Table<SelectionRow> {
  readPool(dice, "a chart or table of every team", MAX_SELECTION_DICE);
  const pool = readDice(dice);
  const means = pool.map((die) => Weighted.from(die).mean);
  const cut = cutKey(pool);
  const teams = [...teamTable(pool)];
  const most = teams.reduce((most, { wins }) => wins > most ? wins : most, 0n);
  const rows = teams.map((team) => ({
    ...namedTeamRow(pool, team),
    meanSum: Number(sumFractions(team.dice.map((number) => means[number - 1]!)).toFixed(2)),
    best: team.wins === most,
    ...cut,
  }));
  return {
    name: "team-dice/selection",
    title: WORDS.selectionTitle(),
    subtitle: diceNotes(pool),
    rows,
    ...TEAM_COLUMNS,
    shown: ROWS_SHOWN,
    omitted: ["cut"],
  };
}
