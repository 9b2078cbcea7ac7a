/** Checks a designer's scorecard, and scores every hand in every box. */
import { checkChoice, checkInteger, checkKeys, checkName } from "../../common/checks.ts";
import { at, InputError, refusal } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { describe } from "../../common/phrases.ts";
import { looseName, withCommas } from "../../common/text.ts";
import { guarded } from "../../dice/callbacks.ts";
import { Cup, setsBySize } from "../../dice/cup/cup.ts";
import { CupReader } from "../../dice/cup/cup_reader.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { KeepSets } from "../../dice/cup/keep_sets.ts";
import { cutKey } from "../../dice/roll.ts";
import { Fraction, fromUser } from "../../exact/fraction.ts";
import { isRecord } from "../../exact/values.ts";
import {
  type CardBox,
  type CardEntry,
  type CardWild,
  type CheckedCard,
  JOKER_RULES,
  type Scorecard,
} from "./card.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { applyFiveAlike } from "./five_alike.ts";

const KEYS = [
  "name",
  "description",
  "dice",
  "faces",
  "rerolls",
  "boxes",
  "bonus",
  "wild",
  "joker",
  "fiveAlike",
];
/** A set of boxes is the bits of an integer. */
const MAX_BOXES = 30;
/** In links between sets of dice, with a call of a box counted as ten. It takes a few seconds. */
const MAX_SIZE = 1e7;
const MAX_BONUS_AT = 10_000;

/** @throws {InputError} Naming the rule that is wrong. */
export function checkCard(given: Scorecard<never>): CheckedCard {
  const card = given as unknown as Scorecard<Face>;
  if (typeof card === "string") {
    throw refusal("a scorecard is an object, such as SCORECARDS.yacht", card);
  }
  checkKeys("a scorecard", card, KEYS);
  const { name = "Your card" } = card;
  checkName(name);
  const names = checkNames(card.boxes);
  const rerolls = checkInteger("rerolls", card.rerolls ?? 2, 0, 5);
  const bonus = card.bonus === undefined ? undefined : checkBonus(card.bonus, names);
  const joker = checkJoker(card);
  const wild = joker === "none" ? undefined : card.wild;
  const jokerPoints = wild ? at("wild", () => checkWild(wild, names)) : new Map();
  const cup = new Cup(card);
  if (cup.kinds.some(({ isEndless }) => isEndless)) {
    throw new InputError(
      'a card cannot be bounded while a die has no end; give it a depth, as in die("d6!", { depth: 2 })',
    );
  }
  const size = cup.keepCount * (cup.dice + cup.faces.length) + 10 * cup.handCount * names.length;
  if (size > MAX_SIZE) {
    throw new InputError(
      `these dice make ${withCommas(cup.handCount)} different hands, which is too many for this ` +
        "card; use fewer dice, faces or boxes",
    );
  }
  const sets = new KeepSets(cup, setsBySize(cup));

  const hands = sets.hands();
  const scores = new Map(names.map((name) => {
    const scoreOf = guarded(
      TERMS.box({ box: name }),
      ["faces"],
      card.boxes[name]!,
      checkPoints,
    );
    return [name, hands.map((hand) => scoreOf(hand))];
  }));
  const fiveAlike = applyFiveAlike(card.fiveAlike, hands, scores);
  const entries: CardEntry[] = [];
  const boxes = names.map((name, box) => {
    const role = { inBonus: bonus?.boxes.includes(name) ?? false, isWild: name === wild?.box };
    return addBox(entries, { name, box, ...role }, scores.get(name)!, jokerPoints.get(name));
  });
  return {
    rules: {
      name,
      ...cup.describe(),
      rerolls,
      boxes: names,
      ...bonus && { bonus },
      ...joker && { joker },
      ...fiveAlike !== undefined && { fiveAlike },
      ...cutKey(cup.cuts(names.length * (rerolls + 1))),
    },
    sets,
    reader: new CupReader(cup),
    boxes,
    entries,
    bonus: { at: bonus?.at ?? 0, points: Fraction.from(bonus?.points ?? 0) },
    wild: wild && wildOf(wild, joker === "forced", { boxes, entries, sets }),
  };
}

function checkNames(boxes: unknown): string[] {
  if (!isRecord(boxes)) {
    throw refusal("boxes is an object with a function of the faces for each box", boxes);
  }
  const names = Object.keys(boxes);
  checkInteger("the number of boxes", names.length, 1, MAX_BOXES);
  for (const box of names) {
    const first = names.find((other) => looseName(other) === looseName(box));
    if (first !== box) {
      throw new InputError(
        `the boxes ${describe(first)} and ${describe(box)} would be typed alike`,
      );
    }
  }
  return names;
}

