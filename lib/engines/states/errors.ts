/** The ways to refuse a whole game, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  looseBounds: ["this game's values cannot be bounded to within 1e-9: it is too long, or its payoffs are too large; try smaller payoffs",
    "게임이 너무 길거나 보수가 너무 커서 오차를 1e-9 이내로 맞출 수 없습니다. 보수를 줄여 보세요"],
});
