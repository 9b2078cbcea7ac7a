/** Team dice in plain bigints. It shares no code with the solver. */

function sums(dice: number[][]) {
  let counts = new Map([[0, 1n]]);
  for (const die of dice) {
    const next = new Map<number, bigint>();
    for (const [face, { length }] of Map.groupBy(die, (face) => face)) {
      for (const [sum, ways] of counts) {
        next.set(sum + face, (next.get(sum + face) ?? 0n) + ways * BigInt(length));
      }
    }
    counts = next;
  }
  return counts;
}

export function bruteTeam(pool: number[][], dice: number[]) {
  const row = { dice, wins: 0n, draws: 0n, losses: 0n };
  for (
    const [lead, ways] of sums(
      pool.map((die, i) => dice.includes(i + 1) ? die : die.map((face) => -face)),
    )
  ) {
    row[lead > 0 ? "wins" : lead < 0 ? "losses" : "draws"] += ways;
  }
  return row;
}

function teams(from: number, count: number, size: number): number[][] {
  if (size === 0) return [[]];
  if (from > count) return [];
  return [
    ...teams(from + 1, count, size - 1).map((rest) => [from, ...rest]),
    ...teams(from + 1, count, size),
  ];
}

/** Every team, in numeric order. */
export function bruteTable(pool: number[][]) {
  return teams(1, pool.length, pool.length / 2).map((dice) => bruteTeam(pool, dice));
}

/** A stable sort, so that ties stay in numeric order. */
export function bestFirst<T extends { wins: bigint }>(rows: Iterable<T>) {
  return [...rows].sort((x, y) => Number(y.wins - x.wins));
}
