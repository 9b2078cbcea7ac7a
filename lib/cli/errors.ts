/** How the command refuses its words and flags. */
import { errorBook } from "../common/input_error.ts";
import { termBook } from "../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  usage: ["{cause}; see --help", "명령을 이해하지 못했습니다({cause}). --help를 참고하세요"],
  extraWords: ["{cause}; see --help, and put quotes around any path or command that has spaces",
    "인자가 너무 많습니다({cause}). --help를 참고하고, 경로나 명령에 공백이 있다면 따옴표로 감싸세요"],
  notForThisGame: ["{flag} is not for {kind}", "{flag} 옵션은 {kind}에 쓸 수 없습니다"],
  assignment: ["{flag} takes {form}, with commas between several, found {found?}",
    "{flag} 옵션은 {form} 형식으로 적고, 여러 개는 쉼표로 나눕니다 (입력: {found?})"],
  assignedTwice: ["{flag} gives {found?} twice", "{flag} 옵션에 {found?} 항목이 두 번 있습니다"],
  noSettings: ["this game has no settings; a game file has them if its default export is a function",
    "이 게임에는 설정이 없습니다. 게임 파일은 기본 내보내기가 함수일 때 설정을 받습니다"],
  unknownSetting: ["this game's settings are {settings}, found {found?}",
    "이 게임의 설정은 {settings}입니다 (입력: {found?})"],
  oneHand: ["a scorecard takes one hand, found {count}",
    "점수표에는 패를 하나만 주어야 하는데 {count}개입니다"],
  boxesWithAim: ["--boxes is for play for the mean, so leave out --target and --opponent",
    "--boxes는 평균 점수를 노릴 때만 쓸 수 있으니 --target과 --opponent를 빼세요"],
  boxesWithHand: ["--boxes is for the whole card, so it takes no hand",
    "--boxes는 점수표 전체에 대한 옵션이므로 패와 함께 쓸 수 없습니다"],
  stateNotJson: ["--state takes JSON, such as {example}, found {found?}",
    "--state에는 {example} 같은 JSON을 적습니다 (입력: {found?})"],
  stateWithSecrets: ["in a game with sees, --state asks for advice, so it cannot go with --habits or --csv",
    "sees가 있는 게임에서 --state는 조언을 구하는 옵션이므로 --habits나 --csv와 함께 쓸 수 없습니다"],
  closenessWithHabits: ["--accuracy and --time-limit are for solving, so they cannot go with --habits",
    "--accuracy와 --time-limit은 풀이에 쓰는 옵션이므로 --habits와 함께 쓸 수 없습니다"],
  noHands: ["a whole game takes no hands, found {found?}; give a position with --state",
    "전체 게임에는 패를 줄 수 없습니다 (입력: {found?}). 상황은 --state로 지정하세요"],
  needHands: ["{flags} can be used only with a hand", "{flags} 옵션을 쓰려면 패가 필요합니다"],
  fileFlags: ["--layout, --columns, --sheet and --encoding are for a file, not for typed dice",
    "--layout, --columns, --sheet, --encoding은 직접 적은 주사위가 아니라 파일에 쓰는 옵션입니다"],
  sidesOrFace: ["{number} could be a number of sides or a fixed result; write d{number} or '[{number}]'",
    "{number}: 면 수인지 고정된 값인지 알 수 없습니다. d{number} 또는 '[{number}]' 형태로 적으세요"],
  oneDieOrTwo: ["{found?} could be one die or two; close the gap, or write [{count}]",
    "{found?}: 주사위 하나인지 둘인지 알 수 없습니다. 붙여 쓰거나 [{count}]처럼 적으세요"],
  fileAmongDice: ["{found?} is a file; give one file alone, or two or more dice",
    "{found?}: 파일입니다. 파일 하나만 주거나 주사위를 둘 이상 주세요"],
  loneDie: ["compare takes two or more dice; for the odds of one, use: oddsbook roll {found}",
    "compare에는 주사위가 둘 이상 필요합니다. 하나의 확률은 이렇게 구하세요: oddsbook roll {found}"],
  withSummary: ["{cause}. {summary}", "{cause}. {summary}"],
  notProven: ["no team was proven best in time; the team-dice command gives the best found",
    "제한 시간 안에 최선임이 증명된 조합이 없습니다. team-dice 명령은 지금까지 찾은 최선을 보여 줍니다"],
  output: ["cannot write the output: {cause}", "결과를 출력할 수 없습니다: {cause}"],
  needsCheck: ['--cases, --seed, --time-limit and --json go with --check, which takes the command that runs your program, such as "python3 solution.py"',
    '--cases, --seed, --time-limit, --json은 --check와 함께 쓰고, --check에는 "python3 solution.py"처럼 프로그램을 실행하는 명령을 적습니다'],
});

// deno-fmt-ignore
export const TERMS = termBook({
  aWholeGame: ["a whole game", "전체 게임"],
  theHabits: ["the list of habits", "습관 목록"],
  aScorecard: ["a scorecard", "점수표"],
  aRerollGame: ["a reroll game", "다시 굴리기 게임"],
});
