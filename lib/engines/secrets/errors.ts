/** The ways to refuse a game with secrets, or a question about one. */
import { errorBook } from "../../common/input_error.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  manyHistories: ["a game with sees may go in up to {limit#} ways, but this can go in {count}; use fewer cards, faces or rounds",
    "sees가 있는 게임은 진행 경로가 {limit#}가지까지인데 이 게임은 {count}가지입니다. 카드, 눈, 라운드 수를 줄이세요"],
  longHistories: ["a game with sees may take up to {one#} steps, and {all#} in all the ways that it can go; use fewer rounds",
    "sees가 있는 게임은 한 판에 {one#}단계, 모든 경로를 합쳐 {all#}단계까지입니다. 라운드 수를 줄이세요"],
  neverReached: ["the start of this game does not lead to {state}, so nothing says what its players believe there",
    "시작 상태에서 {state} 상태에 이를 수 없어, 그때 플레이어들이 무엇을 믿는지 알 수 없습니다"],
  noChoice: ["nobody chooses in {state}; in a game with sees, advice is for a player who is about to move",
    "{state} 상태에서는 아무도 선택하지 않습니다. sees가 있는 게임의 조언은 둘 차례인 플레이어에 대한 것입니다"],
  openPast: ["player {player} may have seen different things on the way to {state}; give advise the states before it in after, such as {one} or {other}",
    "{state} 상태에 이르기까지 플레이어 {player}이(가) 본 것이 여러 가지일 수 있습니다. advise의 after에 {one} 또는 {other} 같은 이전 상태를 지정하세요"],
});
