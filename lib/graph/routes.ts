/** Says where in a game a fault lies, and how to get there. */
import type { Words } from "../common/input_error.ts";
import { printable, withCommas } from "../common/text.ts";
import { outcomeText, quoted } from "../dice/outcome.ts";
import { TERMS } from "./errors.ts";
import { CHOICE, edgesOf, GAIN, type Graph, menusAt, moveName, TOGETHER } from "./graph.ts";
import type { StateStore } from "./store.ts";

type Link = readonly [node: number, edge: number];

const SHOWN_AT_EACH_END = 5;
const MAX_STATE_LENGTH = 200;
const SAMPLE = 2000;

export function stateText(state: unknown): string {
  return shortened(outcomeText(state));
}

export function shortened(stateAsText: string): string {
  const text = printable(stateAsText);
  return text.length > MAX_STATE_LENGTH ? `${text.slice(0, MAX_STATE_LENGTH)}...` : text;
}

/** The shortest way from one node to another, or back to itself, through nodes that `passes`. */
export function wayBetween(
  graph: Graph,
  from: number,
  to: number,
  passes: (node: number) => boolean,
): Link[] | undefined {
  const cameBy = new Map<number, Link | undefined>([[from, undefined]]);
  for (const node of cameBy.keys()) {
    for (const edge of edgesOf(graph, node)) {
      const target = graph.targets[edge]!;
      if (target === to) {
        const way: Link[] = [];
        for (let link: Link | undefined = [node, edge]; link; link = cameBy.get(link[0])) {
          way.push(link);
        }
        return way.reverse();
      }
      if (passes(target) && !cameBy.has(target)) cameBy.set(target, [node, edge]);
    }
  }
}

function routeWords(graph: Graph, way: readonly Link[]): Words {
  const { kinds, entries, firsts, catalogue } = graph;
  const told = way.filter(([node]) => kinds[node] !== GAIN);
  const wordsOf = ([node, edge]: Link): Words => {
    if (kinds[node] === CHOICE) return quoted(moveName(graph, node, edge));
    if (kinds[node] === TOGETHER) {
      const [rows = [], columns = []] = menusAt(graph, node).map(({ moves }) => moves);
      const place = edge - firsts[node]!;
      const pair = [rows[Math.floor(place / columns.length)], columns[place % columns.length]];
      return pair.map(quoted).join(" with ");
    }
    const { all: { outcomes }, rests, movePlaces } = catalogue.dice[entries[node]!]!;
    const face = quoted(outcomes[edge - firsts[node]!]);
    return movePlaces ? face : `${rests ? "drew" : "rolled"} ${face}`;
  };
  const count = told.length - 2 * SHOWN_AT_EACH_END;
  if (count <= 1) return told.map(wordsOf).join(", ") || "steps with no choice";
  const [first, last] = [told.slice(0, SHOWN_AT_EACH_END), told.slice(-SHOWN_AT_EACH_END)];
  const skipped = `${withCommas(count)} more steps`;
  return [...first.map(wordsOf), skipped, ...last.map(wordsOf)].join(", ");
}

/** A state, and a shortest way to it. It need not have been explored itself. */
export function placeOfState(graph: Graph, number: number): Words {
  const { store, parents, nodeOf, owners } = graph;
  const state = stateText(store.get(number));
  if (number === 0) return `in the first state, ${state}`;
  const legs: Link[][] = [];
  for (let child = number; child > 0; child = parents[child]!) {
    const parent = parents[child]!;
    legs.push(
      wayBetween(graph, nodeOf[parent]!, nodeOf[child]!, (node) => owners[node] === parent)!,
    );
  }
  return `in the state ${state}, reached by ${routeWords(graph, legs.reverse().flat())}`;
}

/** A loop, told from the first state on it. */
export function loopWords(graph: Graph, loop: readonly Link[]): Words {
  const { nodeOf, owners, store } = graph;
  const start = loop.findIndex(([node]) => nodeOf[owners[node]!] === node);
  const route = routeWords(graph, [...loop.slice(start), ...loop.slice(0, start)]);
  return `a way from ${stateText(store.get(owners[loop[start]![0]]!))} back to it, by ${route}`;
}

/** The field with the most values among the latest states that the earlier half never had. */
export function growthWords(store: StateStore): Words {
  const { count } = store;
  const size = Math.min(SAMPLE, Math.ceil(count / 200));
  const sample = (from: number, to: number): unknown[] =>
    Array.from({ length: size }, (_, i) => store.get(Math.floor(from + (to - from) * i / size)));
  const early = sample(0, count / 2);
  const late = sample(0.99 * count, count);
  const last = late.at(-1);
  const valuesOf = (states: unknown[], field: string): Set<string> =>
    new Set(states.map((state) => outcomeText(Object(state)[field])));
  const news = (field: string): number => {
    const known = valuesOf(early, field);
    return [...valuesOf(late, field)].filter((value) => !known.has(value)).length;
  };
  const fields = last instanceof Object ? Object.keys(last).slice(0, 100) : [];
  const counts = fields.map(news);
  const field = fields[counts.indexOf(Math.max(...counts))];
  if (field === undefined) return TERMS.stateGrows({ value: quoted(last) });
  return TERMS.fieldGrows({ field, value: quoted(Object(last)[field]) });
}
