/** The ways to refuse a whole game, in English. */
import { type ErrorBook, errorBook } from "../../common/input_error.ts";
import { type Phrasebook, termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const STATE_ERROR_TEMPLATES = {
  // Its rules
  notPlainData: "a state is a number, text, true or null, or a list or plain object of those and false, found {found?}",
  oddField: "the field {field?} of a state is {found?}; is a name misspelt, or a field missing?",
  deepState: "a state is nested more than {limit} deep, or contains itself",
  stepInState: "a step such as roll() or end() cannot be part of a state, or the start",
  noStep: "expected a state, or choose, roll, gain or end, found {found?}; is a return missing?",
  deepSteps: "steps are nested more than {limit} deep; to go round again, return a state",
  threw: "{rule} threw {cause}",
  changedState: "next changed its argument, to {state}; return a new state instead, such as { ...state }",
  notMoves: "choose takes a player and an object of moves by name, found {found?}",
  noMove: "choose offers no open move",
  noSuchPlayer: "the game has {players|player}, counted from 0, so there is no player {found?}",
  severalFaces: 'roll gives its function one face, which for "2d6" is the total; for the dice apart, roll pool(6, 2).sorted()',
  noSuchState: "this game never has {found} as {part}; its start is {start}",
  notPayoffs: "{step} takes {wanted}, found {found?}",
  notAPayoff: "{step} takes finite numbers or Fractions within 2^53 of 0, found {found?}; does the game lack a limit?",

  // Its loops and its size
  endless: "this game could go on for ever: {loop}. Give it a rule that ends it",
  endlessAlone: "this game could go on for ever, or at no sure cost: {loop}. Give it a rule that ends it, or make each time round cost points",
  unsolvedLoop: "a loop with choices in it is solved for one player, or for two whose payoffs add up to a constant, but this game has {loop}{sums}",
  manyStates: "this game has more than {limit#} states; {growing}",
  largeGame: "this game is too large to hold, at {states#} states; {growing}",
  tooLargeForExact: "with three or more players, or payoffs that do not add up to a constant, ties must be settled in fractions, and this game is too large for that",
  looseBounds: "this game's values cannot be bounded to within 1e-9: it is too long, or its payoffs are too large; try smaller payoffs",
  slowDice: "this game spends too long making dice, at {states#} states; make each die once, outside next, and check that the game ends: {growing}",
  manyEndings: "this game has too many different payoffs, or goes on too long, to count its endings",
  unlimitedPayoffs: 'the payoffs of this game grow with its explosions, so no bounds can hold them; give each exploding die a depth, as in die("d6!", { depth: 10 })',
  needsDepth: 'this game cannot be bounded while its explosions have no end; give each exploding die a depth, as in die("d6!", { depth: 10 })',

  // Habits
  notHabits: "play takes a list with a habit for each of {players|player}, found {found?}",
  notAHabit: 'a habit is a function from a state to a move, "best" or "counter", found {found?}',
  endlessHabits: "under these habits the game could go on for ever: {loop}",
  moveNotOpen: "the habit of player {player} chose {found?}, but the open moves are {moves}",
} as const;

export const STATE_ERRORS: ErrorBook<typeof STATE_ERROR_TEMPLATES> = errorBook(
  "state",
  STATE_ERROR_TEMPLATES,
);

export const STATE_TERM_TEMPLATES = {
  game: "a whole game",
  start: "the start",
  state: "the state",
  inStart: "in the first state, {state}",
  inState: "in the state {state}, reached by {route}",
  noChoices: "steps with no choice",
  rolled: "rolled {face}",
  skipped: "{count#} more steps",
  loop: "a way from {state} back to it, by {route}",
  rollFunction: "for the face {face}, the function given to roll",
  rollsThen: "the last argument of roll",
  habitOf: "the habit of player {player}",
  onePayoff: "a number, as players is 1",
  unequalEnds: "; its ends pay {sum} in all, and also {other}",
  payoffEach: "a list of {players} numbers, one for each player",
  fieldGrows: "the field {field?} keeps growing, and has come to {value}",
  stateGrows: "the state has come to {value}",
} as const;

export const STATE_TERMS: Phrasebook<typeof STATE_TERM_TEMPLATES> = termBook(
  "stateTerm",
  STATE_TERM_TEMPLATES,
);
