/** `Map.groupBy`, which Node.js 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first `most` of some items. */
export function firstOf<T>(items: Iterable<T>, most: number): T[] {
  const first: T[] = [];
  if (most > 0) { for (const item of items) if (first.push(item) >= most) break; }
  return first;
}

/** Every way to take `size` of the items, in their order. */
export function combinations<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, i) =>
    combinations(items.slice(i + 1), size - 1).map((rest) => [first, ...rest])
  );
}

/** `work`, done once for all the items that have the same key. */
export function onceEach<T, R>(keyOf: (item: T) => unknown, work: (item: T) => R): (item: T) => R {
  const results = new Map<unknown, R>();
  return (item) => {
    const key = keyOf(item);
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as R;
    const result = work(item);
    results.set(key, result);
    return result;
  };
}

/** Works through `items`, so many at once. After a failure it starts no more, and throws once the rest have ended. */
export async function mapAtOnce<T, R>(
  most: number,
  items: readonly T[],
  work: (item: T, place: number) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const waiting = [...items.entries()];
  const takeTurns = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      results[next[0]] = await work(next[1], next[0]).catch((error) => {
        waiting.length = 0;
        throw error;
      });
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: most }, takeTurns));
  const failure = ends.find((end) => end.status === "rejected");
  if (failure) throw failure.reason;
  return results;
}
