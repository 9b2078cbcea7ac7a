/** Work that leaves nothing behind, even when the process is told to end. */

/** The exit code that a shell gives to a process that each signal ends. */
const EXIT_CODES = Deno.build.os === "windows"
  ? { SIGINT: 130 }
  : { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const pending: (() => void)[] = [];

/** Calls `cleanUp` when `work` ends, or on Ctrl+C, `kill` or a closed terminal, the latest first. */
export async function cleaningUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  const listeners = Object.entries(EXIT_CODES).map(([signal, code]) => {
    const end = (): void => {
      for (const each of pending.toReversed()) each();
      Deno.exit(code);
    };
    return [signal as Deno.Signal, end] as const;
  });
  pending.push(cleanUp);
  for (const listener of listeners) Deno.addSignalListener(...listener);
  try {
    return await work();
  } finally {
    for (const listener of listeners) Deno.removeSignalListener(...listener);
    pending.splice(pending.indexOf(cleanUp), 1);
    cleanUp();
  }
}
