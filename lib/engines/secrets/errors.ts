/** The ways to refuse a game with secrets, or a question about one. */
import { errorBook } from "../../common/input_error.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  manyHistories: ["a game with sees may go in up to {limit#} ways, but this can go in {count}; use fewer cards, faces or rounds",
    "sees가 있는 게임은 진행 경로가 {limit#}가지까지인데 이 게임은 {count}가지입니다. 카드, 눈, 라운드 수를 줄이세요"],
  longHistories: ["a game with sees may take up to {one#} steps, and {all#} in all the ways that it can go; use fewer rounds",
    "sees가 있는 게임은 한 판에 {one#}단계, 모든 경로를 합쳐 {all#}단계까지입니다. 라운드 수를 줄이세요"],
  manyPasts: ["a player of this game can have more than {limit#} different pasts; show less in sees, or use fewer rounds",
    "이 게임에서 한 플레이어가 겪을 수 있는 경과가 {limit#}가지를 넘습니다. sees에서 보여 주는 것이나 라운드 수를 줄이세요"],
  viewAsState: ["{state} is a view, but advice needs a whole state; fill in any possible value for what the mover cannot see",
    "{state} 값은 한 플레이어가 보는 것일 뿐입니다. 보이지 않는 부분에는 가능한 값을 아무것이나 넣어 상태 전체를 주세요"],
  neverReached: ["the start of this game does not lead to {state}, so nothing says what its players believe there",
    "시작 상태에서 {state} 상태에 이를 수 없어, 그때 플레이어들이 무엇을 믿는지 알 수 없습니다"],
  noChoice: ["nobody chooses in {state}; in a game with sees, advice is for a player who is about to move",
    "{state} 상태에서는 아무도 선택하지 않습니다. sees가 있는 게임의 조언은 둘 차례인 플레이어에 대한 것입니다"],
  openMoves: ["player {player} may have made different moves on the way to {state}; give advise all of them in played, such as {one} or {other}",
    "{state} 상태에 이르기까지 플레이어 {player}이(가) 둔 수가 여러 가지일 수 있습니다. advise의 played에 {one} 또는 {other} 같은 지금까지의 수를 모두 지정하세요"],
  openPast: ["player {player} may have seen different things on the way to {state}; give advise the states before it in after, such as {one} or {other}",
    "{state} 상태에 이르기까지 플레이어 {player}이(가) 본 것이 여러 가지일 수 있습니다. advise의 after에 {one} 또는 {other} 같은 이전 상태를 지정하세요"],
});
