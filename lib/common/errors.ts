/** Every way to refuse input, in English. `phrases.ts` explains the templates. */
import { type ErrorBook, errorBook } from "./input_error.ts";
import { type Phrasebook, termBook } from "./phrases.ts";

// deno-fmt-ignore
export const ERROR_TEMPLATES = {
  // Arguments
  wholeNumber: "{name} must be a whole number from {min#} to {max#}, found {found?}",
  wholeNumberFrom: "{name} must be a whole number from {min} up, found {found?}",
  choice: "{name} must be one of {choices}, found {found?}",
  notAnObject: "{name} must be an object, found {found?}",
  unknownKey: "{name} may hold {allowed}, found {found?}",
  notAFunction: "{name} must be a function, found {found?}",
  nameNotText: "a name is text, found {found?}",
  timeLimit: "the time limit must be seconds above 0, found {found?}",

  // Fractions
  zeroDenominator: "cannot make the fraction {top}/0",
  notAFraction: "expected a fraction or a finite number, found {found?}",
  divisionByZero: "cannot divide {value} by 0",
  fractionPart: "a fraction is made of bigints or safe integers, found {found?}",

  // Dice
  diceNotAList: "dice must be a list, found {found?}",
  diceCount: "a pool holds 1 to {limit} dice, found {count#}",
  notADie: "a die is a list of faces or notation such as d6, 2d8+1, 4d6kh3, 6d10>=7, d8!, 4dF or d{1,2,2,5}, found {found?}",
  dieResults: "a die has at most {limit#} different results",
  dieSize: "this die is too large to hold: {weights#} weights of {digits#} digits; use fewer dice, or a smaller depth",
  dieSteps: "rolling all this would take more than {limit} million steps; use fewer dice or faces",
  strayWeights: "a loaded die has weights or chances, found {found?}",
  loadedTwice: "a die is loaded by just one of its notation, weights and chances",
  shareCount: "expected {measure} for {count|face}, found {found?}",
  notAShare: "expected a whole weight, or a chance such as 0.25, 1/4 or 25%, found {found?}",
  zeroWeights: "the weights are all 0",
  weightDigits: "a die's weights add up to at most {limit} digits",
  chanceSum: "the chances add up to {sum}, not 1",
  barePercentages: "the chances add up to {sum}, not 1; put % after each percentage",
  roundedChances: "the chances add up to {sum}, not 1; if they are rounded, write fractions such as 1/6, or whole weights",

  // Teams
  loneDie: "a comparison needs two or more dice, found 1; for the odds of one, use the roll command, or die in the library",
  oddPool: "two equal teams need an even number of dice, found {count}; compare takes any number, as does compareDice in the library",
  poolSize: "{task} takes at most {limit} dice, found {count}",
  teamOutcomes: "a die in a team has at most {limit#} equally likely outcomes, found about {about}; use a smaller roll, or compare, which has no such limit",
  teamSteps: "{task} of these dice would take about {billions#} billion steps and {megabytes#} MB; the limits are {maxBillions} billion and {maxMegabytes} MB. Use fewer dice, fewer faces or faces closer together",
  topTooLarge: "top must be at most {limit#}, found {top}",
  notATeam: "a team is the numbers of half the {count} dice, found {found?}",

  // Betting
  cardNames: "cards is a list of distinct names, with no spaces or commas in them",
  roundsNeedCards: "two rounds need hands of two cards",
  rankNotANumber: "the rank of {hand?} must be a number, found {found?}",
  unknownHand: 'a hand here is like "{example}", found {found?}',
  accuracy: "accuracy must be from {min} to 1, found {found?}",
  betsNotAList: "bets is a list of sizes, found {found?}",
  noOpeningBet: "bets needs a size that can open: ping, quarter, half or full",
  treeSize: "this betting has over {limit#} decisions, which is the limit; use fewer bet sizes, a lower cap or one round",
  historyNotText: "a history is text, found {found?}",
  actionNotOpen: "{found?} is not open {when}; the actions are {actions}",
  bettingOver: "the betting is over once {found?} is played {when}; the actions there are {actions}",
  habitThrew: 'the habit failed with {cards} after "{history}": {cause}',
  habitChoice: "it must return an action or their chances, found {found?}",
  habitChances: "its chances must be from 0 up and add up to 1, found {chances}",

  // The rules of a reroll game
  gameIsText: "a game is an object, such as GAMES.chicago, found {found?}",
  ruleNotAFunction: "{rule} must be a function of the faces, found {found?}",
  gameFaces: "faces is a number of sides, a list, notation or a die, found {found?}",
  gameFace: "a face is a number, or words with no comma, or a list or object of those, found {found?}",
  facesSpeltAlike: "two different faces are both written {name?}, as when one is listed both as a number and as text",
  diceAsText: 'dice is a number, or a list of dice such as ["d12", "d6"], found {found?}',
  diceNamedAlike: "two different dice are both called {found?}",
  facesBesideList: "a list of dice gives each its own faces, so leave out faces",
  noSettings: "this game has no settings",
  seatsNotAList: "seats is a list with each player's own rules, found {found?}",
  seatsAndRerolls: "rerolls is given for {count} seats, but seats has {seats}",
  seatsAndPlayers: "this game has {seats|seat}, but {players} play",
  seatScores: "the scores of all the seats must be numbers, or all lists, but {player}'s are unlike A's",
  seatCount: "rerolls is given for {seats} seats, but {players} play",
  splitTies: "ties must be later or first with {players} players; split is for two players only",
  simultaneousRerolls: "simultaneous play is for two players with one reroll each, found rerolls of {rerolls}",
  ruleThrew: "the game's {rule} of {hand} failed: {cause}",
  notAScore: "the game's score of {hand} must be a number or a list of numbers, found {found?}",
  scoreItem: "the game's score of {hand} must be a number or a list of numbers, found {found?} in a list",
  scoreIsList: "the game's score of {hand} is a list, but that of {other} is a number",
  scoreIsNumber: "the game's score of {hand} is a number, but that of {other} is a list",
  mayKeepResult: "the game's mayKeep of {hand} must be true or false, found {found?}",
  categoryNotText: "the game's category of {hand} must be text, found {found?}",
  noMeanScore: "a mean score needs finite numbers, and {hand} scores {found?}; give a target to play for",

  // Its hands and positions
  notAHand: "a hand is a list of faces, or text, found {found?}",
  handSize: "a hand has {dice|die|dice}, found {count}",
  typedHandSize: "a hand has {dice|die|dice}, found {count} in {hand?}",
  ambiguousHand: "{found?} could be several hands; put commas between the dice",
  handDoesNotFit: "the dice are {dice}, and cannot show {found?}",
  whichDie: "{found?} does not say which of {dice} shows what; label the faces, as in {example}",
  notInHand: "{found?} is not part of the hand",
  strayLocked: "locked dice are for a game with locks",
  whichLocked: 'this game locks kept dice, so give locked: those that were kept before, or "" for none',
  lockedTooSoon: "dice are locked only after a reroll; give the rerolls left, which are fewer than {rerolls}",
  notADeal: "a deal is a list of {min} to {max} hands, found {found?}",
  handCount: "with {players|player} this {order} game takes {players|hand}, found {count}",
  loneHand: "with {players|player} this {order} game takes {players|hand}, found {count}; for play alone, set players to 1",
  extraHands: "with {players|player} this {order} game takes up to {players|hand}, found {count}",
  targetNotAlone: "a target is for one player alone",
  targetNotAScore: "the target must be a score, found {found?}",
  strayCap: "a cap is for a later seat under leader-caps",

  // Its limits
  rollOutcomes: "a roll has at most {limit#} outcomes, and {dice} dice of {sides} sides have more",
  keepCount: "{dice} dice of {faces} faces can be kept in {count#} ways, and the limit is {limit#}",
  pairCount: "with locks, or a mayKeep that looks at the hand, each keep of each hand is weighed: these dice have {count#} of those, and the limit is {limit#}",
  scoreDenominators: "these scores are fractions whose common denominator has over {digits#} digits, which is too long for an exact mean over {hands#} hands; round the score, or give a target",
  gameSteps: "{task} would take about {billions#} billion steps, and the limit is {maxBillions} billion; use fewer dice, faces, rerolls or players",
  strategySize: "a whole strategy takes up to {limit#} hands, found {count#}; gameTable and gameOdds take more",
  dealsMemory: "the table of all deals needs {megabytes} MB and the limit is {limit} MB; any one deal can be solved without it",
  simultaneousOutcomes: "simultaneous play takes rolls of at most {limit#} outcomes, found {count#}",
  simultaneousHands: "all simultaneous deals are solved for up to {limit} hands, found {count#}; any one deal can be solved alone",
  playersBeforeRoll: "before any roll, an {order} game is solved for two players, found {players}; give their hands, or use the order in-turn",

  // Dice poker
  bettingHands: "betting is for 2 hands, found {count}",
  replyHands: "a reply takes 2 hands, A's final one and B's, found {count}",
  pokerFace: "{found?} is not among the poker faces",
  ladderNotAList: "a ladder is a list, found {found?}",
  ladderOrder: 'a ladder runs from the lowest up, so "nothing" must come first',

  // Sutda
  cardsNotAList: "{name} must be a list of cards, found {found?}",
  notACard: "a card is a month from 1 to 10, alone or as in 3b or 3광, found {found?}",
  noSuchCard: "the card {found?} does not exist: month {month} has {first} and {second} (b is 광, a is 열, r is 띠)",
  cardTwice: "the card {card} is named twice, but the deck has one",
  monthTooOften: "month {month} is named {times} times, but the deck has two of it",
  cardCount: "a hand has 2 or 3 cards, found {count}",
  rivalsCards: "rivalsTable is for a hand of 2 cards, found {count}",
  whichHand: "{found?} could be any of {hands}; give the cards",
  handIsGone: "the cards that are seen or shown leave no {name}",
  needsFullRules: "{name} needs the full rules, found the simple rules",
  needsSpecialHands: "{name} needs the special hands, which are off",
  shownCount: "each opponent shows at most one card, found {count} for {opponents|opponent}",
  deckTooSmall: "the deck has {left} cards left after your {size} and {seen} seen, enough for {most} opponents, found {opponents}",
  notSutdaBetting: "expected the result of sutdaBetting",
  bettingCards: "betting is with 2 cards, found {count}",
  whichCard: "say which card of month {month} you hold: {first} or {second}",

  // Files
  notAPath: "a dice file is named by its path, found {found?}",
  cannotRead: "cannot read {name}: {cause}",
  cannotReadNotebook: "cannot read the notebook {name}: {cause}",
  cannotWrite: "cannot write {name}: {cause}",
  cannotWriteIn: "cannot write in {name}: {cause}",
  cannotLoad: "cannot load {name}: {cause}",
  notAModule: "{what} is one of {choices}, or a .ts or .js file, found {found?}",
  noDefaultExport: "{name} has no default export; write export default before {what}",
} as const;

