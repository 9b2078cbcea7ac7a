/** The ways to refuse a roll or its notation, in English. */
import { type ErrorBook, errorBook } from "../common/input_error.ts";
import { type Phrasebook, termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const DICE_ERROR_TEMPLATES = {
  // Outcomes and functions
  notAnOutcome: "an outcome is a number, text, true, false or null, or a list or plain object of those, found {found?}",
  fractionOutcome: "an outcome cannot be a Fraction, found {found}; give Number(it)",
  deepOutcome: "an outcome is nested more than {limit} deep, or contains itself",
  notANumber: "{task} needs outcomes that are numbers, found {found}; map them to numbers first",
  notWhole: "longestRun needs outcomes that are whole numbers, found {found}",
  notOrdered: "highest and lowest need outcomes that are numbers or lists, found {found}; map them to numbers first",
  hugeNumber: "a result is too large to be exact: it must lie within 2^53 of 0",
  zeroDivisor: "the divisor can be 0",
  threw: "the function given to {task} threw for {input}: {cause}",
  returnedNothing: "the function given to {task} returned nothing for {input}",
  returnedPromise: "the function given to {task} must not be async",
  unlikeOutcome: "{task} was given {found}, but the outcomes are like {example}; for several, give a function",
  misspeltOutcome: "{task} was given {found}, which never shows, but {example} does; if that is meant, give a function",
  notAVerdict: "a test must give true or false, found {found?}",
  operator: "JavaScript's + - * < and > do not work on dice; use plus, minus, times, atLeast or combine",

  // Dice and pools
  notDieLike: "a die is a number of sides, notation such as 2d6, a list of faces, or { faces, weights }, found {found?}",
  noFaces: "a die needs at least one face",
  notAList: "{task} takes a list as its first argument, found {found?}",
  poolCount: "pool takes a die and a count, or a list of dice; for five d6 write pool(6, 5)",
  notPools: "fold takes a list of pools as its first argument, such as [pool(6, 5)]",
  impossible: "no outcome passes the test, so there is nothing to be given",
  impossibleSoFar: "no outcome passes the test before the explosions are cut off; give a greater depth",
  cutListing: "this die was read with its explosions cut off; give its notation to die() instead",
  loadedAfterCut: "a die whose explosions were cut off cannot be given weights",
  endlessReroll: "every face is rerolled, so the rerolling never stops",
  endlessExplosion: "every face explodes, so the explosion never stops",
  noExplosion: "no face explodes",
  slowExplosion: "these faces explode so often that over {limit#} dice would have to be added; give a depth",
  tooManyDice: "a roll has at most {limit#} dice, found {count#}",
  tooLargeTogether: "with this die they are too large to hold together; use fewer or smaller rolls",
  slowComparison: "comparing every two of these dice would take too long; use fewer or smaller rolls",
  heavyFaces: "a die in a reroll game has at most {limit#} equally likely sides, found about {about}",
  deepFaces: 'a die in a reroll game has at most {limit} different faces, found {count}; give a smaller depth, as in die("d6!", { depth: 1 })',
  tooManyCases: "this would have to go through more than {limit#} cases; make the dice smaller with map, or use a pool and fold",
  runawayStates: "the fold reached more than {limit#} different states at face {face}, such as {state}; keep less in the state",
  slowFold: "going through this pool would take too long: at face {face} it has {states|state}, such as {state}; use fewer dice or kinds of dice, or keep less in the state",

  // Notation
  expectedRoll: "expected a number, a die such as d6, or a bracket, found {found}",
  expectedSides: "expected the sides of a die, as in d6, d%, dF or d{1,2,2,5}, found {found}",
  expectedTest: "expected a face or a test, such as 1, <3 or >=7, found {found}",
  expectedClose: "expected {bracket}, found {found}",
  expectedGroupKeep: "expected kh1 or kl1 after a group of rolls, found {found}",
  expectedEnd: "expected + - * /, a comparison, or one of kh kl dh dl ro rr mi ma ! !! cs straight after a die, found {found}",
  allDropped: "this drops every die",
  negativeCount: "the number of dice can be {count}, and must not be negative",
  lonePart: "this takes two or more rolls with commas between them; for the highest or lowest of like dice, put kh1 or kl1 straight after them",
  earlyDivision: "{name} can round only one division, which must be the last step in its brackets",
  backwardRange: "a range of faces runs upward, found {found?}",
  repeated: "{found} is given twice",
  deepBrackets: "brackets go at most {limit} deep",
  tooManyTerms: "a roll has at most {limit#} terms",
  noFacePasses: "no face passes this test",
  ambiguous: "{causes}. Write {offers}",
  unspelt: "{causes}. No spelling was found for this roll",
} as const;

export const DICE_ERRORS: ErrorBook<typeof DICE_ERROR_TEMPLATES> = errorBook(
  "dice",
  DICE_ERROR_TEMPLATES,
);

// deno-fmt-ignore
export const DICE_TERM_TEMPLATES = {
  call: "the function given to {task}, for {input}",
  lastArgument: "the last argument of {task}",
  place: "at character {number}",
  theEnd: "the end",
  aDie: "a die",
  pool: "A pool of {count|die|dice}: ask for its sum(), count(test), sorted(), largestSet() or longestRun()",
  comparing: "a comparison or a team",
  sides: "the number of sides",

  // Why notation is asked about, and what is offered for it
  offer: "{spelling} to {reading}",
  or: "{earlier}; or {last}",
  also: "{earlier}; also, {last}",
  anyDice: "that is AnyDice's notation",
  bareReroll: "rollers disagree on whether r rerolls once",
  countOrTotal: "this could test the total or count dice",
  twoTests: "two tests in a row could test a count of dice, or put a total between two limits, which has no spelling here",
  explodeAndKeep: "added rolls could join their die before the keep, or be kept on their own, which has no spelling here",
  addedDice: "in Foundry and Avrae an added die is not rerolled or limited like the first, and that has no spelling here",
  writtenOrder: "Foundry and Avrae go in the written order, but the only order with a spelling here is reroll, limit, explode, keep, count",
  keepByTest: "this could test the highest die, or as in Avrae add up the dice that pass, which has a spelling only for small, plain dice",
  criticals: "in Roll20 cs and cf only mark criticals, and in Foundry they count",
  dropOrDice: "this d could drop dice, or be a roll to compare with",
  notEqual: '!= could be "not equal", or an explosion',
  timesOrExplode: "x could multiply, or explode as in Foundry",
  digitDice: "d{sides} has a d6 for each digit in rulebooks, and {sides} sides in rollers",
} as const;

export const DICE_TERMS: Phrasebook<typeof DICE_TERM_TEMPLATES> = termBook(
  "diceTerm",
  DICE_TERM_TEMPLATES,
);
