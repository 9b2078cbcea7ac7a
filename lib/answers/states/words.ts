/** The words and columns for whole games. */
import { wordBook } from "../../common/phrases.ts";
import { describeColumns } from "../known_columns.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  stateCount: ["{count|state}", "상태 {count#}개"],
  cutAllowedFor: ["bounds that allow for endless explosions",
    "끊긴 추가 굴림은 오차 범위에 반영됨"],
  fromState: ["{game}; from {state}", "{game}; 시작 상태 {state}"],
  shouldChoose: ["Player {player} should choose {move}.",
    "플레이어 {player}의 최선은 {move}입니다."],
  youShouldChoose: ["The best move is {move}.", "최선의 수는 {move}입니다."],
  asGoodAs: ["It is exactly as good as {moves}.", "정확히 똑같이 좋은 수: {moves}."],
  cannotSeparate: ["The bounds cannot separate it from {moves}.",
    "오차 범위 안에서 우열을 가릴 수 없는 수: {moves}."],
  tiesMatter: ["The others' payoffs are for the first of them.",
    "다른 플레이어의 기댓값은 그중 첫 번째 수를 기준으로 합니다."],
  meanPayoff: ["The mean payoff is {value}.", "기댓값은 {value}입니다."],
  firstPlayerGets: ["Player 0 gets {value}.", "플레이어 0의 기댓값은 {value}입니다."],
  movesTitle: ["What each move is worth to player {player}",
    "플레이어 {player}에게 각 수가 갖는 가치"],
  heldAt: ["With {fields}.", "조건: {fields}."],
});

describeColumns({
  state: ["text", "상태"],
});