export const ERRORS: ErrorBook<typeof ERROR_TEMPLATES> = errorBook("error", ERROR_TEMPLATES);

export const TERM_TEMPLATES = {
  options: "the options",
  settings: "the settings",

  // Dice and teams
  die: "die {number}",
  face: "face {number}",
  aFace: "a face",
  manyFaces: "{first} ... {last}, {count} faces",
  diceRolled: "the number of dice rolled",
  diceKept: "the number of dice kept",
  dieNumber: "a die's number",
  teamTable: "a table of all teams",
  oneTeam: "counting one team",
  search: "a search",
  draft: "a draft",

  // Betting
  cardGame: "a card game",
  cardCount: "the number of cards",
  result: "a result",
  bet: "a bet",
  action: "the action",
  habit: "a habit",
  habitFailed: 'the habit failed with {cards} after "{history}"',
  after: 'after "{history}"',
  atStart: "at the start",

  // Games
  game: "a game",
  thisGame: "this game",
  dealTable: "the table of all deals",
  distinctFaces: "the number of distinct faces",
  seats: "the number of seats in rerolls",
  player: "the player",
  cap: "the cap",
  rerollsLeft: "the rerolls left",
  hand: "a hand",
  diceListed: "the number of dice",
  seatsListed: "the number of seats",
  seatOf: "seat {player}",
  aSeat: "a seat",
  locked: "the locked dice",
  playersHand: "{player}'s hand",
  noDice: "no dice",
  rules: "the rules",
  ranking: "the ranking",
  category: "a category",
  strategySides: "sides in a whole strategy",
  sutdaName: "{korean} {romanized} ({english})",
  threeCardOpponents: "opponents with three cards",

  // Files
  standardInput: "standard input",
  cannotRead: "cannot read {name}",
  noCells: "it has no list of cells",
  notNotebookJson: "it is not the JSON of an .ipynb file",
} as const;

/** What errors call the places and the things that they are about. */
export const TERMS: Phrasebook<typeof TERM_TEMPLATES> = termBook("term", TERM_TEMPLATES);
