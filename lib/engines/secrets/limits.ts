/** Refuses a game with secrets that cannot be solved, before its histories are walked. */
import { InputError } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import { CHOICE, choiceIn, type Graph, TOGETHER } from "../../graph/graph.ts";
import { partsOf } from "../../graph/parts.ts";
import { loopWords, placeOfState, wayBetween } from "../../graph/routes.ts";
import { ERRORS } from "./errors.ts";

/** A history is one way for a whole game to go. */
const MAX_HISTORIES = 6e6;
/** In all the histories together, where those that begin alike share their steps; and in any one. */
const MAX_STEPS = 4e7;
const MAX_LENGTH = 1500;

/** Returns the number of histories. */
export function checkWalkable(graph: Graph): number {
  const { order, loops } = partsOf(graph);
  const [loop] = loops.values();
  if (loop) {
    const inside = new Set(loop);
    const way = wayBetween(graph, loop[0]!, loop[0]!, (node) => inside.has(node))!;
    throw new InputError(
      `a game with sees must not come back to a state, but this has ${loopWords(graph, way)}. ` +
        "Limit its rounds",
    );
  }
  if (graph.catalogue.cut) {
    throw new InputError(
      'in a game with sees, give each exploding die a depth, as in die("d6!", { depth: 3 })',
    );
  }
  const { kinds, owners, firsts, ends, targets } = graph;
  const histories = new Float64Array(kinds.length);
  const steps = new Float64Array(kinds.length);
  const length = new Float64Array(kinds.length);
  for (const node of order) {
    const isChoice = kinds[node] === CHOICE || kinds[node] === TOGETHER;
    if (isChoice && choiceIn(graph, owners[node]!)?.node !== node) {
      throw new InputError(
        `${placeOfState(graph, owners[node]!)}: in a game with sees, a choice must be the first ` +
          "step of a state, so that sees can say what its player knows; return a state before it",
      );
    }
    histories[node] = Number(firsts[node] === ends[node]);
    for (let edge = firsts[node]!; edge < ends[node]!; edge++) {
      const target = targets[edge]!;
      histories[node] += histories[target]!;
      steps[node]! += 1 + steps[target]!;
      length[node] = Math.max(length[node]!, 1 + length[target]!);
    }
  }
  if (histories[0]! > MAX_HISTORIES) {
    const count = histories[0]! < 1e15 ? withCommas(histories[0]!) : histories[0]!.toPrecision(2);
    throw ERRORS.manyHistories({ limit: MAX_HISTORIES, count });
  }
  if (steps[0]! > MAX_STEPS || length[0]! > MAX_LENGTH) {
    throw ERRORS.longHistories({ all: MAX_STEPS, one: MAX_LENGTH });
  }
  return histories[0]!;
}
