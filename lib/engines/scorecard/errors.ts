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
  twoAims: ["play for a target or against an opponent, but not both",
    "목표 점수와 상대 점수표는 둘 중 하나만 줄 수 있습니다"],
  outOfStep: ["the cards are out of step: you have {mine|open box|open boxes} and move next, so the opponent must have as many or one fewer, but has {theirs}",
    "두 점수표의 차례가 맞지 않습니다. 내 빈칸이 {mine#}개이고 내 차례라면 상대의 빈칸은 같거나 하나 적어야 하는데 {theirs}개입니다"],
  earlyDuel: ["with {mine|open box|open boxes} it is too early to solve the duel; until about four are left, give a target, such as the total that you expect of the opponent",
    "빈칸이 {mine#}개이면 맞대결을 풀기에 아직 이릅니다. 네 칸쯤 남을 때까지는 상대의 예상 점수 같은 목표 점수(target)를 주세요"],
  largeTarget: ["this card has too many ways to score to be played for a target; use fewer boxes or rounder points, or fill some boxes first",
    "이 점수표는 나올 수 있는 점수가 너무 다양해 목표 점수로 풀 수 없습니다. 칸을 줄이거나 점수를 단순하게 하거나 몇 칸을 먼저 채우세요"],
  cardSize: ["this card has about {states#} positions, and with these dice the limit is {limit#}; use fewer boxes, dice or faces, or fill some boxes first",
    "이 점수표의 상황은 약 {states#}가지로, 이 주사위에서의 한도인 {limit#}가지를 넘습니다. 칸, 주사위, 면 수를 줄이거나 몇 칸을 먼저 채우세요"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  box: ["the box {box?}", "{box?} 칸"],
  aBox: ["a box", "칸"],
  filled: ["filled", "채운 칸"],
  opponent: ["the opponent's card", "상대 점수표"],
  hand: ["the hand", "패"],
  andSoOn: ["{first} ... {last}", "{first} ... {last}"],
});
