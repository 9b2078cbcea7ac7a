/** The ways to refuse a whole game, and the terms for its parts. */
import { errorBook } from "../common/input_error.ts";
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  noSuchState: ["this game never has {found} as {part}; its start is {start}",
    "이 게임에서는 {part} 값이 {found}일 수 없습니다. 시작 상태는 {start}입니다"],
  noSuchCards: ["in this game the deck {part} never has {count|copy|copies} of the card {card}; a deck is the list of its cards, as in the start, {start}",
    "이 게임에서는 덱 {part}에 {card} 카드가 {count#}장일 수 없습니다. 덱은 시작 상태 {start}에서처럼 카드의 목록으로 적습니다"],
  notSorted: ["this game always has {part} in order; sort it, from the lowest up",
    "이 게임에서는 {part} 목록이 항상 정렬되어 있습니다. 오름차순으로 적으세요"],
  otherFields: ["in this game {part} never has the fields {found}; give its own, and all of them, as in the start, {start}",
    "이 게임에서는 {part}의 필드가 {found}일 수 없습니다. 시작 상태 {start}에서처럼 필드를 빠짐없이 적으세요"],
  manyStates: ["this game has more than {limit#} states; {growing}",
    "이 게임은 상태가 {limit#}개를 넘습니다. {growing}"],
  largeGame: ["this game is too large to hold, at {states|state}; {growing}",
    "이 게임은 상태 {states#}개에서 이미 너무 큽니다. {growing}"],
  slowDice: ["this game spends too long making dice, at {states#} states; make each die once, outside next, and check that the game ends: {growing}",
    "상태 {states#}개에서 이미 주사위를 만드는 데 시간이 너무 걸립니다. 주사위는 next 밖에서 한 번만 만들고, 게임이 끝나는지 확인하세요. {growing}"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  fieldGrows: ["the field {field?} keeps growing, and has come to {value}",
    "{field?} 필드가 계속 커져 {value}에 이르렀습니다"],
  stateGrows: ["the state has come to {value}", "상태가 {value}에 이르렀습니다"],
});
