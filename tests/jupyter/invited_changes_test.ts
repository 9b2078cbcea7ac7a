/** The changes that each notebook's questions and comments invite, and the cells that they reach. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { joined, type Notebook } from "../../lib/files/notebook_format.ts";
import { readNotebook } from "../../lib/files/notebooks.ts";
import { inProject } from "../../lib/files/project.ts";
import { failuresOf } from "../../lib/jupyter/outputs.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { THOROUGH } from "../support.ts";
import { type Kernel, textOf, withKernel, withLab } from "./lab.ts";
import { cellsReached } from "./reach.ts";
import { jupyterTest, ownCellOf } from "./support.ts";

/** From text that occurs once in the code, to what the reader puts there. */
type Changes = Record<string, string>;

/** One sitting with a notebook. */
interface Visit {
  /** Made before the notebook is run. */
  changes: Changes;
  /** Cells that the reader adds at the end. */
  adds?: string[];
  /** Each is a further run of the "Your own" cell as shipped, with these changes alone. */
  ownCell?: Changes[];
  /** The sentences that the changes must leave true. */
  prints: string[];
}

const VISITS: Record<string, Visit[]> = {
  "01_dice_poker": [{
    changes: { '"straight", "32"': '"32", "straight"', '["33124", "44113"]': '["22345", "66611"]' },
    adds: [
      'await say`Moved: ${chanceOfA([2, 2, 3, 4, 5], [6, 6, 6, 1, 1]).toFixed(6) === dicePokerOdds(deal, { straight: "above-full-house" }).win.toFixed(6)}`',
      'await say`Keep ${strategy.keep("22225", "33333")}.`',
      'const gap = (a) => Math.abs(strategy.at(a, "66543") - 0.5); strategy.hands.toSorted((x, y) => gap(x) - gap(y))[0]',
      "await save(matchups)",
    ],
    ownCell: [{ '["22225", "33333"]': '["AAKQ9", [3, 3, 1, 2, 4]]' }],
    prints: ["They agree on 1 of the 3 deals", "Moved: true", "Keep 5.", "category-matchups.png"],
  }],
  "02_sutda": [{
    changes: {
      "mine = [1, 2]": "mine = [10, 10]",
      "function rivalsOf(hand)": "function rivalsOf(hand, seen = [])",
      "const card of hand": "const card of [...hand, ...seen]",
    },
    adds: [
      "sutdaTable({ opponents: 3 }).filter((row) => row.win > 0.5).length",
      "await say`Left: ${rivalsOf([4, 5], [9, 10]).length}.`",
      'Plot.dot(sutdaTable(), { x: "win", y: (row) => row.win.plus(row.tie.dividedBy(2)) }).plot()',
    ],
    ownCell: [{ "opponents: 4, seen: []": "opponents: 2, seen: [9, 10]" }],
    prints: ["With 10 and 10 you beat 153 of the 153", "when you have 10 and 10", "Left: 120."],
  }],
  "03_team_dice": [{
    changes: { "[3, 3, 3, 3, 4, 4]": "[3, 3, 3, 3, 4, 6]" },
    adds: [
      "const five = distribution(first.dice.map((die) => ten[die - 1])); Plot.dot([...five]).plot()",
    ],
    ownCell: [{ ', [3, 3, 5, 5, 7, 7], "d8"': "" }],
    prints: ["dice **1 and 2**", "A's sums run from 4 to 12, and B's from 2 to 9"],
  }],
  "04_house_rules": [{
    changes: { '["33124", "44113"]': '["12345", "22256"]' },
    ownCell: [
      { '"23456"]': '"23456", "11123"]', "rerollsLeft: undefined": "rerollsLeft: 1" },
      { "sides: 6, rerolls: 2": "sides: 8, rerolls: 0", 'ties: "later"': 'ties: "split"' },
    ],
    prints: ["Holding 12345 against 22256", "The hand 22256 wins", "1 reroll left"],
  }],
  "05_sutda_full_rules": [{
    changes: { "seen: []": 'seen: ["10a", 9]', "shown: []": 'shown: ["1b"]' },
    ownCell: [{ "specialHands: true": "specialHands: false" }, {
      "redealTenPair: false": "redealTenPair: true",
      "anyThreeSeven: false": "anyThreeSeven: true",
      "brightHunterZero: false": "brightHunterZero: true",
    }],
    prints: ["1b shown", "no special hands", "any 3 7 hunts"],
  }],
  "06_your_own_dice": [{
    changes: { '"data/my_dice.csv"': '"data/miwin.csv"' },
    adds: ["await save(teams.facesChart(dice))"],
    ownCell: [{
      '"data/my_dice.csv"': '"data/efron.csv"',
      "layout: undefined": 'layout: "rows"',
    }],
    prints: ["An odd number of dice", "data/exports/saved/", "The best teams from 4 dice"],
  }],
  "07_your_own_game": [{
    changes: { 'ties: "later",\n  score': 'ties: "split",\n  score' },
    adds: [
      'gameFairness({ ...GAMES.chicago, order: "in-turn" })',
      'gameFairness({ ...GAMES["poker-dice"], rerolls: [2, 1, 1] })',
    ],
    ownCell: [
      { 'order: "open"': 'order: "simultaneous"', 'ties: "later"': 'ties: "split"' },
      { "rerolls: 2,": "rerolls: [2, 1, 1]," },
      { "rerolls: 2,": "rerolls: [2, 1],", 'order: "open"': 'order: "leader-caps"' },
      { "mayKeep:": "...pokerHands({ faces: [2, 3, 4, 5, 6, 1] }), mayKeep:" },
    ],
    prints: [
      "and B in 9.38%",
      "More than two seats can be solved only in turn",
      "= 39.27%",
      "= 33.84%",
      "1 reroll, keeps chosen at once, ties split)\nplayer payoff\nA 1/2 = 50.00%",
    ],
  }, {
    changes: { 'order: "in-turn",\n  ties': 'order: "leader-caps",\n  ties', "? 2 : 4": "? 2 : 6" },
    prints: ["The first seat gets 19.57% and the last 20.00%"],
  }],
  "08_three_card_sutda": [{
    changes: { "opponents = 1": "opponents = 2", "cards = 3": "cards = 2" },
    ownCell: [{
      '"1r 4a 7a"': '"2a 7r"',
      '["8b", "5a"]': '["1b"]',
      "opponents: 2": "opponents: 1",
    }],
    prints: ["With 2 cards each", "highest two cards: 2 opponents", "13/34"],
  }],
  "09_sutda_betting": [{
    changes: { 'bets: "half"': 'bets: "full"' },
    adds: [
      'await show(sutda.actionChart(game.against("never-bluffs"), bet))',
      "await show(sutda.actionChart(twoRounds))",
    ],
    ownCell: [{ "rounds: 1": "rounds: 2", '"check half"': '"check half call / ping"' }],
    prints: ["it costs 0.235", "does after: bet the whole pot", "2 rounds"],
  }, {
    // At the start a ping is half the pot, so this is the same opening as with "half" alone.
    changes: { 'bets: "half"': 'bets: "ping,half"' },
    prints: ["The first player bets 25.45%"],
  }, {
    changes: { '"half", cap: 2 }': '"half", cap: 1, rounds: 2 }' },
    prints: ["of those bets are bluffs", "With a round of betting after each card"],
  }],
  "10_any_roll": [{
    changes: { "sides = 20": "sides = 6", "[4, 6]": "[6, 8]", "handful = 12": "handful = 13" },
    ownCell: [{ '["5d10!cs>=8", "6d10>=7"]': '["2d6ro1", "4dF+2", "max(d6,d8)"]' }, {
      '["5d10!cs>=8", "6d10>=7"]': '"3dF+5"',
    }],
    prints: [
      "you need 4: a bonus of **1.50**",
      "the d6 has 13.89% and the d8 only",
      "51.39%",
      "3dF+5",
    ],
  }],
  "11_yacht": [{
    changes: {
      "choice: sum,": "choice: sum, pair: ([x, y]) => x === y ? 10 : 0,",
      "card = SCORECARDS.yacht;": "card = { ...SCORECARDS.yacht, rerolls: 3 };",
    },
    ownCell: [{ "mine = SCORECARDS.yahtzee;": "mine = SCORECARDS.yatzy;" }],
    prints: [
      "1 reroll, 3 boxes",
      "2 3 4 6 6 with 3 rerolls left",
      "Greed does better in choice, four of a kind, full house, small straight, large straight.",
    ],
  }],
  "12_whole_games": [{
    changes: {
      "limit = 20": "limit = 25",
      'rival = "best"': 'rival = "counter"',
      "goal = 100": "goal = 50",
      "needed = 2": "needed = 4",
    },
    ownCell: [{ "[12, 1]": "[6, 0.5]" }],
    prints: [
      "If both hold at 25",
      "Against an opponent who knows the habit",
      "against 35.",
      "of matches",
    ],
  }],
  "13_cards": [{
    changes: {
      "handSize = 5": "handSize = 13",
      "packs = 1": "packs = 8",
      "stopAt = 2": "stopAt = 1",
    },
    ownCell: [{ "deal(4, 3)": "deal(2, 2)" }],
    prints: [
      "A hand of 13 has exactly one ace **43.88%**",
      "worst card is the **6**",
      "stops at 1",
    ],
  }],
  "14_secrets": [{
    changes: { "[1, 3]": "[1, 7]", "cards = 3": "cards = 13" },
    ownCell: [{ "[6, 2]": "[8, 3]" }],
    prints: ['"left" 87.50%', "-5/78"],
  }],
};

