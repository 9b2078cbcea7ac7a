/** The words for dice poker. */
import { wordBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  contestRules: ["contest rules", "대회 규칙"],
  "tiesTo:later": ["ties to B", "비기면 B 승"],
  "tiesTo:split": ["ties split", "비기면 반반"],
  "tiesTo:first": ["ties to A", "비기면 A 승"],
  "straight:below-full-house": ["straight below full house", "스트레이트가 풀 하우스보다 낮음"],
  "straight:above-full-house": ["straight above full house", "스트레이트가 풀 하우스보다 높음"],
  "straight:none": ["no straights", "스트레이트 없음"],
  kickers: ["kickers", "키커 있음"],
  noKickers: ["no kickers", "키커 없음"],
});
