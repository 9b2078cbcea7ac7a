import { type Language, translation } from "../../common/phrases.ts";
import type { ABOUT_WORDS } from "../english/about.ts";

// deno-fmt-ignore
export const KOREAN_ABOUT: Language = translation<typeof ABOUT_WORDS>("word", {
  aboutPoker: "주사위 포커: 각자 주사위 5개를 굴리고 원하는 주사위를 다시 굴려, 족보가 높은 쪽이 이깁니다.",
  aboutGame: "{name}: 각자 주사위를 굴리고 일부를 다시 굴려, 점수가 높은 쪽이 이깁니다.",
  aboutAlone: "{name}: 혼자 주사위를 굴리고 일부를 다시 굴려 높은 점수를 노립니다.",
  rerollsEach: "다시 굴리기는 각자 {count#}번입니다.",
  "how:open": "첫 굴림은 모두 공개하고, A가 먼저 다시 굴립니다.",
  "how:in-turn": "A가 차례를 모두 마친 뒤에 B가 굴립니다.",
  "how:leader-caps": "A가 먼저 차례를 마치고, B는 A가 쓴 횟수까지만 다시 굴릴 수 있습니다.",
  "how:simultaneous": "서로의 첫 굴림을 본 뒤, 남길 주사위를 동시에 고릅니다.",
  "tie:later": "비기면 나중에 한 사람이 이깁니다.",
  "tie:split": "비기면 절반의 승리로 칩니다.",
  "tie:first": "비기면 먼저 한 사람이 이깁니다.",
  payoffMeans: "기대 승률은 비긴 판을 규칙대로 셈에 넣은 승률입니다.",
  "aboutSutda:simple": "섯다(간단 규칙): 패 두 장의 족보가 높은 쪽이 이깁니다. 땡이 가장 높고, 그다음은 끗입니다.",
  "aboutSutda:full": "섯다(정식 규칙): 패 두 장의 족보가 높은 쪽이 이깁니다. 광땡, 땡, 알리부터 세륙까지, 끗 순서입니다.",
  aboutBetting: "두 사람이 기본 판돈을 1씩 내고 베팅합니다.",
  aboutDuels: "주사위 대결: 각자 굴려서 높은 쪽이 이깁니다.",
  aboutTeams: "주사위 고르기: A가 주사위의 절반을, B가 나머지를 가져가 모두 굴리고, 합이 큰 쪽이 이깁니다.",
  aboutCard: "{name}: 차례마다 주사위를 굴리고 다시 굴린 뒤, 빈 칸 하나에 점수를 적습니다.",

  // Bets
  betSizes: "베팅과 레이즈는 {sizes}이며, 한 라운드에 {cap}번까지입니다.",
  twoRounds: "패를 한 장 받을 때마다 베팅합니다.",
  "whatToDo:first": "선의 선택 ({when})",
  "whatToDo:second": "후의 선택 ({when})",
  firstToAct: "첫 차례",
  afterMoves: "지금까지: {moves}",
  nextCard: "둘째 장",
  betOf: "{size} 베팅",
  raiseOf: "{size} 레이즈",
  "size:ping": "삥",
  "size:ttadang": "따당",
  "size:quarter": "쿼터",
  "size:half": "하프",
  "size:full": "풀",
});