function changed(sources: string[], changes: Changes): string[] {
  return Object.entries(changes).reduce((cells, [from, to]) => {
    assertEquals(cells.join("\n").split(from).length - 1, 1, `places that have ${from}`);
    return cells.map((source) => source.replace(from, () => to));
  }, sources);
}

/** The cells that a visit runs. Those that no change reaches would give their saved outputs. */
function cellsOf(notebook: Notebook, { changes, adds = [], ownCell = [] }: Visit): string[] {
  const shipped = notebook.cells.filter(({ cell_type }) => cell_type === "code")
    .map(({ source }) => joined(source));
  const sources = [...changed(shipped, changes), ...adds];
  return [
    ...THOROUGH ? sources : cellsReached(sources, (source) => !shipped.includes(source)),
    ...ownCell.flatMap((each) => changed([ownCellOf(notebook)], each)),
  ];
}

/** What the cells print, none of which may fail or drop an output. */
async function printedBy({ run }: Kernel, sources: string[]): Promise<string> {
  const cells = [];
  for (const source of sources) {
    cells.push({ cell_type: "code", source, outputs: await run(source) });
  }
  assertEquals(failuresOf({ cells, metadata: {} }), []);
  return textOf(cells.flatMap(({ outputs }) => outputs)).replace(/ +/g, " ");
}

