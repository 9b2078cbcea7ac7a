/** A duel or a target in fractions. It knows whole sheets, and nothing of positions or needs. */
import { Fraction } from "../../../lib/mod.ts";
import { mean, rolls, shown } from "../reroll/by_position.ts";
import { type Sheet, type SmallCard, writingsOf } from "./brute_force.ts";

const best = (values: Fraction[]) => values.reduce((x, y) => y.compare(x) > 0 ? y : x);

function remembering<Args extends unknown[]>(work: (...args: Args) => Fraction) {
  const known = new Map<string, Fraction>();
  return (...args: Args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key)!;
  };
}

export function finalTotal({ bonus }: SmallCard, sheet: Sheet): Fraction {
  const add = (values: Fraction[]) => values.reduce((x, y) => x.plus(y), new Fraction(0));
  const isEarned = bonus && add(bonus.boxes.map((box) => sheet[box]!)).compare(bonus.at) >= 0;
  return add(Object.values(sheet)).plus(isEarned ? bonus.points : 0);
}

/** `rival` is the other sheet, or a target. Each chance is that of the player who moves. */
export function bruteDuel(card: SmallCard) {
  const { dice } = card;
  const names = Object.keys(card.boxes);
  const isFull = (sheet: Sheet) => names.every((name) => name in sheet);
  const sorted = (sheet: Sheet) =>
    Object.fromEntries(Object.entries(sheet).sort(([x], [y]) => x < y ? -1 : 1));

  const chance: (sheet: Sheet, rival: Sheet | Fraction) => Fraction = remembering(
    (sheet, rival) => {
      if (!isFull(sheet)) {
        return mean(rolls(dice).map((hand) => [play(sheet, rival, hand, card.rerolls)]))[0]!;
      }
      if (rival instanceof Fraction) {
        return new Fraction(Number(finalTotal(card, sheet).compare(rival) >= 0));
      }
      if (!isFull(rival)) return new Fraction(1).minus(chance(rival, sheet));
      return new Fraction(
        1 + Math.sign(finalTotal(card, sheet).compare(finalTotal(card, rival))),
        2,
      );
    },
  );

  function options(
    sheet: Sheet,
    rival: Sheet | Fraction,
    hand: number[],
    left: number,
  ): { box?: string; mask?: number; value: Fraction }[] {
    const boxes = writingsOf(card, sheet, shown(dice, hand)).map(({ box, points, extra }) => {
      const after = sorted({
        ...sheet,
        [box]: points,
        ...extra > 0 && { extra: new Fraction(extra).plus(sheet.extra ?? 0) },
      });
      return {
        box,
        value: rival instanceof Fraction
          ? chance(after, rival)
          : new Fraction(1).minus(chance(rival, after)),
      };
    });
    const keeps = Array.from(
      { length: left > 0 ? 2 ** dice.length - 1 : 0 },
      (_, mask) =>
        mean(rolls(dice, hand, mask).map((next) => [play(sheet, rival, next, left - 1)]))[0]!,
    );
    return [...boxes, ...keeps.map((value, mask) => ({ mask, value }))];
  }

  const play: (...args: Parameters<typeof options>) => Fraction = remembering((...args) =>
    best(options(...args).map(({ value }) => value))
  );
  return { chance, options };
}
