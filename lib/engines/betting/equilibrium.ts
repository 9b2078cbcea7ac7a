/** Best play in a betting game, proven by exact best replies. */
import type { OnProgress } from "../../common/progress.ts";
import type { Bounds } from "../../exact/bounds.ts";
import { type Closeness, learnUntilProven } from "../../exact/equilibrium.ts";
import { Fraction } from "../../exact/fraction.ts";
import type { HandDeck } from "./deck.ts";
import { Evaluator, rounded } from "./exact.ts";
import { Regrets } from "./regrets.ts";
import type { Tree } from "./tree.ts";

interface Equilibrium extends Bounds {
  evaluator: Evaluator;
  converged: boolean;
  iterations: number;
}

export function findEquilibrium(
  tree: Tree,
  deck: HandDeck,
  closeness: Required<Closeness>,
  onProgress: OnProgress,
): Equilibrium {
  const regrets = new Regrets(tree, deck);
  const prove = (scale: number): Bounds & { evaluator: Evaluator; gap: Fraction } => {
    const strategy = tree.decisions.map((node) => rounded(regrets.average(node), scale));
    const evaluator = new Evaluator(tree, deck, strategy);
    const upper = evaluator.bestReply(0);
    const lower = new Fraction(0).minus(evaluator.bestReply(1));
    return { evaluator, lower, upper, gap: upper.minus(lower) };
  };
  const { evaluator, lower, upper, converged } = learnUntilProven(
    regrets,
    prove,
    closeness,
    onProgress,
  );
  return { evaluator, lower, upper, converged, iterations: regrets.iterations };
}
