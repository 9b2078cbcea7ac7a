/** What each view was last asked, kept for this tab so that a reload loses nothing. */
import { EXAMPLES, type View } from "../question.ts";
import type { Asked } from "./history.ts";

const SHOWN = "oddsbook";

/** A browser may refuse storage, or run out of it. The address is then all that is kept. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** `asked` is now on the page, or else nothing is. */
export function remember(asked?: Asked): void {
  stored((storage) => {
    storage.removeItem(SHOWN);
    if (!asked) return;
    const { view } = asked.question;
    storage.removeItem(`${SHOWN} ${view}`);
    storage.setItem(`${SHOWN} ${view}`, JSON.stringify(asked));
    storage.setItem(SHOWN, view);
  });
}

export function recalled(view: View): Asked | undefined {
  const asked = stored((storage): Asked | null =>
    JSON.parse(storage.getItem(`${SHOWN} ${view}`) ?? "null")
  );
  return asked ? { ...asked, question: { ...EXAMPLES[view], ...asked.question } } : undefined;
}

/** After a reload, what was on the page. The address may be a moment behind that. */
export function reloaded(): Asked | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const view = stored((storage) => storage.getItem(SHOWN));
  return arrival?.type === "reload" && view ? recalled(view as View) : undefined;
}
