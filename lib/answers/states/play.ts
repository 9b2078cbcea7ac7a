/** Tables of what habits are worth, and of how games end. */
import { InputError } from "../../common/input_error.ts";
import { printable } from "../../common/text.ts";
import type { GameEndings } from "../../engines/states/endings.ts";
import type { GameTally } from "../../engines/states/tally.ts";
import type { GameWorth, PlayFacts } from "../../graph/results.ts";
import { type Passage, sentences } from "../answer.ts";
import { chanceColumns, chanceStyle } from "../bounds.ts";
import { rareChance } from "../rolls/notes.ts";
import { ROWS_SHOWN, shownPart, type Table } from "../table.ts";
import { payoffSentence, playerRows } from "./position.ts";
import { describeWholeGame, gameFileName, worthStyle, worthText } from "./subject.ts";
import { WORDS } from "./words.ts";

const HABITS: Record<string, typeof WORDS.playsBest> = {
  best: WORDS.playsBest,
  counter: WORDS.playsCounter,
  habit: WORDS.playsHabit,
};

function describeHabits(result: PlayFacts): string {
  const habits = result.habits.map((habit, player) => HABITS[habit]!({ player }));
  const said = unusualHabits(result).length > 0 ? habits.join(", ") : WORDS.allPlayBest();
  const caveat = !result.converged
    ? WORDS.restsOnUnstablePlay()
    : result.isOneOfMany && WORDS.restsOnOnePlay();
  return sentences(`${describeWholeGame(result)}; ${said}.`, caveat);
}

export function habitsTable(play: GameWorth & PlayFacts): Table {
  return {
    name: gameFileName(play, "play", ...play.habits),
    title: WORDS.payoffsTitle(),
    subtitle: sentences(describeHabits(play), payoffSentence(play)),
    rows: playerRows(play),
    ...worthStyle(play, play.value !== undefined),
  };
}

export function endingsTable(result: GameEndings, withGame: boolean = true): Table {
  const { endings, beyond, decisions } = result;
  const rows = endings.map((each) => ({
    payoffs: each.payoffs.map(String),
    ...chanceColumns(each),
  }));
  // The first rows of a long list would be the rarest.
  if (rows.length > ROWS_SHOWN) rows.sort((x, y) => y.chance.compare(x.chance));
  return {
    name: gameFileName(result, "endings", ...unusualHabits(result)),
    title: WORDS.endingsTitle(),
    subtitle: sentences(
      withGame && describeHabits(result),
      WORDS.decisions({ mean: worthText(decisions, false) }),
      beyond && WORDS.otherEndings({ chance: rareChance(beyond) }),
    ),
    rows,
    ...chanceStyle({ payoffs: "faces" }),
    exact: endings.every(({ value }) => value) ? ["chance"] : [],
    shown: ROWS_SHOWN,
  };
}

/** Both tables, for a reader who has only text. `endings` may be why they were refused. */
export function playReport(
  play: GameWorth & PlayFacts,
  endings: GameEndings | InputError,
): Passage[] {
  const table = habitsTable(play);
  const payoffs = [table.subtitle!, ...play.players > 1 ? [shownPart(table)] : []];
  if (endings instanceof InputError) {
    return [...payoffs, WORDS.noEndings({ cause: InputError.worded(endings) })];
  }
  const ends = shownPart(endingsTable(endings, false));
  return [...payoffs, `${ends.title}. ${ends.subtitle}`, ends];
}

export function tallyTable(tally: GameTally): Table {
  const { label, mean, beyond } = tally;
  return {
    name: gameFileName(tally, "tally", label, ...unusualHabits(tally)),
    title: `The number of ${printable(label)} in a game`,
    subtitle: sentences(
      describeHabits(tally),
      mean.upper.compare(1e-12) > 0
        ? `The mean is ${worthText(mean, false)}.`
        : "No state that comes up passes the test.",
      beyond.compare(1e-9) > 0 &&
        `All other counts together have a chance of at most ${rareChance(beyond)}.`,
    ),
    rows: tally.rows.map((row) => ({ count: row.count, ...chanceColumns(row) })),
    ...chanceStyle(),
  };
}

function unusualHabits({ habits }: PlayFacts): string[] {
  return habits.every((habit) => habit === "best") ? [] : habits;
}
