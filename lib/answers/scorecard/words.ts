/** The words and columns for scorecards. */
import { wordBook } from "../../common/phrases.ts";
import { describeColumns } from "../known_columns.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  cardBoxes: ["{count|box|boxes}", "{count#}칸"],
  cardBonus: ["a bonus of {points} at {at}", "{at}점 이상이면 보너스 {points}점"],
  "joker:forced": ["forced joker", "조커 강제"],
  "joker:free": ["free joker", "조커 자유"],
  "joker:none": ["no joker", "조커 없음"],
  "fiveAlike:true": ["five alike is a full house", "같은 눈 5개도 풀 하우스로 인정"],
  "fiveAlike:false": ["five alike is no full house", "같은 눈 5개는 풀 하우스 아님"],
  filledWith: ["{rules}; filled: {boxes}", "{rules}; 채운 칸: {boxes}"],
  opponentFilled: ["{card}; the opponent has: {boxes}", "{card}; 상대가 채운 칸: {boxes}"],
  "aim:mean": ["a mean final total of {worth}", "최종 점수는 평균 {worth}점"],
  "aim:target": ["a {worth} chance to finish on {target} or more", "{target}점 이상으로 끝날 확률은 {worth}"],
  "aim:win": ["a {worth} chance to win, with a tie as a half", "승률(무승부는 절반)은 {worth}"],
  bestTotal: ["Best play gives {aim}.", "최선의 수를 두면 {aim}입니다."],
  greedyTotal: ["Playing each turn for its own points, the mean final total is {mean}.",
    "차례마다 당장의 점수만 노리면 최종 점수는 평균 {mean}점입니다."],
  fillBox: ["score {points} in {box}", "{box}에 {points}점 적기"],
  fillBoxWithExtra: ["score {points} in {box}, and {extra} extra",
    "{box}에 {points}점 적고 추가 {extra}점 받기"],
  shouldPlay: ["You should {move}, for {aim}.", "최선은 {move}입니다. {aim}입니다."],
  shouldPlayOrEquals: ["You should {move}, for {aim}; {count} options are within rounding of that.",
    "최선은 {move}입니다. {aim}이며, 반올림 오차 안에서 같은 선택이 {count}가지 있습니다."],
  settled: ["Every move gives {aim}. For the most points, ask again with no target or opponent.",
    "무엇을 골라도 {aim}입니다. 점수를 높이려면 목표와 상대 없이 다시 물어보세요."],
  handWithRerolls: ["{dice} with {count|reroll} left", "{dice}, 다시 굴리기 {count#}번 남음"],
  optionsTitle: ["Every way to play {hand}", "모든 선택: {hand}"],
  bonusChance: ["The bonus is earned in {chance} of games.",
    "보너스를 받을 확률은 {chance}입니다."],
  bonus: ["bonus", "보너스"],
  extra: ["extra", "추가 점수"],
});

describeColumns({
  box: ["text", "칸"],
  zero: ["text", "0점일 확률"],
});
