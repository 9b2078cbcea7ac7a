/** One turn of Farkle. Set aside scoring dice, then bank or roll on. A roll with no score loses all. */
import { pool } from "../../dice/pool.ts";
import type { WholeGame } from "../../graph/rules.ts";
import { choose, end, roll } from "../../graph/steps.ts";

/** The points set aside, and the dice on the table or, before a roll, how many there are. */
type Farkle = { total: number; dice: number | readonly number[] };

const RUNS = [
  { faces: [1, 2, 3, 4, 5, 6], points: 1500 },
  { faces: [2, 3, 4, 5, 6], points: 750 },
  { faces: [1, 2, 3, 4, 5], points: 500 },
];

/** The points for setting aside these ascending dice, or NaN if one of them does not score. */
function pointsOf(dice: readonly number[]): number {
  if (dice.length === 0) return 0;
  const run = RUNS.find(({ faces }) => faces.every((face) => dice.includes(face)));
  if (run) {
    const rest = dice.filter((face, i) => dice.indexOf(face) < i || !run.faces.includes(face));
    return run.points + pointsOf(rest);
  }
  const [face] = dice;
  const count = dice.lastIndexOf(face!) + 1;
  const alike = (face === 1 ? 1000 : 100 * face!) * 2 ** (count - 3);
  const singly = count * (face === 1 ? 100 : face === 5 ? 50 : NaN);
  return (count >= 3 ? alike : singly) + pointsOf(dice.slice(count));
}

const known = new Map<string, { name: string; points: number; left: number }[]>();

/** Each way to set aside scoring dice. With none left, all six are rolled again. */
function waysToScore(rolled: readonly number[]): { name: string; points: number; left: number }[] {
  if (!known.has(`${rolled}`)) {
    const sets = rolled.toSorted().reduce<number[][]>(
      (sets, face) => sets.flatMap((set) => [[...set, face], set]),
      [[]],
    );
    const ways = sets.map((set) => ({
      name: set.join(" "),
      points: pointsOf(set),
      left: rolled.length - set.length || 6,
    }));
    known.set(`${rolled}`, ways.filter(({ points }) => points > 0));
  }
  return known.get(`${rolled}`)!;
}

export function farkle({ goal = 4000 }: { goal?: number } = {}): WholeGame<Farkle> {
  const rolls = [0, 1, 2, 3, 4, 5, 6].map((count) => pool(6, count).sorted());
  return {
    name: `Farkle to ${goal}`,
    start: { total: 0, dice: 6 },
    next({ total, dice }) {
      if (total >= goal) return end(total);
      if (typeof dice === "number") {
        return choose(0, {
          bank: total > 0 && end(total),
          roll: roll(rolls[dice]!, (dice) => ({ total, dice })),
        });
      }
      const moves = waysToScore(dice).map((way) => {
        const after = { total: total + way.points, dice: way.left };
        return [`set aside ${way.name}`, after];
      });
      return moves.length > 0 ? choose(0, Object.fromEntries(moves)) : end(0);
    },
  };
}
