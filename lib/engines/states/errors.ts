/** The ways to refuse a whole game, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  looseBounds: ["this game's values cannot be bounded to within 1e-9: a loop in it is too long and too large, or its payoffs are in the millions",
    "반복 구간이 너무 길고 크거나 보수가 수백만에 이르러 오차를 1e-9 이내로 맞출 수 없습니다"],
});
