/** The words and columns for any roll. */
import { wordBook } from "../../common/phrases.ts";
import { describeColumns } from "../known_columns.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  rollTitle: ["The odds of {name}", "{name}의 확률"],
  untitledRoll: ["The odds of a roll", "굴림의 확률"],
  rollNumber: ["Roll {number}", "굴림 {number}"],
  moreReadings: ["The readings of {count|more die|more dice} are left out here.",
    "나머지 주사위 {count#}개의 해석은 생략합니다."],
  cut: ["The chance that an explosion was cut off is {chance}, and no chance here is out by more.",
    "추가 굴림이 도중에 끊길 확률은 {chance}이며, 여기 나온 확률의 오차는 그 이하입니다."],
  mostCut: ["The chance that an explosion was cut off is at most {chance}, and no chance here is out by more.",
    "추가 굴림이 도중에 끊길 확률은 최대 {chance}이며, 여기 나온 확률의 오차는 그 이하입니다."],
  oneIn: ["1 in {count#}", "{count#}분의 1"],
  aboutOneIn: ["about 1 in {count#}", "약 {count#}분의 1"],
  underOneIn: ["under 1 in {count#}", "{count#}분의 1 미만"],
  rollSummary: ["Mean {mean}, standard deviation {deviation}, from {min} to {max}, quartiles {quartiles}.",
    "평균 {mean}, 표준편차 {deviation}, 범위 {min}~{max}, 사분위수 {quartiles}."],
  likeliest: ["{count|outcome}; the likeliest is {result}, at {chance}.",
    "결과는 {count#}가지이고, 가장 잘 나오는 것은 {result}입니다({chance})."],
  amongLikeliest: ["{count|outcome}; none is likelier than {result}, at {chance}.",
    "결과는 {count#}가지이고, {result}보다 잘 나오는 것은 없습니다({chance})."],
  fromTo: ["{first} to {last}", "{first}~{last}"],
  groupedOnScreen: ["The {count#} results are grouped here; --csv and --json list each.",
    "결과 {count#}가지를 구간으로 묶었습니다. --csv나 --json을 쓰면 하나씩 나옵니다."],
  meanAndSpread: ["The dashed line is the mean, and the band one standard deviation either side.",
    "점선은 평균이고, 띠는 평균에서 양쪽으로 표준편차 하나만큼입니다."],
  barWidth: ["Each bar adds up a range of {width}.",
    "막대 하나는 너비가 {width}인 구간의 합입니다."],
  tailsNotDrawn: ["Not drawn: {results}, with a chance of {chance} in all.",
    "그리지 않은 결과: {results} (확률은 모두 합쳐 {chance})."],
  rareNotDrawn: ["Not drawn: the {count#} least likely outcomes.",
    "가장 드문 결과 {count#}가지는 그리지 않았습니다."],
  result: ["Result", "결과"],
  atLeastTitle: ["The chance of at least each result", "각 값 이상이 나올 확률"],
  atLeastAxis: ["Chance of at least that", "그 값 이상일 확률"],
  roll: ["Roll", "굴림"],
});

describeColumns({
  atLeast: ["chance", "그 이상"],
  bar: ["text", "막대"],
  result: ["amount", "결과"],
});
