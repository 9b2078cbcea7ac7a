import { choose, end, gain, roll } from "@oddsbook/oddsbook";

export default ({ rolls = 3 }) => ({
  name: "Push",
  start: { left: rolls },
  next: ({ left }) =>
    choose(0, {
      stop: end(),
      roll: left > 0 && roll(6, (face) => face === 1 ? end(-5) : gain(face, { left: left - 1 })),
    }),
});
