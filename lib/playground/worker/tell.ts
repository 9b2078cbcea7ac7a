/** The worker's side of the talk with the page. */
import { InputError } from "../../common/input_error.ts";
import { MAX_OUTPUTS, type ProgramNews } from "../messages.ts";

let outputs = 0;

export function tell(news: ProgramNews): void {
  const isOutput = ["said", "printed", "exhibit"].includes(news.kind);
  if (isOutput && ++outputs > MAX_OUTPUTS) {
    throw new InputError(`a program here may show or print up to ${MAX_OUTPUTS} things`);
  }
  postMessage(news);
}
