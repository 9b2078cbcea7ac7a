/** The ways to refuse a scorecard, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";
import { termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  jokerWithoutWild: ["a joker needs wild, which says what is wild and what it scores",
    "조커를 쓰려면 어떤 패가 와일드이고 몇 점인지 정하는 wild가 필요합니다"],
  noFiveAlike: ["fiveAlike needs a box {box?} that scores five alike, as Yacht's does",
    "fiveAlike를 쓰려면 요트처럼 같은 눈 5개에도 점수를 주는 {box?} 칸이 필요합니다"],
  boxTwice: ["the box {box?} is given twice", "{box?} 칸이 두 번 나왔습니다"],
  cannotScore: ["the box {box?} cannot score {found}; it can score {points}",
    "{box?} 칸에는 {found}점이 나올 수 없습니다. 가능한 점수: {points}"],
  extraPoints: ["extra is the points from further wild hands, which on this card can be {points}, found {found}",
    "extra는 와일드 패가 또 나와서 받은 점수로, 이 점수표에서 가능한 값은 {points}입니다 (입력: {found})"],
  cardFull: ["every box is filled, so there is nothing to advise",
    "칸이 모두 차서 조언할 것이 없습니다"],
  cardSize: ["this card has about {states#} positions, and with these dice the limit is {limit#}; use fewer boxes, dice or faces, or fill some boxes first",
    "이 점수표의 상황은 약 {states#}가지로, 이 주사위에서의 한도인 {limit#}가지를 넘습니다. 칸, 주사위, 면 수를 줄이거나 몇 칸을 먼저 채우세요"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  box: ["the box {box?}", "{box?} 칸"],
  aBox: ["a box", "칸"],
  filled: ["filled", "채운 칸"],
  hand: ["the hand", "패"],
  andSoOn: ["{first} ... {last}", "{first} ... {last}"],
});
