// @ts-nocheck: written as in a notebook, with no types.
/** Games that both the tests and the benchmark solve. */
import { choose, end, roll } from "../../../lib/mod.ts";

export const pigFor = (players, goal) => ({
  players,
  start: { player: 0, scores: Array(players).fill(0), turn: 0 },
  next({ player, scores, turn }) {
    if (scores[player] + turn >= goal) return end(scores.map((_, i) => Number(i === player)));
    const pass = (kept) => ({
      player: (player + 1) % players,
      scores: scores.with(player, scores[player] + kept),
      turn: 0,
    });
    return choose(player, {
      roll: roll(6, (face) => face === 1 ? pass(0) : { player, scores, turn: turn + face }),
      hold: turn > 0 && pass(turn),
    });
  },
});
