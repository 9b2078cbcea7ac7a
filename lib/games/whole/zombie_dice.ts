/** One turn of Zombie Dice. Collect brains for as long as you dare, since three shots lose them. */
import { type Deck, deck } from "../../dice/deck.ts";
import type { WholeGame } from "../../graph/rules.ts";
import { choose, draw, end, roll, type Step } from "../../graph/steps.ts";

const FACES = {
  green: ["brain", "brain", "brain", "feet", "feet", "shot"],
  yellow: ["brain", "brain", "feet", "feet", "shot", "shot"],
  red: ["brain", "feet", "feet", "shot", "shot", "shot"],
};

type Color = keyof typeof FACES;

/** `feet` are the dice that showed feet, and will be rolled again. */
type Turn = { brains: number; shots: number; feet: readonly Color[]; cup: Deck<Color> };

/** Rolls the dice one at a time. */
function rolled([color, ...others]: readonly Color[], turn: Turn): Step<Turn> {
  if (turn.shots >= 3) return end(0);
  if (color === undefined) return turn;
  return roll(FACES[color], (face) =>
    rolled(others, {
      ...turn,
      brains: turn.brains + Number(face === "brain"),
      shots: turn.shots + Number(face === "shot"),
      feet: face === "feet" ? [...turn.feet, color].sort() : turn.feet,
    }));
}

export function zombieDice(): WholeGame<Turn> {
  return {
    name: "Zombie Dice",
    start: {
      brains: 0,
      shots: 0,
      feet: [],
      cup: deck<Color>(["green", "yellow", "red"], [6, 4, 3]),
    },
    next({ brains, shots, feet, cup }) {
      const needed = 3 - feet.length;
      return choose(0, {
        roll: cup.size >= needed &&
          draw(
            cup,
            needed,
            (drawn, cup) => rolled([...feet, ...drawn], { brains, shots, feet: [], cup }),
          ),
        stop: end(brains),
      });
    },
  };
}
