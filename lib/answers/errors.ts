/** What errors call the arguments of charts. */
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const TERMS = termBook({
  everyTeam: ["a chart or table of every team", "모든 조합의 차트나 표"],
  curves: ["the number of dice in one chart", "한 차트의 주사위 수"],
  sumsOf: ["the number of sums that {player} can roll", "{player}에게 나올 수 있는 합의 가짓수"],
});
