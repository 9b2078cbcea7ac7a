/** Dice poker has the charts of any reroll game, and these. A notebook calls them `poker`. */
import { dicePokerStrategy } from "../../games/dice_poker/solvers.ts";
import { HEADINGS, listed } from "../subject.ts";
import * as betting from "./betting_map.ts";
import * as fair from "./fairness.ts";
import * as skill from "./skill.ts";

HEADINGS.set("dice-poker", {
  heading: "Dice poker",
  line: "Two players roll five dice and reroll any of them. The better poker hand wins.",
  explore: "view=dice",
  alsoLists: ["01-dice-poker"],
});

const rules = { sides: 4 };

export * from "../reroll/mod.ts";
export const categoryTable: typeof fair.pokerCategoryTable = listed(
  fair.pokerCategoryTable,
  1,
  () => [rules],
);
export const firstMoveTable: typeof fair.firstMoveTable = listed(
  fair.firstMoveTable,
  1,
  () => [[rules]],
);
export const fairnessByRerolls: typeof fair.fairnessByRerolls = listed(
  fair.fairnessByRerolls,
  1,
  () => [{ ...rules, ties: "split" }],
);
export const fairnessBySides: typeof fair.fairnessBySides = listed(
  fair.fairnessBySides,
  1,
  () => [{ rerolls: 0, ties: "split" }],
);
export const seatingChart: typeof fair.seatingChart = listed(
  fair.seatingChart,
  2,
  () => [["11234", "22344"], rules],
);
export const ruleOfThumbTable: typeof skill.ruleOfThumbTable = listed(
  skill.ruleOfThumbTable,
  1,
  () => [rules],
);
export const skillChart: typeof skill.skillChart = listed(skill.skillChart, 1, () => [rules]);
export const mistakesTable: typeof skill.mistakesTable = listed(
  skill.mistakesTable,
  2,
  () => [dicePokerStrategy(rules)],
);
export const bettingMap: typeof betting.bettingMap = listed(
  betting.bettingMap,
  2,
  () => [dicePokerStrategy(rules)],
);
