import { type Language, translation } from "../../common/phrases.ts";
import type { CARD_ERROR_TEMPLATES, CARD_TERM_TEMPLATES } from "../../engines/scorecard/errors.ts";

// deno-fmt-ignore
export const KOREAN_CARD_ERRORS: Language = translation<typeof CARD_ERROR_TEMPLATES>("card", {
  cardIsText: "점수표는 SCORECARDS.yacht 같은 객체여야 합니다 (입력: {found?})",
  notBoxes: "boxes는 칸마다 주사위 눈을 받는 함수를 담은 객체여야 합니다 (입력: {found?})",
  boxesAlike: "{first?} 칸과 {second?} 칸은 입력할 때 구별되지 않습니다",
  notPoints: "점수는 절댓값이 2^53 이내인 수나 Fraction이어야 합니다 (입력: {found?})",
  bonusBoxes: "보너스에는 합산할 칸 이름의 목록인 boxes가 필요합니다 (입력: {found?})",
  bonusScore: "{box?} 칸은 보너스에 합산되므로 점수가 0 이상의 정수여야 합니다 (입력: {found})",
  negativePoints: "{name}: 음수일 수 없습니다 (입력: {found})",
  jokerWithoutWild: "조커를 쓰려면 어떤 패가 와일드이고 몇 점인지 정하는 wild가 필요합니다",
  noFiveAlike: "fiveAlike를 쓰려면 요트처럼 같은 눈 5개에도 점수를 주는 {box?} 칸이 필요합니다",
  boxTwice: "{box?} 칸이 두 번 나왔습니다",
  cannotScore: "{box?} 칸에는 {found}점이 나올 수 없습니다. 가능한 점수: {points}",
  extraPoints: "extra는 와일드 패가 또 나와서 받은 점수로, 이 점수표에서 가능한 값은 {points}입니다 (입력: {found})",
  cardFull: "칸이 모두 차서 조언할 것이 없습니다",
  cardSize: "이 점수표의 상황은 약 {states#}가지로, 이 주사위에서의 한도인 {limit#}가지를 넘습니다. 칸, 주사위, 면 수를 줄이거나 몇 칸을 먼저 채우세요",
  handCount: "이 주사위로 나오는 패는 {count#}가지로, 이 점수표에는 너무 많습니다. 주사위, 면, 칸 수를 줄이세요",
  bonusSize: "빈 칸 {count}개로 {at#}점을 넘겨야 하는 보너스는 경우가 너무 많습니다. 기준 점수나 칸 수를 줄이세요",
  largePoints: "총점이 약 {about#}점이면 오차를 1e-9 이내로 맞출 수 없습니다. 모든 점수를 10 이상의 수로 나누세요",
});

// deno-fmt-ignore
export const KOREAN_CARD_TERMS: Language = translation<typeof CARD_TERM_TEMPLATES>("cardTerm", {
  card: "점수표",
  boxCount: "칸 수",
  box: "{box?} 칸",
  aBox: "칸",
  filled: "채운 칸",
  hand: "패",
  habit: "습관",
  andSoOn: "{first} ... {last}",
});
