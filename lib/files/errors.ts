/** The ways to refuse a file, and the terms for its parts. */
import { errorBook } from "../common/input_error.ts";
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  cannotRead: ["cannot read {name}: {cause}", "{name} 파일을 읽을 수 없습니다: {cause}"],
  notAModule: ["{what} is one of {choices}, or a .ts or .js file, found {found?}",
    "{what}: {choices} 중 하나이거나 .ts 또는 .js 파일이어야 합니다 (입력: {found?})"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  standardInput: ["standard input", "표준 입력"],
  cannotRead: ["cannot read {name}", "{name} 파일을 읽을 수 없습니다"],
});
