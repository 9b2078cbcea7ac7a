/** The subjects, by the names that a notebook has for them. */
export { poker } from "./dice_poker/mod.ts";
export { games } from "./reroll/mod.ts";
export { sutda } from "./sutda/mod.ts";
export { teams } from "./teams/mod.ts";
export { rolls } from "./rolls/mod.ts";
export { scorecards } from "./scorecard/mod.ts";
export { wholeGames } from "./states/mod.ts";
