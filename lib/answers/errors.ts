/** Every way to misuse a chart, a table, a cell or a command, in English. */
import { type ErrorBook, errorBook } from "../common/input_error.ts";
import { type Phrasebook, termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const MISUSE_TEMPLATES = {
  // Charts and tables
  result: "expected the result of {solvers}, found {found?}",
  extraOptions: "{call} takes no further options, found {found}",
  varied: "{call} shows every value of {key}, so it takes no {key}",
  emptyList: "{name} must be a list of at least one, found {found?}",
  notSimultaneous: "mixMap is for a simultaneous game, found {order}",
  manyCategories: "this chart has room for {limit} categories, found {count}; give the game a category that bands its hands",
  unlikeVariant: "a variant must have the same dice as the game that it is compared with",
  seatsChart: 'seatsChart takes an object of name to game, such as { "As played": game }',
  ruleOfThumb: "the rule of thumb is for dicePokerStrategy",
  hiddenRolls: "betting needs the opening rolls in the open, found the order {order}",
  notASimpleDuel: "{call} is for one opponent under the simple rules; it takes only seen",
  bareShown: "surprisesTable needs shown cards with their kinds, such as 3b",
  oneCardEach: "in the first of two rounds each player has one card; actionChart shows that",
  bestTable: "bestTable takes the dice, and the result of bestTeams for those dice",
  ringTitle: "a ring has a title and dice, found {found?} with no title",
  pools: "the pools are an object of name to dice, found {found?}",
  twoSettings: "chanceHeatmap takes two settings, each with a list of values, such as { dice: [1, 2, 3], target: [4, 5, 6] }",
  settingName: "a setting cannot be called {found?}, which is the name of a column of results",
  settingValue: "each value of {key} is a number or text, and is listed once, found {found?}",
  notAChance: "expected a chance, such as d.atLeast(3), or a die of true and false, found {found}",
  color: "a colour here is a name, hex, or a CSS function such as rgb(), found {found?}",
  hugeChart: "a chart's width times its height is at most {limit#}, found {width} by {height}",

  // What a cell shows or saves
  notARow: "a row is an object of column to value, found {found?}",
  deepRow: "a row is nested more than {limit} deep; does it hold itself?",
  listOfExhibits: "expected rows, found a list of charts, marks or tables; give one at a time",
  listOfDice: "expected rows, found a list of dice; give one at a time, or draw them together with rolls.atLeastChart",
  pool: "a pool has no chances of its own; ask for its sum(), count(test), sorted(), largestSet() or longestRun()",
  panels: "a chart's panels are a list of Plot options, found {found?}",
  tooManyRows: "a cell saves at most {limit#} rows; team-dice --all --csv streams more",
  promise: "expected a chart or rows, found a promise; await it first",
  uncalled: "expected a chart or rows, found a function; call it first",
  plotOptions: "Plot options are not yet a chart; pass them to Plot.plot",
  incomplete: "a chart or table needs a title and rows, and this has no {missing}",
  notAnExhibit: "expected a chart, a table, a solver's result, a fraction or a list of rows, found {found?}",
  saveName: "a name to save under is up to 80 letters, digits, spaces, dots, dashes and underscores, found {found?}",

  // Commands
  usage: "{cause}; see --help",
  notForThisGame: "{flag} is not for {kind}",
  assignment: "{flag} takes {form}, with commas between several, found {found?}",
  assignedTwice: "{flag} gives {found?} twice",
  noSettings: "this game has no settings; a game file has them if its default export is a function",
  unknownSetting: "this game's settings are {settings}, found {found?}",
  settingsThrew: "the game's function of settings failed: {cause}",
  oneHand: "a scorecard takes one hand, found {count}",
  boxesWithHand: "--boxes is for the whole card, so it takes no hand",
  noRerolls: "this card has no rerolls",
  needAHand: "{flag} needs a hand",
  needHands: "{flags} need hands",
  fileFlags: "--layout, --columns, --sheet and --encoding are for a file, not for typed dice",
  oneDieOrTwo: "{found?} could be one die or two; close the gap, or write [{count}]",
  fileAmongDice: "{found?} is a file; give one file alone, or two or more dice",
  loneDie: "compare takes two or more dice; for the odds of one, use: oddsbook roll {found}",
  withSummary: "{cause}. {summary}",
  notProven: "no team was proven best in time; the team-dice command gives the best found",
  noFolder: "--out needs the name of the folder to write into",
  output: "cannot write the output: {cause}",
  foreignIndex: "{path} is not an Oddsbook report and would be replaced; choose another folder",
  cellFailed: "{notebook}, cell {cell}: {cause}",
  notAwaited: "a call that was not awaited failed: {cause}",
  kernelEnded: "{notebook}, cell {cell}: the kernel ended early ({cause})",
  bundler: "cannot build the explorer: {cause}",

  // The explorer
  longLink: "{key} is over {limit#} characters",
  cutLink: "its end is missing",
  tooFewCards: "Tap two cards, or three.",
  noSheets: "the workbook has no sheet with dice in it",
} as const;

export const MISUSE: ErrorBook<typeof MISUSE_TEMPLATES> = errorBook("misuse", MISUSE_TEMPLATES);

export const ARGUMENT_TEMPLATES = {
  openingHands: "the number of opening hands",
  aScorecard: "a scorecard",
  aRerollGame: "a reroll game",
  rowsShown: "the rows shown",
  strategies: "the strategies",
  variants: "the variants",
  games: "the games",
  ruleSets: "the sets of rules",
  hands: "the hands",
  seatedHands: "the number of hands in a seating chart",
  tableSizes: "the numbers of opponents",
  optionsOf: "the options of {call}",
  opponentsIn: "opponents in {call}",
  everyTeam: "a chart or table of every team",
  ring: "a ring",
  rings: "the rings",
  dice: "the dice",
  curves: "the number of dice in one chart",
  valuesOf: "the number of values of {key}",
  diceInRing: "the number of dice in a ring",
  sumsOf: "the number of sums that {player} can roll",
  pools: "the pools",
  game: "the game",
  view: "the view",
  linkPart: "a part of the link",
  itemOf: "an item of {key}",
} as const;

/** What those errors call the arguments. */
export const ARGUMENTS: Phrasebook<typeof ARGUMENT_TEMPLATES> = termBook(
  "argument",
  ARGUMENT_TEMPLATES,
);