/**
 * Leaves a copy of the project drawing each chart as far as its SVG. The pixels take a third of the
 * time here and nothing reads them, and the run of the shipped notebooks compares every one.
 */
function skipPixels(project: string) {
  const path = join(project, "lib", "output", "png.ts");
  const start = "function toPng(svg: string): Promise<Uint8Array> {";
  const [source] = changed([Deno.readTextFileSync(path)], {
    [start]: `${start} return new Uint8Array(1);`,
  });
  Deno.writeTextFileSync(path, source!);
}

jupyterTest("the notebooks follow the changes that they invite", async (folder, t) => {
  const shipped = readdirSync(inProject("notebooks")).filter((name) => name.endsWith(".ipynb"));
  assertEquals(Object.keys(VISITS).map((name) => `${name}.ipynb`), shipped.sort());
  await withLab(folder, async (address) => {
    if (!THOROUGH) skipPixels(join(folder, "project"));
    for (const [name, visits] of Object.entries(VISITS)) {
      const notebook = readNotebook(inProject("notebooks", `${name}.ipynb`));
      await t.step(name, () =>
        withKernel(address, async (kernel) => {
          assert(
            await printedBy(kernel, [ownCellOf(notebook)]),
            "its own cell alone shows nothing",
          );
          for (const visit of visits) {
            const printed = await printedBy(kernel, cellsOf(notebook, visit));
            for (const text of visit.prints) assertStringIncludes(printed, text);
          }
        }));
    }
  });
});