export function checkPoints(points: unknown): Fraction {
  const isNumber = typeof points === "number" || points instanceof Fraction;
  if (isNumber && Math.abs(Number(points)) <= Number.MAX_SAFE_INTEGER) return fromUser(points);
  throw refusal("points are a finite number or a Fraction, within 2^53 of 0", points);
}

/** The solver counts on more never being worse. */
function checkReward(name: string, points: unknown): void {
  if (at(name, () => checkPoints(points)).numerator >= 0n) return;
  throw new InputError(`${name} must not be negative, found ${points}`);
}

function checkBonus(bonus: NonNullable<Scorecard["bonus"]>, names: string[]): Scorecard["bonus"] {
  checkKeys("bonus", bonus, ["boxes", "at", "points"]);
  const { boxes, points } = bonus;
  if (!Array.isArray(boxes) || boxes.length === 0) {
    throw refusal(
      "the bonus needs boxes, a list of the names of those that count towards it",
      boxes,
    );
  }
  for (const [i, box] of boxes.entries()) {
    at("bonus", () => checkChoice(TERMS.aBox(), box, names));
    if (boxes.indexOf(box) < i) throw ERRORS.boxTwice({ box });
  }
  checkReward("bonus.points", points);
  return { boxes: [...boxes], at: checkInteger("bonus.at", bonus.at, 0, MAX_BONUS_AT), points };
}

function checkJoker({ wild, joker }: Scorecard<Face>): Scorecard["joker"] {
  if (wild !== undefined) return checkChoice("joker", joker ?? "forced", JOKER_RULES);
  if (joker === undefined || joker === "none") return undefined;
  throw ERRORS.jokerWithoutWild();
}

type WildRule = NonNullable<Scorecard<Face>["wild"]>;

/** Returns what a joker scores, by box. */
function checkWild(wild: WildRule, names: string[]): Map<string, Fraction> {
  checkKeys("wild", wild, ["box", "extra", "home", "points"]);
  checkChoice("box", wild.box, names);
  checkReward("extra", wild.extra);
  checkKeys("points", wild.points, names);
  return new Map(Object.entries(wild.points).map(([box, points]) => [box, checkPoints(points)]));
}

function wildOf(
  wild: WildRule,
  isForced: boolean,
  { boxes, entries, sets }: Pick<CheckedCard, "boxes" | "entries" | "sets">,
): CardWild {
  const names = boxes.map(({ name }) => name);
  const boxOf = (name: string): number => names.indexOf(checkChoice("home", name, names));
  const homeOf = guarded("wild.home", ["faces"], wild.home, boxOf);
  const hands = entries.filter(({ arms }) => arms).flatMap(({ hands }) => [...hands]);
  const homes = new Map(hands.map((hand) => [hand, homeOf(sets.facesOf(sets.firstHand + hand))]));
  return { box: names.indexOf(wild.box), extra: Fraction.from(wild.extra), isForced, homes };
}

/** Adds a box's entries to the card's. */
function addBox(
  entries: CardEntry[],
  { name, box, inBonus, isWild }: { name: string; box: number; inBonus: boolean; isWild: boolean },
  scores: readonly Fraction[],
  joker?: Fraction,
): CardBox {
  const handsBy = groupBy(scores.keys(), (hand) => `${scores[hand]}`);
  const distinct = new Map([...scores, ...joker ? [joker] : []].map((each) => [`${each}`, each]));
  const entryOf = new Int32Array(scores.length);
  const own = [...distinct.values()].sort((x, y) => x.compare(y)).map((points) => {
    if (inBonus && (points.denominator > 1n || points.numerator < 0n)) {
      throw new InputError(
        `the box ${describe(name)} counts towards the bonus, so it must score whole numbers ` +
          `from 0 up, found ${points}`,
      );
    }
    const hands = Int32Array.from(handsBy.get(`${points}`) ?? []);
    for (const hand of hands) entryOf[hand] = entries.length;
    const counts = inBonus ? points.toNumber() : 0;
    return entries.push({ box, points, counts, arms: isWild && points.numerator > 0n, hands }) - 1;
  });
  const jokerEntry = joker && own.find((entry) => entries[entry]!.points.compare(joker) === 0);
  return { name, entries: own, entryOf, jokerEntry, inBonus };
}
