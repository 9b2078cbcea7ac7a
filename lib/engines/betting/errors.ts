/** The ways to refuse a betting game, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";
import { termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  unknownHand: ['a hand here is like "{example}", found {found?}',
    '패는 "{example}"처럼 적습니다 (입력: {found?})'],
  noOpeningBet: ["bets needs a size that can open: ping, quarter, half or full",
    "먼저 걸 수 있는 베팅이 하나는 있어야 합니다: 삥(ping), 쿼터(quarter), 하프(half), 풀(full)"],
  treeSize: ["this betting has over {limit#} decisions, which is the limit; use fewer bet sizes, a lower cap or one round",
    "이 베팅은 선택 지점이 한도인 {limit#}개를 넘습니다. 베팅 종류나 횟수를 줄이거나 한 라운드로 하세요"],
  actionNotOpen: ["{found?} is not open {when}; the actions are {actions}",
    "{when} 할 수 없는 선택입니다 (입력: {found?}). 할 수 있는 선택: {actions}"],
  bettingOver: ["the betting is over once {found?} is played {when}; the actions there are {actions}",
    "{when} {found?} 선택으로 베팅이 끝납니다. 그때 할 수 있는 선택: {actions}"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  bet: ["a bet", "베팅"],
  habit: ["a habit", "습관"],
  after: ['after "{history}"', '"{history}" 다음에'],
  atStart: ["at the start", "처음에"],
});
