/** Exact work that is given up if it takes too long. */

export class OutOfBudget {}

/** What `work` gives, or nothing if it ran out. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
