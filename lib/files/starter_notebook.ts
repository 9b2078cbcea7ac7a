/** The first notebook of a new folder. */
import type { Notebook } from "./notebook_format.ts";
import { PACKAGE_NAME } from "./project.ts";

export const STARTER_NAME = "start.ipynb";

const CELLS: ["markdown" | "code", string][] = [
  [
    "markdown",
    `# My first notebook

Press Shift+Enter to run each cell. Then change a roll, and run it again.`,
  ],
  [
    "code",
    `import { die } from "${PACKAGE_NAME}";
import { loadDice, rolls, save, say, show, teams } from "${PACKAGE_NAME}/notebook";

const ability = die("4d6kh3");
const target = 15;
const chart = rolls.distributionChart(ability);
await show(chart);
await say\`\${ability.name} gives \${target} or more **\${ability.atLeast(target)}** of the time.\`;`,
  ],
  ["markdown", "`save` writes a chart as PNG and SVG, and its exact numbers as CSV."],
  ["code", `await save(chart, "my-roll");`],
  ["markdown", "Put your own dice in `data/my_dice.csv`, and see which beats which."],
  [
    "code",
    `const { dice } = await loadDice("data/my_dice.csv");
await show(teams.headToHeadHeatmap(dice));`,
  ],
  [
    "markdown",
    `Any of Oddsbook's notebooks can be copied here. \`deno task export\` turns all the notebooks in
this folder into articles, at \`data/exports/index.html\`.`,
  ],
];

export function starterNotebook(): Notebook & { nbformat: number; nbformat_minor: number } {
  const cells = CELLS.map(([cell_type, source], i) => ({
    cell_type,
    id: `cell-${i}`,
    metadata: {},
    source,
    ...cell_type === "code" && { outputs: [], execution_count: null },
  }));
  const kernelspec = { display_name: "Deno", language: "typescript", name: "deno" };
  return { cells, metadata: { kernelspec }, nbformat: 4, nbformat_minor: 5 };
}
