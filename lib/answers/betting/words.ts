/** The words and columns for betting. */
import { wordBook } from "../../common/phrases.ts";
import { KOREAN } from "../../engines/betting/tree.ts";
import { describeColumns } from "../known_columns.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  betSizes: ["A bet or raise is {sizes}, with at most {cap} in a round.",
    "베팅과 레이즈는 {sizes}이며, 한 라운드에 {cap}번까지입니다."],
  twoRounds: ["There is a round after each card.", "패를 한 장 받을 때마다 베팅합니다."],
  nextCard: ["second card", "둘째 장"],
  betOf: ["bet {size}", "{size} 베팅"],
  raiseOf: ["raise {size}", "{size} 레이즈"],
  "size:ping": ["one ante (삥 ping)", "삥"],
  "size:ttadang": ["double (따당 ttadang)", "따당"],
  "size:quarter": ["a quarter pot", "쿼터"],
  "size:half": ["half the pot", "하프"],
  "size:full": ["the whole pot", "풀"],
  cap: ["cap {cap}", "베팅 {cap}번까지"],
  rounds: ["{rounds} rounds", "{rounds}라운드"],
  againstHabit: ["against {habit}", "상대 습관 {habit}"],
  action: ["Action", "선택"],
  inAntes: ["Values are in antes.", "값의 단위는 기본 판돈입니다."],
  whatAValueIs: ["A value is what you win in the whole game, in antes.",
    "기댓값은 한 판 전체에서 따는 금액이며, 단위는 기본 판돈입니다."],
  bounds: ["The first player wins between {lower} and {upper} antes a game.",
    "선의 한 판 평균 손익은 기본 판돈의 {lower}배 이상 {upper}배 이하입니다."],
  notConverged: ["NOT CONVERGED: the time limit left these bounds wider than was asked.",
    "수렴하지 않음: 제한 시간 때문에 오차 범위가 요청한 것보다 넓습니다."],
  counterWins: ["The best counter wins {first} antes a game as the first player, and {second} as the second.",
    "최선으로 대응하면 한 판에 선일 때 기본 판돈의 {first}배, 후일 때 {second}배를 땁니다."],
  bettingPosition: ["The {seat} player holds {cards} {when}, with {pot} in the pot",
    "{when} {seat}의 패는 {cards}, 판돈은 {pot}"],
  unexplained: ["Best play never reaches this position: no hand bets as the opponent did, so the values assume any hand.",
    "최선의 전략에서는 나오지 않는 상황입니다. 상대처럼 베팅하는 패가 없어, 상대가 어떤 패든 가질 수 있다고 보고 계산했습니다."],
  neverReached: ["Best play never reaches this position with these cards.",
    "이 패로 최선의 수를 두면 이 상황은 나오지 않습니다."],
  rarelyReached: ["Best play almost never reaches this position, so the advice is rough.",
    "최선의 전략에서는 거의 나오지 않는 상황이라 조언이 정확하지 않을 수 있습니다."],
  reached: ["With these cards, {chance} of games go this way.",
    "이 패로는 {chance}의 판이 이렇게 흘러갑니다."],
  opponentHolds: ["The opponent holds {hands}.", "상대의 패는 {hands}입니다."],
  likeliestHands: ["The opponent's likeliest hands: {hands}.", "상대가 가졌을 법한 패: {hands}."],
  likelyToHold: ["The opponent is likely to hold:", "상대가 가졌을 법한 패:"],
  opponentTitle: ["What your opponent is likely to hold", "상대가 가졌을 법한 패"],
  showdown: ["Showdown, for a pot of {pot}.", "패를 엽니다. 판돈은 {pot}입니다."],
  youFold: ["You fold, and lose {stake}.", "내가 죽었습니다. 잃은 금액은 {stake}입니다."],
  opponentFolds: ["Your opponent folds, and you win {stake}.",
    "상대가 죽었습니다. 딴 금액은 {stake}입니다."],
});

describeColumns({
  action: ["text", "선택"],
  first: ["text", "선"],
  history: ["text", "베팅 기록"],
  putsIn: ["amount", "내는 돈"],
  second: ["text", "후"],
  ...Object.fromEntries(Object.entries(KOREAN).map(([action, name]) => [action, ["text", name]])),
});
