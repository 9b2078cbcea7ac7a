/** Tables of what habits are worth, and of how games end. */
import type { GameFacts } from "../../engines/states/advice.ts";
import type { GameEndings, GamePlay } from "../../engines/states/play.ts";
import { middleOf } from "../../exact/bounds.ts";
import { sentences } from "../answer.ts";
import { decidedBy } from "../columns.ts";
import { WORDS } from "../english.ts";
import { rareChance } from "../rolls/notes.ts";
import { ROWS_SHOWN, type Table } from "../table.ts";
import { payoffSentence, playerRows } from "./position.ts";
import { describeWholeGame, gameFileName, worthStyle, worthText } from "./subject.ts";

function describeHabits(result: GameFacts & { habits: string[] }): string {
  const habits = result.habits.map((habit, player) =>
    WORDS[`habit:${habit as "best"}`]({ player })
  );
  return `${WORDS.withHabits({ game: describeWholeGame(result), habits })}.`;
}

export function habitsTable(play: GamePlay): Table {
  return {
    name: gameFileName(play, "play", ...play.habits),
    title: WORDS.habitsTitle(),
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
  return {
    name: gameFileName(
      result,
      "endings",
      ...habits.every((habit) => habit === "best") ? [] : habits,
    ),
    title: WORDS.endingsTitle(),
    subtitle: sentences(
      describeHabits(result),
      WORDS.meanDecisions({ mean: worthText(decisions, false) }),
      beyond && WORDS.otherEndings({ chance: rareChance(beyond) }),
    ),
    rows,
    ...decidedBy("chance", { payoffs: "faces", lower: "chance", upper: "chance" }),
    exact: endings.every(({ value }) => value) ? ["chance"] : [],
    omitted: ["lower", "upper"],
    shown: ROWS_SHOWN,
  };
}
