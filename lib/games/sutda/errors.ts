/** The ways to refuse Sutda cards and tables, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";
import { termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  notACard: ["a card is a month from 1 to 10, alone or as in 3b or 3광, found {found?}",
    "패는 1부터 10까지의 월로 적거나 3광, 3b처럼 적습니다 (입력: {found?})"],
  noSuchCard: ["the card {found?} does not exist: month {month} has {first} and {second} (b is 광, a is 열, r is 띠)",
    "없는 패입니다 (입력: {found?}). {month}월의 패는 {first}, {second}입니다"],
  cardTwice: ["the card {card} is named twice, but the deck has one",
    "{card} 패는 한 장뿐인데 두 번 나왔습니다"],
  monthTooOften: ["month {month} is named {times} times, but the deck has two of it",
    "{month}월 패는 두 장뿐인데 {times}번 나왔습니다"],
  cardCount: ["a hand has 2 or 3 cards, found {count}",
    "패는 2장이나 3장이어야 하는데 {count}장입니다"],
  whichHand: ["{found?} could be any of {hands}; give the cards",
    "{found?}에 해당하는 패는 여러 가지입니다. 다음 중 하나로 적으세요: {hands}"],
  handIsGone: ["the cards that are seen or shown leave no {name}",
    "이미 보았거나 공개된 패를 빼면 {name} 패가 나올 수 없습니다"],
  needsFullRules: ["{name} needs the full rules, found the simple rules",
    "{name} 옵션은 정식 규칙에서만 쓸 수 있는데 지금은 간단 규칙입니다"],
  needsSpecialHands: ["{name} needs the special hands, which are off",
    "{name} 옵션은 특수 족보가 있어야 쓸 수 있는데 지금은 꺼져 있습니다"],
  shownCount: ["each opponent shows at most one card, found {count} for {opponents|opponent}",
    "상대는 한 장씩만 공개하는데, 상대 {opponents#}명에 공개한 패가 {count}장입니다"],
  deckTooSmall: ["the deck has {left} cards left after your {size} and {seen} seen, enough for {most} opponents, found {opponents}",
    "내 패 {size}장과 이미 본 {seen}장을 빼면 {left}장이 남아 상대는 {most}명까지인데 {opponents}명입니다"],
  bettingCards: ["betting is with 2 cards, found {count}",
    "베팅은 패 2장으로 하는데 {count}장입니다"],
  whichCard: ["say which card of month {month} you hold: {first} or {second}",
    "{month}월의 어느 패인지 적으세요: {first} 또는 {second}"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  hand: ["a hand", "패"],
  sutdaName: ["{korean} {romanized} ({english})", "{korean}"],
  threeCardOpponents: ["opponents with three cards", "세 장 섯다의 상대 수"],
});
