/** A card played out in fractions, with every die rolled and kept by its position. */
import { Fraction } from "../../../lib/mod.ts";
import { mean, rolls, shown } from "../reroll/by_position.ts";

export interface SmallCard {
  dice: number[][];
  rerolls: number;
  boxes: Record<string, (faces: number[]) => number | Fraction>;
  bonus?: { boxes: string[]; at: number; points: number };
  wild?: {
    box: string;
    extra: number;
    home(faces: number[]): string;
    points: Record<string, number>;
  };
  joker?: "forced" | "free" | "none";
}

export type Sheet = Record<string, Fraction>;
type Option = { mask?: number; box?: string; result: Fraction[] };

const ZERO = new Fraction(0);

/** The boxes that a hand may go in, with what it scores there. */
export function writingsOf(card: SmallCard, sheet: Sheet, faces: number[]) {
  const { dice, boxes } = card;
  const wild = card.joker === "none" ? undefined : card.wild;
  const names = Object.keys(boxes);
  const isWild = (hand: number[]) => Number(boxes[wild!.box]!(hand)) > 0;
  const applies = wild !== undefined && wild.box in sheet && isWild(faces);
  const isJoker = applies && wild.home(faces) in sheet;
  let open = names.filter((name) => !sheet[name]);
  if (applies && card.joker === "forced") {
    const homes = rolls(dice).map((x) => shown(dice, x)).filter(isWild).map(wild.home);
    const lower = open.filter((name) => !homes.includes(name));
    open = !isJoker ? [wild.home(faces)] : lower.length > 0 ? lower : open;
  }
  const extra = applies && sheet[wild.box]!.compare(0) > 0 ? wild.extra : 0;
  return open.map((box) => ({
    box,
    extra,
    points: Fraction.from((isJoker ? wild.points[box] : undefined) ?? boxes[box]!(faces)),
  }));
}

/**
 * A result is all that is still to come: the total, the bonus as 0 or 1, each box's points, each
 * box's being 0, and the dice rerolled. With `greedy`, only a turn's own points count in a choice.
 */
export function bruteCard(card: SmallCard, greedy = false) {
  const { dice, boxes, bonus } = card;
  const names = Object.keys(boxes);
  const [OWN, REROLLED] = [2 + 2 * names.length, 3 + 2 * names.length];
  const all = 2 ** dice.length - 1;
  const known = new Map<string, Fraction[]>();
  const once = (key: unknown, make: () => Fraction[]) => {
    if (!known.has(JSON.stringify(key))) known.set(JSON.stringify(key), make());
    return known.get(JSON.stringify(key))!;
  };
  const keyOf = (sheet: Sheet) => names.map((name) => sheet[name]);
  const adding = (result: Fraction[], more: Record<number, Fraction | number>) =>
    result.map((value, i) => value.plus(more[i] ?? 0));

  function toCome(sheet: Sheet): Fraction[] {
    if (names.some((name) => !sheet[name])) {
      return once(keyOf(sheet), () => mean(rolls(dice).map((x) => play(sheet, x, card.rerolls))));
    }
    const upper = bonus?.boxes.reduce((sum, box) => sum.plus(sheet[box]!), ZERO);
    const earned = bonus && upper!.compare(bonus.at) >= 0;
    return adding(Array(REROLLED + 1).fill(ZERO), earned ? { 0: bonus.points, 1: 1 } : {});
  }

  function boxOptions(sheet: Sheet, faces: number[]): Option[] {
    return writingsOf(card, sheet, faces).map(({ box, points, extra }) => {
      const at = 2 + names.indexOf(box);
      const result = adding(toCome({ ...sheet, [box]: points }).with(OWN, ZERO), {
        0: points.plus(extra),
        [at]: points,
        [at + names.length]: Number(points.compare(0) === 0),
        [OWN]: points.plus(extra),
      });
      return { box, result };
    });
  }

  function options(sheet: Sheet, hand: number[], left: number): Option[] {
    const keeps = Array.from({ length: left > 0 ? all : 0 }, (_, i) => all - 1 - i).map((mask) => {
      const result = mean(rolls(dice, hand, mask).map((next) => play(sheet, next, left - 1)));
      const count = dice.filter((_, die) => !(mask >> die & 1)).length;
      return { mask, result: adding(result, { [REROLLED]: count }) };
    });
    const aim = greedy ? OWN : 0;
    return [...boxOptions(sheet, shown(dice, hand)), ...keeps]
      .sort((x, y) => y.result[aim]!.compare(x.result[aim]!));
  }

  function play(sheet: Sheet, hand: number[], left: number): Fraction[] {
    return once([keyOf(sheet), hand, left], () => options(sheet, hand, left)[0]!.result);
  }

  return { toCome, options };
}
