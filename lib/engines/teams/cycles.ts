/** Circles in a graph, given as the nodes that each node points to. */

type Graph = readonly (readonly number[])[];

/** Every cycle, shortest first and then in numeric order. Each starts at its lowest node. */
export function* cyclesIn(graph: Graph): Generator<number[]> {
  const pointingAt = graph.map((_, to) => [...graph.keys()].filter((i) => graph[i]!.includes(to)));
  let longerExist = true;

  /** Follows only steps from which the way back is short enough, so that none is wasted. */
  function* extend(path: number[], length: number): Generator<number[]> {
    const stepsHome = distancesTo(path, pointingAt);
    for (const next of graph[path.at(-1)!]!) {
      const steps = stepsHome.get(next);
      if (steps === undefined) continue;
      if (path.length + steps > length) longerExist = true;
      else if (steps > 0) yield* extend([...path, next], length);
      else if (path.length === length) yield path;
    }
  }

  for (let length = 3; longerExist; length++) {
    longerExist = false;
    for (const start of graph.keys()) yield* extend([start], length);
  }
}

/** The fewest steps to the start of `path`, through higher nodes that are not on it. */
function distancesTo(path: readonly number[], pointingAt: Graph): Map<number, number> {
  const start = path[0]!;
  const used = new Set(path);
  const distances = new Map([[start, 0]]);
  for (const [node, steps] of distances) {
    for (const from of pointingAt[node]!) {
      if (from > start && !used.has(from) && !distances.has(from)) distances.set(from, steps + 1);
    }
  }
  return distances;
}
