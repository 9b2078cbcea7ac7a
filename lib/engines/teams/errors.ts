/** The ways to refuse a pool of dice, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";
import { termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  loneDie: ["a comparison needs two or more dice, found 1; for the odds of one, use the roll command, or die in the library",
    "비교하려면 주사위가 둘 이상 필요한데 하나뿐입니다. 하나의 확률은 roll 명령이나 라이브러리의 die로 구하세요"],
  oddPool: ["two equal teams need an even number of dice, found {count}; compare takes any number, as does compareDice in the library",
    "똑같이 나누려면 주사위가 짝수 개여야 하는데 {count}개입니다. compare 명령과 라이브러리의 compareDice는 개수에 상관없이 쓸 수 있습니다"],
  poolSize: ["{task} takes at most {limit} dice, found {count}",
    "{task}에는 주사위를 {limit}개까지 쓸 수 있는데 {count}개입니다"],
  teamOutcomes: ["a die in a team has at most {limit#} equally likely outcomes, found about {about}; use a smaller roll, or compare, which has no such limit",
    "조합에 넣는 주사위는 확률이 같은 경우의 수가 {limit#}가지 이하여야 하는데 약 {about}가지입니다. 더 작은 굴림을 쓰거나, 이 제한이 없는 compare를 쓰세요"],
  teamSteps: ["{task} of these dice would take about {billions#} billion steps and {megabytes#} MB; the limits are {maxBillions} billion and {maxMegabytes} MB. Use fewer dice, fewer faces or faces closer together",
    "이 주사위로는 {task}에 약 {billions#}×10억 단계와 {megabytes#} MB가 필요합니다. 한도는 {maxBillions}×10억 단계와 {maxMegabytes} MB입니다. 주사위나 면 수를 줄이거나 눈 사이의 간격을 좁히세요"],
  slowComparison: ["comparing every two of these dice would take too long; use fewer or smaller rolls",
    "이 주사위를 둘씩 모두 비교하려면 너무 오래 걸립니다. 굴림의 수나 크기를 줄이세요"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  teamTable: ["a table of all teams", "전체 조합 표"],
  oneTeam: ["counting one team", "한 조합의 계산"],
  search: ["a search", "탐색"],
  draft: ["a draft", "번갈아 고르기"],
});
