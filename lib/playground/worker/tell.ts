/** The worker's side of the talk with the page. */
import { InputError } from "../../common/input_error.ts";
import { MAX_OUTPUTS, type ProgramNews } from "../messages.ts";

const PROGRESS_MILLISECONDS = 100;

let outputs = 0;
let progressDue = 0;

export function tell(news: ProgramNews): void {
  const isOutput = ["said", "printed", "exhibit"].includes(news.kind);
  if (isOutput && ++outputs > MAX_OUTPUTS) {
    throw new InputError(`a program here may show or print up to ${MAX_OUTPUTS} things`);
  }
  postMessage(news);
}

export function tellProgress(done: number): void {
  if (performance.now() < progressDue) return;
  progressDue = performance.now() + PROGRESS_MILLISECONDS;
  tell({ kind: "progress", done });
}
