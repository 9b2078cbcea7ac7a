/** What errors call the arguments of charts. */
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const TERMS = termBook({
  curves: ["the number of dice in one chart", "한 차트의 주사위 수"],
});
