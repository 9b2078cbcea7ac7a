/** Roll a d6 and add it to your turn, but a 1 loses the turn. Hold to bank it. First to the goal. */
import type { WholeGame } from "../../graph/rules.ts";
import { choose, end, roll } from "../../graph/steps.ts";

type Pig = { player: number; mine: number; theirs: number; turn: number };

export function pig({ goal = 100 }: { goal?: number } = {}): WholeGame<Pig> {
  return {
    name: `Pig to ${goal}`,
    players: 2,
    start: { player: 0, mine: 0, theirs: 0, turn: 0 },
    next({ player, mine, theirs, turn }) {
      if (mine + turn >= goal) return end(player === 0 ? [1, 0] : [0, 1]);
      const pass = (kept: number): Pig => ({
        player: 1 - player,
        mine: theirs,
        theirs: mine + kept,
        turn: 0,
      });
      return choose(player, {
        roll: roll(6, (face) => face === 1 ? pass(0) : { player, mine, theirs, turn: turn + face }),
        hold: turn > 0 && pass(turn),
      });
    },
  };
}
