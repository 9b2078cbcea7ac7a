/** The rows behind the charts, each against single deals solved one at a time. */
import { seatingChart } from "../../../lib/answers/dice_poker/fairness.ts";
import { mistakeRows, skillRows } from "../../../lib/answers/dice_poker/skill.ts";
import { matchupRows } from "../../../lib/answers/reroll/every_deal.ts";
import {
  dicePokerOdds,
  dicePokerRuleOfThumb,
  dicePokerStrategy,
  dicePokerTable,
  Fraction,
  pokerHands,
} from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";

const RULES = { sides: 4 };
const strategy = dicePokerStrategy(RULES);
const rolls = (count: number): number[][] =>
  count === 0 ? [[]] : rolls(count - 1).flatMap((roll) => [1, 2, 3, 4].map((x) => [...roll, x]));

Deno.test("a matchup is the average over the rolls of its two categories", () => {
  const rollsOf = (category: string) =>
    rolls(5).filter((roll) => pokerHands().category(roll) === category);
  const payoffs = rollsOf("four of a kind").flatMap((a) =>
    rollsOf("full house").map((b) => strategy.at(a, b))
  );
  const row = matchupRows(strategy).find(({ a, b }) =>
    a === "four of a kind" && b === "full house"
  );
  assertEquals(row!.payoff, payoffs.reduce((x, y) => x.plus(y)).dividedBy(payoffs.length));
});

Deno.test("a mistake costs what the advice says that the rule's keep costs", () => {
  const mistakes = mistakeRows(strategy, dicePokerRuleOfThumb("A", RULES));
  assert(mistakes.length > 10);
  assert(mistakes.slice(1).every(({ cost }, i) => cost.compare(mistakes[i]!.cost) <= 0));
  for (const { a, b, ruleKeeps, bestKeep, cost } of mistakes.slice(0, 10)) {
    const { keep, options } = dicePokerOdds([a, b], RULES);
    assertEquals(ruleKeeps, a.filter((face) => a.indexOf(face) !== a.lastIndexOf(face)));
    assertEquals(bestKeep, keep);
    assertEquals(cost, options.find((option) => `${option.keep}` === `${ruleKeeps}`)!.cost);
  }
});

Deno.test("skill is each player's own loss by the rule of thumb", () => {
  const best = dicePokerTable(RULES).overall();
  const [a, b] = skillRows([strategy.rules], () => {});
  assertEquals([a!.bestPlay, b!.bestPlay], [best, new Fraction(1).minus(best)]);
  assertEquals(a!.cost, best.minus(dicePokerRuleOfThumb("A", RULES).overall()));
  assertEquals(b!.cost, dicePokerRuleOfThumb("B", RULES).overall().minus(best));
});

Deno.test("a seating has each hand in each order", () => {
  const rows = seatingChart(["33124", "44113", "66623"]).rows;
  assertEquals([rows.length, new Set(rows.map(({ seating }) => seating)).size], [18, 6]);
  assertEquals(rows.slice(0, 3).map(({ seat, hand, win }) => `${seat} ${hand} ${win}`), [
    "1 12334 155863/1679616",
    "2 11344 70153/419904",
    "3 23666 1243141/1679616",
  ]);
});
