/** The ways to refuse a named game, and the terms for its parts. */
import { errorBook } from "../common/input_error.ts";
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  noSettings: ["this game has no settings", "이 게임에는 설정이 없습니다"],
  replyHands: ["a reply takes 2 hands, A's final one and B's, found {count}",
    "응수를 구하려면 A의 최종 패와 B의 패, 2개가 필요한데 {count}개입니다"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  settings: ["the settings", "설정"],
  strategySides: ["sides in a whole strategy", "전체 전략의 면 수"],
});
