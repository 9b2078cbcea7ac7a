/** The words and columns for games with secrets. */
import { wordBook } from "../../common/phrases.ts";
import { describeColumns } from "../known_columns.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  withSecrets: ["{game}, with secrets", "{game}, 비공개 정보 있음"],
  seeing: ["{game}; player {player} sees {view}", "{game}; 플레이어 {player}이(가) 보는 것: {view}"],
  timedOut: ["The time limit left these bounds wider than was asked.",
    "제한 시간 때문에 오차 범위가 요청한 것보다 넓습니다."],
  turnReached: ["{chance} of games come to this.", "이 상황에 이르는 판은 전체의 {chance}입니다."],
  turnRare: ["Best play almost never comes to this, so the advice is rough.",
    "최선의 전략에서는 거의 나오지 않는 상황이라 조언이 정확하지 않을 수 있습니다."],
  turnAvoided: ["This player's own best play never comes to this.",
    "이 플레이어가 최선으로 두면 이 상황은 나오지 않습니다."],
  turnUnexplained: ["With best play the others never come here, so nothing says what they hold. This mix makes sure that coming here does not pay them.",
    "최선으로 두는 상대는 이 상황에 오지 않으므로 상대가 무엇을 가졌는지 알 수 없습니다. 이 비율은 상대가 이렇게 두어도 이득을 보지 못하게 합니다."],
  believes: ["The likeliest states:", "가능성이 높은 상태:"],
  firstExpects: ["From what they know, player 0 can expect {value}.",
    "아는 것으로 미루어 본 플레이어 0의 기댓값은 {value}입니다."],
});

describeColumns({
  past: ["text", "이전 기록"],
  view: ["text", "보는 것"],
});
