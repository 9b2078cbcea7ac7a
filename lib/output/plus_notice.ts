/** `p + q` on fractions joins their text, as the released `"" + p` needs. A cell is told so. */
import { watchJoining } from "../exact/fraction.ts";
import { kernel, onCellEnd } from "./kernel.ts";
import { NOTICES } from "./notices.ts";

/** Nothing marks the end of a cell that throws, so a pause this long counts as one too. */
const QUIET_MILLISECONDS = 2000;

/** Shows a notice at the first `+` on a fraction in each cell. Outside a kernel it does nothing. */
export function noticeJoinedFractions(): void {
  const jupyter = kernel();
  if (!jupyter) return;
  let last = -Infinity;
  onCellEnd(() => last = -Infinity);
  watchJoining(() => {
    const isFirst = performance.now() - last > QUIET_MILLISECONDS;
    last = performance.now();
    if (isFirst) jupyter.broadcast("stream", { name: "stderr", text: `${NOTICES.plus()}\n` });
  });
}
