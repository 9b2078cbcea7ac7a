/** What a cell needs of the Deno kernel, even one that imports the solvers alone. */

/** Later versions drop cell outputs at random, and say nothing. */
export const KERNEL_VERSION = "2.8.1";

const TICK_MILLISECONDS = 100;
const OUTPUTS_A_TURN = 50;

interface Runtime {
  Deno?: {
    jupyter: { broadcast(type: string, content: Record<string, unknown>): Promise<void> };
  };
  gc?: () => void;
}

const runtime = globalThis as unknown as Runtime;

/** The kernel, if this is running in one. Elsewhere in Deno, reading `Deno.jupyter` throws. */
export function kernel(): NonNullable<Runtime["Deno"]>["jupyter"] | undefined {
  try {
    return runtime.Deno?.jupyter;
  } catch {
    return undefined;
  }
}

let lastTick = 0;

/**
 * Stop only terminates the running script. After an `await`, the cell then stays busy until its
 * promise is garbage-collected, which can take minutes. So collect after any long stretch of work.
 * Our kernel exposes `gc`; anywhere else this does nothing.
 */
export function finishStoppedCells(): void {
  const { gc } = runtime;
  if (!gc || !kernel()) return;
  lastTick = performance.now();
  const tick = (): void => {
    // A Stop may land in this very function, so the next tick is booked first.
    setTimeout(tick, TICK_MILLISECONDS);
    if (performance.now() - lastTick > 1.5 * TICK_MILLISECONDS) gc();
    lastTick = performance.now();
  };
  tick();
}

let sent = 0;
let collection: ReturnType<typeof setTimeout> | undefined;

/** The kernel drops the end of a long run of outputs, unless its event loop turns now and then. */
export async function paceOutputs(): Promise<void> {
  if (++sent % OUTPUTS_A_TURN !== 0) return;
  // A collection in this turn would take a Stop meant for the cell, so it waits for the run's end.
  lastTick = performance.now();
  clearTimeout(collection);
  collection = setTimeout(() => runtime.gc?.(), TICK_MILLISECONDS);
  await new Promise(setImmediate);
}
