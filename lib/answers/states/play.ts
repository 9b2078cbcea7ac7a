/** Tables of what habits are worth, and of how games end. */
import { printable } from "../../common/text.ts";
import type { PlayFacts } from "../../engines/states/advice.ts";
import type { GameEndings } from "../../engines/states/endings.ts";
import type { GameWorth } from "../../engines/states/payoffs.ts";
import type { GameTally } from "../../engines/states/tally.ts";
import { middleOf } from "../../exact/bounds.ts";
import { type Passage, sentences } from "../answer.ts";
import { decidedBy } from "../columns.ts";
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
  return `${describeWholeGame(result)}; ${said}.`;
}

export function habitsTable(play: GameWorth & PlayFacts): Table {
  return {
    name: gameFileName(play, "play", ...play.habits),
    title: WORDS.payoffsTitle(),
    subtitle: sentences(
      describeHabits(play),
      payoffSentence(play),
      !play.converged && WORDS.noStableCounter(),
    ),
    rows: playerRows(play),
    ...worthStyle(play, play.value !== undefined),
  };
}

export function endingsTable(result: GameEndings, withGame: boolean = true): Table {
  const { endings, beyond, decisions } = result;
  const rows = endings.map((ending) => {
    const { payoffs, lower, upper } = ending;
    return { payoffs: payoffs.map(String), chance: middleOf(ending), lower, upper };
  });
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
    ...decidedBy("chance", { payoffs: "faces", lower: "chance", upper: "chance" }),
    exact: endings.every(({ value }) => value) ? ["chance"] : [],
    omitted: ["lower", "upper"],
    shown: ROWS_SHOWN,
  };
}

/** Both tables, for a reader who has only text. */
export function playReport(play: GameWorth & PlayFacts, endings: GameEndings): Passage[] {
  const payoffs = habitsTable(play);
  const ends = shownPart(endingsTable(endings, false));
  return [
    payoffs.subtitle!,
    ...play.players > 1 ? [shownPart(payoffs)] : [],
    `${ends.title}. ${ends.subtitle}`,
    ends,
  ];
}

export function tallyTable(tally: GameTally): Table {
  const { label, mean, beyond } = tally;
  return {
    name: gameFileName(tally, "tally", label, ...unusualHabits(tally)),
    title: `The number of ${printable(label)} in a game`,
    subtitle: sentences(
      describeHabits(tally),
      `The mean is ${worthText(mean, false)}.`,
      beyond.compare(1e-9) > 0 &&
        `All other counts together have a chance of at most ${rareChance(beyond)}.`,
    ),
    rows: tally.rows.map(({ count, lower, upper }) => ({
      count,
      chance: middleOf({ lower, upper }),
      lower,
      upper,
    })),
    ...decidedBy("chance", { lower: "chance", upper: "chance" }),
    omitted: ["lower", "upper"],
  };
}

function unusualHabits({ habits }: PlayFacts): string[] {
  return habits.every((habit) => habit === "best") ? [] : habits;
}
