/** The words that the subjects share. */
import { nameInKorean, wordBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  yes: ["yes", "예"],
  none: ["none", "없음"],
  nearNothing: ["just over 0%", "거의 0%"],
  nearCertain: ["just under 100%", "거의 100%"],
  longFraction: ["a fraction of {digits#} digits", "{digits#}자리 분수"],
  firstOf: ["{title} (first {shown} of {total#})", "{title} (전체 {total#}개 중 처음 {shown}개)"],
  or: [" or ", " 또는 "],
  and: [" and ", ", "],
  best: ["best", "최선"],
  worse: ["worse", "그 외"],
  outcome: ["Outcome", "결과"],
  inPercent: ["In percent.", "단위는 %입니다."],
  aboutBetting: ["Two players each put in one ante, then bet.",
    "두 사람이 기본 판돈을 1씩 내고 베팅합니다."],
  rerolls: ["{count|reroll}", "다시 굴리기 {count#}번"],
  diceOfSides: ["{count|die|dice} of {sides|side}", "{sides#}면 주사위 {count#}개"],
  players: ["{count|player}", "{count#}명"],
  chanceToWin: ["chance to win", "승률"],
  payoffOfA: ["A's {payoff}", "A의 {payoff}"],
  rerollAll: ["reroll all the dice", "모두 다시 굴리기"],
  keepDice: ["keep {dice}", "{dice} 남기기"],
  between: ["It is at least {lower} and at most {upper}.",
    "참값은 {lower} 이상 {upper} 이하입니다."],
  aRoll: ["A roll", "굴림"],
  eachDieIs: ["for each die {reading}", "주사위마다 {reading}"],
  cutInGame: ["explosions cut off, so a chance may be out by up to {chance}",
    "추가 굴림을 도중에 끊어 확률 오차는 최대 {chance}"],
  chance: ["Chance", "확률"],
});

nameInKorean({
  "win": "승리",
  "tie": "무승부",
  "draw": "무승부",
  "redeal": "재경기",
  "loss": "패배",
  "lose": "패배",
  "first": "선",
  "second": "후",
});
