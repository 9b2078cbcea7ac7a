/** The words and columns for dice poker. */
import { wordBook } from "../../common/phrases.ts";
import { describeColumns } from "../known_columns.ts";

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
  "fairnessBy:rerolls": ["The first player's payoff, by rerolls and tie rule",
    "다시 굴리는 횟수와 무승부 규칙에 따른 선공의 기대 승률"],
  "fairnessBy:sides": ["The first player's payoff, by the size of the dice",
    "주사위 면 수에 따른 선공의 기대 승률"],
  "axis:rerolls": ["Rerolls each", "각자 다시 굴리는 횟수"],
  "axis:sides": ["Sides on each die", "주사위 면 수"],
  fairLine: ["Before the first roll, with best play. The dashed line is a fair game.",
    "첫 굴림 전, 최선의 수를 둘 때의 값입니다. 점선은 공평한 게임입니다."],
  "tieGoesTo:later": ["B (later)", "B 승 (후공)"],
  "tieGoesTo:split": ["both (split)", "반반"],
  "tieGoesTo:first": ["A (first)", "A 승 (선공)"],
});

describeColumns({
  aHigher: ["chance"],
  bHigher: ["chance"],
  bestKeep: ["faces"],
  bestPayoff: ["chance"],
  bestPlay: ["chance"],
  level: ["chance"],
  ruleKeeps: ["faces"],
  ruleOfThumb: ["chance"],
  rulePayoff: ["chance"],
});
