/** The ways to refuse a scorecard, in English. */
import { type ErrorBook, errorBook } from "../../common/input_error.ts";
import { type Phrasebook, termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const CARD_ERROR_TEMPLATES = {
  cardIsText: "a scorecard is an object, such as SCORECARDS.yacht, found {found?}",
  notBoxes: "boxes is an object with a function of the faces for each box, found {found?}",
  boxesAlike: "the boxes {first?} and {second?} would be typed alike",
  notPoints: "points are a finite number or a Fraction, within 2^53 of 0, found {found?}",
  bonusBoxes: "the bonus needs boxes, a list of the names of those that count towards it, found {found?}",
  bonusScore: "the box {box?} counts towards the bonus, so it must score whole numbers from 0 up, found {found}",
  negativePoints: "{name} must not be negative, found {found}",
  jokerWithoutWild: "a joker needs wild, which says what is wild and what it scores",
  noFiveAlike: "fiveAlike needs a box {box?} that scores five alike, as Yacht's does",
  boxTwice: "the box {box?} is given twice",
  cannotScore: "the box {box?} cannot score {found}; it can score {points}",
  extraPoints: "extra is the points from further wild hands, which on this card can be {points}, found {found}",
  cardFull: "every box is filled, so there is nothing to advise",
  cardSize: "this card has about {states#} positions, and with these dice the limit is {limit#}; use fewer boxes, dice or faces, or fill some boxes first",
  handCount: "these dice make {count#} different hands, which is too many for this card; use fewer dice, faces or boxes",
  bonusSize: "a bonus at {at#} from {count} open boxes has too many cases; use a lower mark or fewer boxes",
  largePoints: "a total of about {about#} points is too large for bounds 1e-9 apart; divide all the points by 10 or more",
} as const;

export const CARD_ERRORS: ErrorBook<typeof CARD_ERROR_TEMPLATES> = errorBook(
  "card",
  CARD_ERROR_TEMPLATES,
);

export const CARD_TERM_TEMPLATES = {
  card: "a scorecard",
  boxCount: "the number of boxes",
  box: "the box {box?}",
  aBox: "a box",
  filled: "filled",
  hand: "the hand",
  habit: "the habit",
  andSoOn: "{first} ... {last}",
} as const;

export const CARD_TERMS: Phrasebook<typeof CARD_TERM_TEMPLATES> = termBook(
  "cardTerm",
  CARD_TERM_TEMPLATES,
);
