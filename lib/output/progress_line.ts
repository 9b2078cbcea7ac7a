import type { OnProgress } from "../common/progress.ts";

const QUIET_MILLISECONDS = 700;
const REFRESH_MILLISECONDS = 200;
const BAR_WIDTH = 20;

/** A bar that redraws one line. It stays hidden for short work, and wipes itself at the end. */
export function progressLine(label: string, write: (text: string) => void): OnProgress {
  let due: number | undefined;
  let width = 0;
  return (done) => {
    const now = performance.now();
    due ??= now + QUIET_MILLISECONDS;
    if (done >= 1) {
      if (width > 0) write(`\r${" ".repeat(width)}\r`);
      [due, width] = [undefined, 0];
    } else if (now >= due) {
      const bar = "#".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
      const text = `${label} [${bar}] ${Math.floor(done * 100)}%`;
      write(`\r${text}`);
      [due, width] = [now + REFRESH_MILLISECONDS, text.length];
    }
  };
}
