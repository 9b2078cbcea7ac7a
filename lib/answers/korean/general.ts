import { type Language, translation } from "../../common/phrases.ts";
import type { GENERAL_WORDS } from "../english/general.ts";

// deno-fmt-ignore
export const KOREAN_GENERAL: Language = translation<typeof GENERAL_WORDS>("word", {
  rows: "행",
  fraction: "분수",
  andNo: ", ",
  standIn: "{letter} 대신 {standIn}",
  andSoOn: "등",
  standIns: "PNG 글꼴에 없는 글자가 있어 바꿔서 표시합니다({letters}). SVG와 CSV에는 원래 글자가 그대로 있습니다.",
  noSuchColumn: "{kind} 마크의 행에 {found?} 열이 없습니다. 있는 열: {columns}.",
  replaced: "다른 값이 들어 있던 saved/{name} 파일을 덮어썼습니다. 둘 다 남기려면 save에 이름을 지정하세요.",
  yes: "예",
  none: "없음",
  nearNothing: "거의 0%",
  nearCertain: "거의 100%",
  longFraction: "{digits#}자리 분수",
  firstOf: "{title} (전체 {total#}개 중 처음 {shown}개)",
  or: " 또는 ",
  and: ", ",
  orElse: ", 또는 ",
  andThen: " → ",
  player: "플레이어",
  best: "최선",
  worse: "그 외",
  outcome: "결과",
  rules: "규칙",
  inPercent: "단위는 %입니다.",
  madeFolder: "{folder} 폴더와 첫 노트북을 만들었습니다. 그 폴더에서 `deno task lab`을 실행하면 열립니다.",
  runningNotebook: "[{number}/{count}] {name} 실행 중",
  writingReport: "보고서를 쓰는 중",
  wrote: "{folder} 폴더에 파일 {count#}개를 만들었습니다. 그 안의 index.html을 여세요.",
});
