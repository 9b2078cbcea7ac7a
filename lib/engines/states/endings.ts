/** How games end, once every move is settled. */
import { groupBy } from "../../common/lists.ts";
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { asChances, type Bounds } from "../../exact/bounds.ts";
import { Fraction } from "../../exact/fraction.ts";
import { CHOICE, END, isHabit, menuAt } from "../../graph/graph.ts";
import type { PlayFacts } from "../../graph/results.ts";
import { hasGains } from "../../graph/rewards.ts";
import { counting } from "./stakes.ts";
import { type GameEnding, wholePayoffs } from "./totals.ts";
import { edgesIn, type Solvable, Valuation } from "./valuation.ts";

export interface GameEndings extends PlayFacts {
  /** By whole payoffs, gains included, the first player's lowest first. The bounds are on a chance. */
  endings: GameEnding[];
  /** At least the chance of all the payoffs that are too rare to list, if there may be any. */
  beyond?: Fraction;
  /** The mean number of choices of two or more moves, by all the players together. */
  decisions: Bounds;
}

const MAX_ENDING_STEPS = 3e8;

export function endingsOf(game: Solvable, facts: PlayFacts, onProgress: OnProgress): GameEndings {
  const { graph } = game;
  const isDecision = (node: number): boolean =>
    graph.kinds[node] === CHOICE ? menuAt(graph, node).moves.length > 1 : isHabit(graph, node);
  const options = { onProgress: stepOf(onProgress, 0, 2) };
  const decisions = new Valuation(game, [counting(graph, isDecision)], options).worth(0);
  const count = hasGains(graph) || graph.catalogue.cut ? wholePayoffs : endPayoffs;
  const { endings, beyond } = count(game, stepOf(onProgress, 1, 2));
  onProgress(1);
  endings.sort((x, y) => x.payoffs[0]!.compare(y.payoffs[0]!));
  return { ...facts, endings, ...beyond && { beyond }, decisions };
}

/** With no gains, each ending is a game of its own that pays 1, and so is exact even in a loop. */
function endPayoffs(game: Solvable, onProgress: OnProgress): ReturnType<typeof wholePayoffs> {
  const { kinds, entries, catalogue: { rewards } } = game.graph;
  const ends = game.parts.order.filter((node) => kinds[node] === END);
  // One ending may have been written both as a number and as a fraction.
  const groups = [
    ...groupBy(new Set(ends.map((node) => entries[node]!)), (entry) => `${rewards[entry]}`)
      .values(),
  ];
  if (groups.length * (edgesIn(game) + rewards.length) > MAX_ENDING_STEPS) {
    return wholePayoffs(game, onProgress);
  }
  const [never, surely] = [new Fraction(0), new Fraction(1)];
  const share = Math.min(1, 3 / groups.length);
  const endings = groups.map((group, i) => {
    const amounts = rewards.map((_, entry) => group.includes(entry) ? surely : never);
    const options = { share, onProgress: stepOf(onProgress, i, groups.length) };
    const account = { amounts, endsOnly: true };
    return {
      payoffs: rewards[group[0]!]!,
      ...asChances(new Valuation(game, [account], options).worth(0)),
    };
  });
  return { endings };
}
