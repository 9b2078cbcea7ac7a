/** Iterates in floats until the rounded strategy is proven, exactly, to be good enough. */
import type { OnProgress } from "../../common/progress.ts";
import type { Bounds } from "../../exact/bounds.ts";
import { Fraction } from "../../exact/fraction.ts";
import type { HandDeck } from "./deck.ts";
import { Evaluator, rounded } from "./exact.ts";
import { Regrets } from "./regrets.ts";
import type { Tree } from "./tree.ts";

/** Rounding may widen the gap a little, so the floats aim for this much of it. */
const HEADROOM = 0.9;
const FINEST_ROUNDING = 1e15;

interface Equilibrium extends Bounds {
  evaluator: Evaluator;
  converged: boolean;
  iterations: number;
}

/** The gap is measured at fixed iterations, so that only a time limit can change the result. */
export function findEquilibrium(
  tree: Tree,
  deck: HandDeck,
  { accuracy, timeLimit }: { accuracy: number; timeLimit: number },
  onProgress: OnProgress,
): Equilibrium {
  const deadline = performance.now() + 1000 * timeLimit;
  const regrets = new Regrets(tree, deck);
  let scale = Math.max(1000, 10 ** Math.ceil(-Math.log10(accuracy)));
  let done = 0;
  for (let nextCheck = 10;;) {
    regrets.iterate();
    const outOfTime = performance.now() > deadline;
    if (regrets.iterations < nextCheck && !outOfTime) {
      onProgress(done);
      continue;
    }
    const gap = regrets.gap();
    if (outOfTime || gap <= HEADROOM * accuracy) {
      const strategy = tree.decisions.map((node) => rounded(regrets.average(node), scale));
      const evaluator = new Evaluator(tree, deck, strategy);
      const upper = evaluator.bestReply(0);
      const lower = new Fraction(0).minus(evaluator.bestReply(1));
      const converged = upper.minus(lower).compare(accuracy) <= 0;
      if (converged || outOfTime) {
        onProgress(1);
        return { evaluator, lower, upper, converged, iterations: regrets.iterations };
      }
      scale = Math.min(FINEST_ROUNDING, 10 * scale);
    }
    // The gap falls about as the square of the iterations.
    const share = Math.sqrt(HEADROOM * accuracy / Math.max(gap, accuracy));
    done = Math.max(done, share);
    nextCheck = Math.ceil(regrets.iterations * Math.min(2, 1.03 + (1 / share - 1) / 2)) + 4;
  }
}
