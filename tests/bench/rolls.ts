/** First calls of rolls, beside Icepool if Python can import it, and else beside a plain sum. */
import { join } from "node:path";
import { type Measure, measure, report } from "./table.ts";

const MEGABYTES = 300;

/** A name, our case, the same in Icepool, and how many times as fast ours must be. */
type Row = [string, () => Promise<Measure>, string, number?];

const ROLLS: Row[] = [
  ["100d100", () => measure("roll", "100d100"), "100 @ d(100)", 100],
  ["200d20", () => measure("roll", "200d20"), "200 @ d(20)", 50],
  ["100d20kh50", () => measure("roll", "100d20kh50"), "d(20).highest(100, 50)", 30],
  ["50d10! at depth 9", () => measure("roll", "50d10!", 9), "50 @ d(10).explode(depth=9)", 25],
  [
    "The largest set of 100d12, by `fold`",
    () => measure("largestSet", 100, 12),
    "LargestSet().evaluate(d(12).pool(100))",
    10,
  ],
  [
    "The sum of 100 cards from eight decks",
    () => measure("shoeSum", 100),
    "cards(32).deal(100).sum()",
    20,
  ],
  ...(["highest", "lowest"] as const).map((
    from,
  ): Row => [
    `Both totals of two hands of 13, from the ${from}`,
    () => measure("twoTotals", 13, from),
    `two_totals(13, "${from}")`,
    15,
  ]),
  ["Risk, 30 against 30, exact", () => measure("risk", 30), "risk(30)", 20],
  ["3d6", () => measure("roll", "3d6"), "3 @ d(6)"],
  ["4d6kh3", () => measure("roll", "4d6kh3"), "d(6).highest(4, 3)"],
  ["6d10>=7", () => measure("roll", "6d10>=7"), "6 @ (d(10) >= 7)"],
];

async function icepool(expression: string) {
  const args = [join(import.meta.dirname!, "peer.py"), expression];
  const { stdout } = await new Deno.Command("python3", { args, stderr: "inherit" }).output();
  return JSON.parse(new TextDecoder().decode(stdout));
}

async function hasIcepool() {
  try {
    return (await new Deno.Command("python3", { args: ["-c", "import icepool"] }).output()).success;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}

export async function reportRolls() {
  const plain = await hasIcepool() ? undefined : await measure("plainSum", 100, 100);
  for (const [name, run, expression, target] of ROLLS) {
    const ours = await run();
    const peer = plain ?? await icepool(expression);
    if (!plain && peer.answer !== ours.answer) throw new Error(`${name}: the means differ`);
    const ratio = peer.first / ours.first;
    const baseline = plain ? "a plain 100d100" : `Icepool ${peer.version}`;
    const least = plain ? undefined : target;
    report(
      name,
      // Recent rolls are remembered, so a second call measures nothing.
      { ...ours, milliseconds: NaN },
      `first call ${ratio.toFixed(ratio < 10 ? 1 : 0)} times as fast as ${baseline}`,
      [least && `${least} times`, target && `${MEGABYTES} MB`].filter(Boolean).join(", "),
      ratio >= (least ?? 0) && ours.megabytes < MEGABYTES,
    );
  }
}

if (import.meta.main) await reportRolls();
