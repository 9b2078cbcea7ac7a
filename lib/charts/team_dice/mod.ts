/** The charts and tables of team dice. */
export { cycleChart, diceTable, facesChart, headToHeadHeatmap, type Ring } from "./dice.ts";
export { bestTable, draftChart, selectionTable, sumsChart, teamsChart } from "./teams.ts";
