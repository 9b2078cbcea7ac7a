/** The verdicts in the notebooks' prose that no cell checks. */
import { readNotebook } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { dicePokerStrategy, dicePokerTable, gameFairness, GAMES } from "../../lib/mod.ts";
import { sutdaOdds } from "../../lib/mod.ts";
import { poker, sutda } from "../../lib/notebook/mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { sweep } from "../support.ts";

/** A chart's rows, for looking into. */
// deno-lint-ignore no-explicit-any
const rowsOf = ({ rows }: { rows: readonly unknown[] }) => rows as any[];
const rises = (values: unknown[]) => values.slice(1).every((x, i) => Number(x) > Number(values[i]));

sweep("dice poker: what the charts are said to show", () => {
  const strategy = dicePokerStrategy();
  const matchups = rowsOf(poker.categoryHeatmap(strategy));
  const chance = (a: string, b: string) => matchups.find((row) => row.a === a && row.b === b).win;
  assert(matchups.every(({ a }) => chance(a, a) < 0.5), "A trails on the diagonal");
  assert(chance("straight", "one pair") > chance("three of a kind", "one pair"));
  assert(chance("straight", "nothing") < chance("three of a kind", "nothing"));

  const stands = rowsOf(poker.rerollsByCategory(strategy))
    .filter((row) => row.dice === 0 && /three|four/.test(row.opening));
  assertEquals(stands.filter((row) => row.chance > 0.5).map((row) => row.player), ["B", "B"]);

  const givenTies = dicePokerTable({ ties: "first" }).overall();
  const byTies = givenTies.minus(strategy.overall());
  assert(byTies.plus(givenTies).compare(0.5) < 0, "ties are the small part of the gap");
});

sweep("house rules: a reroll favours B, and more of them more so", () => {
  const byRerolls = rowsOf(poker.fairnessByRerolls());
  const bySides = rowsOf(poker.fairnessBySides());
  const fair = byRerolls.filter((row) => row.payoff.compare(0.5) === 0);
  assert(fair.length > 0 && fair.every((row) => row.rerolls === 0 && row.ties === "split"));
  assert([...byRerolls, ...bySides].every((row) => row.rerolls === 0 || row.payoff < 0.5));
  for (const ties of ["later", "split", "first"]) {
    const ordinary = byRerolls.filter((row) => row.ties === ties && row.sides === 6);
    const large = bySides.filter((row) => row.ties === ties && row.sides >= 6);
    assert(rises(ordinary.map((row) => -row.payoff)), `more is worse, ties ${ties}`);
    assert(rises(large.map((row) => row.payoff)), `bigger is fairer, ties ${ties}`);
  }
});

sweep("house rules: the favourite bets, and a quarter calls", () => {
  const strategy = dicePokerStrategy({ ties: "split" });
  const deals = rowsOf(poker.bettingMap(strategy, { bets: "half", cap: 2 }));
  assert(deals.every((row) => (row.opening === "half") === row.payoff > 0.5));
  assert(deals.every((row) => (row.answer === "fold") === row.payoff > 0.75));
});

sweep("full Sutda: what the special hands are worth", () => {
  const odds = (hand: string, opponents: number, specialHands = true) =>
    sutdaOdds(hand, { rules: "full", opponents, specialHands });
  const winsOf = (hand: string) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((size) => odds(hand, size).win);
  const bright = winsOf("4a 7a");
  assert(rises(winsOf("3b 7a")), "the pair hunter always gains");
  assertEquals(bright.findIndex((win) => win.compare(bright[0]!) > 0) + 1, 5);
  assert(winsOf("4 9").every((win) => win.compare(0) === 0), "4 9 never wins");
  assertEquals(odds("4a 9a", 1, false).win.toFixed(1), "0.2");
  assert(odds("1 1", 9).win.compare(odds("2 2", 9).win) > 0, "the lower pair wins more");
});

sweep("your own game: of the cures, only symmetry is fair", () => {
  const payoff = (changes: object) =>
    gameFairness({ ...GAMES["dice-poker"], ties: "split", ...changes }).value;
  assert(rises([payoff({ order: "in-turn" }), payoff({}), payoff({ ties: "first" }), 0.5]));
  assert(rises([0.53, payoff({ order: "leader-caps" })]));
  assert(rises([0.53, payoff({ rerolls: [2, 1] })]));
  assertEquals(`${payoff({ order: "simultaneous" })}`, "1/2");

  const free = payoff({ rerolls: 2, order: "in-turn" });
  const capped = payoff({ rerolls: 2, order: "leader-caps" });
  assert(rises([free, 0.5, free.times(-1).plus(1), capped]), "the cap overshoots");
});

sweep("three cards: a hunter has no blue dot, though it can be the best play", () => {
  const chart = sutda.thirdCardChart();
  const isHunter = (name: string) => name.includes("hunter");
  assert(!chart.rows.some((row) => row.cards === 3 && isHunter(row.english)));
  assert(sutda.surprisesTable().rows.some((row) => isHunter(row.hand)));
  assert(chart.subtitle!.includes("never the highest two"));
});

sweep("as shipped, the computed sentences bear out the prose beside them", () => {
  const sentences = {
    "01_dice_poker": ["They agree on 3 of the 3 deals"],
    "02_sutda": ["The best non-pair can face 3. Even the lowest pair can face 9"],
    "03_team_dice": ["than dice **1 and 4**", "The best team (Steady, Plain)"],
    "06_your_own_dice": ["20 of the 20 dice", "11 of the 11 dice", "and 0 of the 11"],
    "08_three_card_sutda": ["38 of the 1,140 sets of three cards. In 38 of those"],
  };
  for (const [name, expected] of Object.entries(sentences)) {
    const { cells } = readNotebook(inProject("notebooks", `${name}.ipynb`));
    const saved = JSON.stringify(cells.map(({ outputs }) => outputs));
    for (const sentence of expected) assertStringIncludes(saved, sentence);
  }
});
