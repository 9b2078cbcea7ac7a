/** The fewest and the most points that lie before and after each position of a card. */
import { Fraction, overCommon } from "../../exact/fraction.ts";
import { gcd } from "../../exact/integers.ts";
import { type CheckedCard, isOpen } from "./card.ts";
import type { Positions } from "./positions.ts";

/** A card's points, as whole numbers of the largest `unit` that measures them all. */
export interface CardUnits {
  unit: Fraction;
  entries: number[];
  bonus: number;
  extra: number;
}

export function unitsOf({ entries, bonus, wild }: CheckedCard): CardUnits {
  const { counts, scale } = overCommon([
    bonus.points,
    wild?.extra ?? new Fraction(0),
    ...entries.map(({ points }) => points),
  ]);
  const divisor = counts.reduce(gcd) || 1n;
  const [inBonus, extra, ...inEntries] = counts.map((count) => Number(count / divisor));
  return { unit: new Fraction(divisor, scale), entries: inEntries, bonus: inBonus!, extra: extra! };
}

/** The entries of the open boxes, box by box. */
export function openEntries({ boxes }: CheckedCard, open: number): number[] {
  return boxes.flatMap(({ entries }, box) => isOpen(open, box) ? entries : []);
}

export interface Span {
  least: Float64Array;
  most: Float64Array;
}

/** In units, since the start. The bonus is not among them. A span may be wider than the truth. */
export function gainedSpan(positions: Positions, units: CardUnits): Span {
  const span = blankSpan(positions);
  const { least, most } = span;
  least[0] = most[0] = 0;
  for (let stage = 0; stage < positions.stages; stage++) {
    eachWriting(positions, units, stage, (position, next, fewest, greatest) => {
      least[next] = Math.min(least[next]!, least[position]! + fewest);
      most[next] = Math.max(most[next]!, most[position]! + greatest);
    });
  }
  return span;
}

/** The same to the end, with the bonus. */
export function toComeSpan(positions: Positions, units: CardUnits): Span {
  const span = blankSpan(positions);
  const { least, most } = span;
  const last = positions.stages - 1;
  positions.standingsAt(last).forEach(({ total }, i) => {
    const position = positions.firsts[last]! + i;
    least[position] = most[position] = total === positions.card.bonus.at ? units.bonus : 0;
  });
  for (let stage = last - 1; stage >= 0; stage--) {
    eachWriting(positions, units, stage, (position, next, fewest, greatest) => {
      least[position] = Math.min(least[position]!, fewest + least[next]!);
      most[position] = Math.max(most[position]!, greatest + most[next]!);
    });
  }
  return span;
}

function blankSpan({ count }: Positions): Span {
  return {
    least: new Float64Array(count).fill(Infinity),
    most: new Float64Array(count).fill(-Infinity),
  };
}

function eachWriting(
  positions: Positions,
  units: CardUnits,
  stage: number,
  take: (position: number, next: number, fewest: number, greatest: number) => void,
): void {
  const { card, firsts } = positions;
  const standings = positions.standingsAt(stage);
  // Outside the bonus, a box's other entries lie between its first and its last.
  const matters = (entry: number): boolean => {
    const { entries, inBonus } = card.boxes[card.entries[entry]!.box]!;
    return inBonus || card.wild?.box === card.entries[entry]!.box || entry === entries[0] ||
      entry === entries.at(-1);
  };
  const entries = openEntries(card, standings[0]!.open).filter(matters);
  standings.forEach((standing, i) => {
    for (const entry of entries) {
      const points = units.entries[entry]!;
      const next = positions.after(stage, standing, card.entries[entry]!);
      take(firsts[stage]! + i, next, points, points + (standing.armed ? units.extra : 0));
    }
  });
}
