/** Team solutions that sort and search their sums, as most learners' do, each with one small bug. */

const ascending = (sums: number[]) => sums.toSorted((x, y) => x - y);

function countBelow(sums: number[], sum: number, low = 0, high = sums.length) {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sums[middle]! < sum) low = middle + 1;
    else high = middle;
  }
  return low;
}

function wins(mine: number[], theirs: number[], low?: number, high?: number) {
  return mine.reduce((count, sum) => count + countBelow(theirs, sum, low, high), 0);
}

/** Counts the wins from both teams' sums, which are in ascending order. */
type Count = (mine: number[], theirs: number[]) => number;

export const withoutLargestSum: Count = (mine, theirs) =>
  wins(mine.filter((sum) => sum < 500), theirs);

export const MISCOUNTS: Record<string, Count> = {
  "the search ends early": (mine, theirs) => wins(mine, theirs, 0, theirs.length - 1),
  "the search starts late": (mine, theirs) => wins(mine, theirs, 1),
  "my lowest sum is skipped": (mine, theirs) => wins(mine.slice(1), theirs),
  "my highest sum is skipped": (mine, theirs) => wins(mine.slice(0, -1), theirs),
  "their lowest sum is skipped": (mine, theirs) => wins(mine, theirs.slice(1)),
  "my equal sums count once": (mine, theirs) => wins([...new Set(mine)], theirs),
  "their equal sums count once": (mine, theirs) => wins(mine, [...new Set(theirs)]),
  "their sums are sorted as text": (mine, theirs) => wins(mine, theirs.toSorted()),
  "a win by one is missed": (mine, theirs) => wins(mine.map((sum) => sum - 1), theirs),
};

/** Of teams that it counts alike, the program keeps the `first` or the `last`. */
export function miscounting(countOf: Count, keeps: "first" | "last", input: string) {
  const dice: number[][] = JSON.parse(input);
  const sumsOf = (team: number[]) =>
    ascending(team.reduce((sums, i) => sums.flatMap((sum) => dice[i]!.map((x) => sum + x)), [0]));
  let best = { count: -1, team: [0] };
  for (let mask = 0; mask < 2 ** dice.length; mask++) {
    const team = [...dice.keys()].filter((i) => mask >> i & 1);
    if (2 * team.length !== dice.length) continue;
    const others = [...dice.keys()].filter((i) => !team.includes(i));
    const count = countOf(sumsOf(team), sumsOf(others));
    if (count > best.count || count === best.count && keeps === "last") best = { count, team };
  }
  return JSON.stringify(best.team.map((i) => i + 1));
}
