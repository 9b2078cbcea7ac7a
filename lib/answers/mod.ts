/** The subjects, by the names that a notebook has for them, in the order of the report. */
export * as poker from "./dice_poker/mod.ts";
export * as games from "./reroll/mod.ts";
export * as sutda from "./sutda/mod.ts";
export * as teams from "./teams/mod.ts";
export * as rolls from "./rolls/mod.ts";
export * as scorecards from "./scorecard/mod.ts";
export * as wholeGames from "./states/mod.ts";
