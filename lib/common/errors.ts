/** The ways to refuse any argument, and the terms for its parts. */
import { errorBook } from "./input_error.ts";
import { termBook } from "./phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  wholeNumber: ["{name} must be a whole number from {min#} to {max#}, found {found?}",
    "{name}: {min#}부터 {max#}까지의 정수여야 합니다 (입력: {found?})"],
  wholeNumberFrom: ["{name} must be a whole number from {min} up, found {found?}",
    "{name}: {min} 이상의 정수여야 합니다 (입력: {found?})"],
  choice: ["{name} must be one of {choices}, found {found?}",
    "{name}: {choices} 중 하나여야 합니다 (입력: {found?})"],
  unknownKey: ["{name} may hold {allowed}, found {found?}",
    "{name}에 쓸 수 있는 것은 {allowed}입니다 (입력: {found?})"],
  accuracy: ["accuracy must be from {min} to 1, found {found?}",
    "accuracy는 {min} 이상 1 이하여야 합니다 (입력: {found?})"],
  timeLimit: ["the time limit must be seconds above 0, found {found?}",
    "제한 시간은 0보다 큰 초 단위 값이어야 합니다 (입력: {found?})"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  rerollsLeft: ["the rerolls left", "남은 횟수"],
});
