/** `deno task bench`: speed as ratios to the plain baselines in the same run, and peak memory. */
import { cpus } from "node:os";
import { join } from "node:path";
import { range } from "../../lib/exact/integers.ts";
import { randomDice } from "../random_dice.ts";
import { reportExport } from "./export.ts";
import { reportPlayground } from "./playground.ts";
import { reportRolls } from "./rolls.ts";
import { faster, type Measure, measure, report } from "./table.ts";

async function slowestOfTenSeeds(count: number) {
  const runs = [];
  for (const seed of range(1, 10)) runs.push(await measure("best", count, seed));
  return {
    first: Math.max(...runs.map((run) => run.first)),
    milliseconds: Math.max(...runs.map((run) => run.milliseconds)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
  };
}

console.log(
  `Deno ${Deno.version.deno}, ${Deno.build.target}, ${cpus().length} cores of ${
    cpus()[0]?.model
  }\n`,
);
console.log(
  "| Task | First call | Warm | Peak memory | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |",
);

await reportRolls();

const six = await measure("poker", 6);
const twelve = await measure("poker", 12);
const plainPoker = await measure("plainPoker");
faster("Dice poker table", six, "the plain table", plainPoker, 40);
faster("Six dice, 2 rerolls", await measure("sixDice"), "the plain table", plainPoker, 1);
const perCell = (twelve.milliseconds / 4368 ** 2) / (six.milliseconds / 252 ** 2);
report(
  "Twelve-sided table",
  twelve,
  `${perCell.toFixed(1)} times the six-sided time per cell`,
  "3 times, 500 MB",
  perCell <= 3 && twelve.megabytes < 500,
);
report("One deal, 12 sides, 3 rerolls", await measure("hardestDeal"));
report("Eight players, 3 rerolls", await measure("eightPlayers"));

const plainSutda = await measure("plainSutda");
const firstCall = (name: string, ours: Measure, target: number, megabytes?: number) =>
  faster(name, ours, "plain Sutda for 4, first call", plainSutda, target, megabytes, ours.first);
faster("All simultaneous deals", await measure("simultaneous"), "plain Sutda for 4", plainSutda, 2);
for (const [name, target] of [["yacht", 8], ["yahtzee", 2], ["yatzy", 1]] as const) {
  const title = name[0]!.toUpperCase() + name.slice(1);
  firstCall(title, await measure("scorecard", name), target, 300);
}
firstCall("Yacht for 225, from the start", await measure("yachtTarget", 12), 1 / 3, 500);
firstCall("Yacht for 200, six boxes open", await measure("yachtTarget", 6), 10);
firstCall("A Yacht duel, three boxes each", await measure("yachtDuel", 3), 5);
for (const order of ["in-turn", "open"] as const) {
  firstCall(`Unlike seats with locks, ${order}`, await measure("unlikeSeats", order), 7);
}
const pig30 = await measure("pig", 30);
const pig100 = await measure("pig", 100);
firstCall("Pig to 50", await measure("pig", 50), 7);
firstCall("Pig to 100", pig100, 1, 500);
const habits = await measure("pigHabits", 100);
faster(
  "Habits in Pig to 100, with a tally",
  habits,
  "solving it, first calls",
  pig100,
  1,
  500,
  habits.first,
);
firstCall("Pig to 20 for three", await measure("pigForThree", 20), 1, 500);
firstCall("Liar's dice, a d6 each, to 1e-4", await measure("liarsDice"), 2, 300);
firstCall("Goofspiel with six cards", await measure("goofspiel", 6), 1);
const perState = ({ first, answer }: Measure) => first / Number(answer);
const growth = perState(pig100) / perState(pig30);
report(
  "Pig to 30, exact",
  pig30,
  `Pig to 100 takes ${growth.toFixed(1)} times its time per state`,
  "2 times",
  growth <= 2,
);
faster("Sutda, simple, 4 opponents", await measure("sutda"), "the plain table", plainSutda, 100);
faster("Sutda, full, 9 opponents", await measure("fullSutda"), "plain simple for 4", plainSutda, 2);
faster(
  "Sutda, three cards, 4 opponents",
  await measure("threeCards"),
  "plain simple for 4",
  plainSutda,
  3,
);
faster(
  "Betting, half, cap 2",
  await measure("betting", "half", 2, 1),
  "plain Sutda for 4",
  plainSutda,
  50,
);
faster(
  "Betting, ping and half, cap 3, 2 rounds",
  await measure("betting", "ping,half", 3, 2),
  "plain Sutda for 4",
  plainSutda,
  2,
  300,
);

const plain12 = await measure("plainTeams", 12);
const plain14 = await measure("plainTeams", 14);
faster("Team table, 14 dice", await measure("teams", 14), "the plain table", plain14, 150);
faster("Team table, 20 dice", await measure("teams", 20), "plain for 12", plain12, 2);
faster("Best of 40, slowest of ten seeds", await slowestOfTenSeeds(40), "plain for 14", plain14, 2);
faster("Best of 200, slowest of ten seeds", await slowestOfTenSeeds(200), "plain for 14", plain14);
for (const count of [40, 100, 200]) {
  faster(
    `Best of ${count}, equal means`,
    await measure("equalMeans", count),
    "plain for 14",
    plain14,
    2,
  );
}
faster("Best of the 32 dice that sum to 21", await measure("sumTo21"), "plain for 14", plain14, 2);

const folder = await Deno.makeTempDir();
const file = join(folder, "dice.json");
try {
  await Deno.writeTextFile(file, JSON.stringify(randomDice(1, 24)));
  const csv = await measure("command", "team-dice", file, "--all", "--csv");
  report("`--all --csv`, 24 dice", csv, "", "500 MB", csv.megabytes < 500);
  const twoDice = "Red,4,4,9\nBlue,2,7,7\n";
  const compare = async (text: string) => {
    await Deno.writeTextFile(file, text);
    return await measure("command", "compare", file);
  };
  const clean = await compare(twoDice);
  for (const [name, row] of [["blank rows", "\r\n"], ["rows of one comma", ",\n"]] as const) {
    const padded = await compare(twoDice + row.repeat(3_990_000));
    const ratio = `${
      (padded.milliseconds / clean.milliseconds).toFixed(1)
    } times the time without them`;
    report(`\`compare\`, 8 MB of ${name}`, padded, ratio, "300 MB", padded.megabytes < 300);
  }
} finally {
  await Deno.remove(folder, { recursive: true });
}

await reportExport();
await reportPlayground();
