/** Tables of what habits are worth, and of how games end. */
import type { GameFacts } from "../../engines/states/advice.ts";
import type { GameEndings, GamePlay } from "../../engines/states/play.ts";
import { middleOf } from "../../exact/bounds.ts";
import { sentences } from "../answer.ts";
import { decidedBy } from "../columns.ts";
import { rareChance } from "../rolls/notes.ts";
import { ROWS_SHOWN, type Table } from "../table.ts";
import { payoffSentence, playerRows } from "./position.ts";
import { describeWholeGame, gameFileName, worthStyle, worthText } from "./subject.ts";

const HABITS: Record<string, string> = {
  best: "keeps to best play",
  counter: "plays best against the others",
  habit: "follows a habit",
};

function describeHabits(result: GameFacts & { habits: string[] }): string {
  const habits = result.habits.map((habit, player) => `player ${player} ${HABITS[habit]}`);
  return `${describeWholeGame(result)}; ${habits.join(", ")}.`;
}

export function habitsTable(play: GamePlay): Table {
  return {
    name: gameFileName(play, "play", ...play.habits),
    title: "What each player gets",
    subtitle: sentences(describeHabits(play), payoffSentence(play)),
    rows: playerRows(play),
    ...worthStyle(play, play.value !== undefined),
  };
}

export function endingsTable(result: GameEndings): Table {
  const { endings, beyond, decisions, habits } = result;
  const rows = endings.map((ending) => {
    const { payoffs, lower, upper } = ending;
    return { payoffs: payoffs.map(String), chance: middleOf(ending), lower, upper };
  });
  // The first rows of a long list would be the rarest.
  if (rows.length > ROWS_SHOWN) rows.sort((x, y) => y.chance.compare(x.chance));
  const unusual = habits.every((habit) => habit === "best") ? [] : habits;
  return {
    name: gameFileName(result, "endings", ...unusual),
    title: "How games end",
    subtitle: sentences(
      describeHabits(result),
      `A game has ${worthText(decisions, false)} decisions on average.`,
      beyond && `All other payoffs together have a chance of at most ${rareChance(beyond)}.`,
    ),
    rows,
    ...decidedBy("chance", { payoffs: "faces", lower: "chance", upper: "chance" }),
    exact: endings.every(({ value }) => value) ? ["chance"] : [],
    omitted: ["lower", "upper"],
    shown: ROWS_SHOWN,
  };
}
