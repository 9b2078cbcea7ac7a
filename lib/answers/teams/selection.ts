/** The solver's answers, in words and rows. */
import { firstOf } from "../../common/lists.ts";
import { printable } from "../../common/text.ts";
import { Die } from "../../dice/die.ts";
import { facesText, type NamedDie } from "../../dice/listing.ts";
import type { BestTeams } from "../../engines/teams/best.ts";
import type { TeamDraft } from "../../engines/teams/draft.ts";
import { teamCount } from "../../engines/teams/pool.ts";
import type { TeamRow } from "../../engines/teams/team.ts";
import { Fraction } from "../../exact/fraction.ts";
import { cellText } from "../cells.ts";
import { ROWS_SHOWN, type Table, type TableStart } from "../table.ts";

/** Counts beyond this are too long to read in a table. */
const MAX_SHOWN_COUNT = 10n ** 12n;
const MAX_LISTED_DICE = 10;
const MAX_LISTED_FACES = 12;

export type NamedTeamRow = {
  dice: number[];
  names: string;
  wins: bigint;
  draws: bigint;
  losses: bigint;
  win: Fraction;
};

export function namedTeamRow(pool: readonly NamedDie[], team: TeamRow): NamedTeamRow {
  const { dice, wins, draws, losses } = team;
  const names = dice.map((number) => pool[number - 1]!.name).join(", ");
  return { dice, names, wins, draws, losses, win: new Fraction(wins, wins + draws + losses) };
}

/** The first `most` rows of `teamTable`. */
export function everyTeamTable(
  pool: readonly unknown[],
  teams: Iterable<TeamRow>,
  most: number,
): TableStart {
  return {
    name: "rows",
    title: `Every team from a pool of ${pool.length} dice`,
    rows: firstOf(teams, most).map((team) => ({ ...team })),
    total: teamCount(pool),
    shown: ROWS_SHOWN,
  };
}

/** The dice as a list. */
export function diceTable(pool: readonly NamedDie[]): Table {
  const anyLoaded = pool.some(({ weights }) => weights);
  const rows = pool.map((die, i) => ({
    die: i + 1,
    name: die.name,
    faces: die.faces,
    mean: Number(Die.from(die).mean.toFixed(2)),
    ...anyLoaded && { weights: die.weights?.join(" ") ?? "" },
  }));
  return { name: "team-dice/dice", title: "The dice", rows, shown: ROWS_SHOWN };
}

/** A die in a line, such as `#1 Red: 4 4 9`. */
export function dieLine(die: NamedDie, index: number): string {
  const number = `#${index + 1}`;
  const label = die.name === number ? number : `${number} ${printable(die.name)}`;
  return `${label}: ${facesText(die, MAX_LISTED_FACES)}${die.weights ? " (face:weight)" : ""}`;
}

/** The pool in a sentence, if it is small enough for one. */
function poolSentence(pool: readonly NamedDie[]): string {
  return pool.length > MAX_LISTED_DICE ? "" : `The dice are ${pool.map(dieLine).join("; ")}.`;
}

/** The result of a search, saying whether it is proven. */
export function searchTable(pool: readonly NamedDie[], best: BestTeams): Table<NamedTeamRow> {
  const unnamed = pool.every(({ name }, i) => name === `#${i + 1}`);
  const long = best.teams[0]!.wins > MAX_SHOWN_COUNT;
  return {
    name: "team-dice/best",
    title: best.proven
      ? `The best teams from ${pool.length} dice, proven`
      : `The best teams from ${pool.length} dice found in the time limit, NOT PROVEN`,
    subtitle: `${poolSentence(pool)} ${best.moreTies ? "More teams tie for best." : ""}`.trim(),
    rows: best.teams.map((team) => namedTeamRow(pool, team)),
    shown: 10,
    omitted: [...unnamed ? ["names"] : [], ...long ? ["wins", "draws", "losses"] : []],
  };
}

/** The picks of a draft. */
export function picksTable(pool: readonly NamedDie[], { picks, team }: TeamDraft): Table {
  const { win } = namedTeamRow(pool, team);
  return {
    name: "team-dice/picks",
    title: "The draft, with best picks by both",
    subtitle: `A ends with dice ${team.dice.join(", ")}, and wins ${cellText(win, true)}.`,
    rows: picks.map((die, turn) => ({
      pick: turn + 1,
      player: turn % 2 ? "B" : "A",
      die,
      name: pool[die - 1]!.name,
    })),
  };
}
