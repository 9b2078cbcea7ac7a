/** The ways to refuse a link or a dropped file, and the terms for its parts. */
import { errorBook } from "../common/input_error.ts";
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  longLink: ["its question was too long for a link", "질문이 너무 길어 링크에 담기지 않았습니다"],
  cutLink: ["its end is missing", "끝부분이 잘렸습니다"],
  badFilled: ["a filled box is like ones:3, found {found?}",
    "채운 칸은 ones:3처럼 적습니다 (입력: {found?})"],
  noSheets: ["the workbook has no sheet with dice in it",
    "통합 문서에 주사위가 든 시트가 없습니다"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  game: ["the game", "게임"],
  view: ["the view", "화면"],
  linkPart: ["a part of the link", "링크의 항목"],
  itemOf: ["an item of {key}", "{key}의 항목"],
});
