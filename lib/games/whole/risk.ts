/** A battle of Risk, to the last army. The army that is left at home is not counted. */
import { combine } from "../../dice/combine.ts";
import type { Die } from "../../dice/die.ts";
import { pool } from "../../dice/pool.ts";
import type { WholeGame } from "../../graph/rules.ts";
import { end, roll } from "../../graph/steps.ts";

type Armies = { attackers: number; defenders: number };

const clashes = new Map<string, Die<Armies>>();

/** What each side loses in one roll. Highest meets highest, and the defender wins ties. */
function clash(attacking: number, defending: number): Die<Armies> {
  const pairs = Math.min(attacking, defending);
  const best = (dice: number): Die<readonly number[]> => pool(6, dice).highest(pairs).sorted();
  const key = `${attacking} ${defending}`;
  const known = clashes.get(key) ??
    combine([best(attacking), best(defending)], (attack, defence) => {
      const won = attack.filter((face, i) => face > defence[i]!).length;
      return { attackers: pairs - won, defenders: won };
    });
  clashes.set(key, known);
  return known;
}

export function risk({ attackers = 10, defenders = 10 }: Partial<Armies> = {}): WholeGame<Armies> {
  return {
    name: "Risk",
    players: 2,
    start: { attackers, defenders },
    next({ attackers, defenders }) {
      if (defenders === 0) return end([1, 0]);
      if (attackers === 0) return end([0, 1]);
      return roll(
        clash(Math.min(attackers, 3), Math.min(defenders, 2)),
        (lost) => ({
          attackers: attackers - lost.attackers,
          defenders: defenders - lost.defenders,
        }),
      );
    },
  };
}
