import { type Language, translation } from "../../common/phrases.ts";
import type { STATE_ERROR_TEMPLATES, STATE_TERM_TEMPLATES } from "../../engines/states/errors.ts";

// deno-fmt-ignore
export const KOREAN_STATE_ERRORS: Language = translation<typeof STATE_ERROR_TEMPLATES>("state", {
  // Its rules
  notPlainData: "상태는 수, 문자열, true, null, 또는 이들과 false로 된 목록이나 일반 객체여야 합니다 (입력: {found?})",
  oddField: "상태의 {field?} 필드 값이 {found?}입니다. 이름을 잘못 적었거나 필드가 빠지지 않았는지 확인하세요",
  deepState: "상태가 {limit}단계보다 깊게 중첩되어 있거나 자기 자신을 담고 있습니다",
  stepInState: "roll()이나 end() 같은 단계는 상태나 start에 넣을 수 없습니다",
  noStep: "상태이거나 choose, roll, gain, end 중 하나여야 합니다 (반환값: {found?}). return이 빠지지 않았는지 확인하세요",
  deepSteps: "단계가 {limit}겹보다 깊게 중첩되어 있습니다. 반복하려면 상태를 반환하세요",
  threw: "{rule}에서 오류가 났습니다: {cause}",
  changedState: "next가 받은 인수를 고쳤습니다({state}). { ...state }처럼 새 상태를 반환하세요",
  notMoves: "choose에는 플레이어와, 수를 이름별로 담은 객체를 주세요 (입력: {found?})",
  noMove: "choose에 둘 수 있는 수가 없습니다",
  noSuchPlayer: "플레이어는 {players#}명이고 번호는 0부터이므로 {found?}번 플레이어는 없습니다",
  severalFaces: 'roll은 함수에 눈 하나를 넘기며, "2d6"이면 그 합입니다. 주사위를 따로 받으려면 pool(6, 2).sorted()를 굴리세요',
  noSuchState: "이 게임에서는 {part} 값이 {found}일 수 없습니다. 시작 상태는 {start}입니다",
  notPayoffs: "{step}에는 {wanted} 값이 필요합니다 (입력: {found?})",
  notAPayoff: "{step}에는 절댓값이 2^53 이내인 수나 Fraction이 필요합니다 (입력: {found?}). 게임에 한도가 빠지지 않았는지 확인하세요",

  // Its loops and its size
  endless: "이 게임은 끝나지 않을 수 있습니다: {loop}. 게임을 끝내는 규칙을 넣으세요",
  endlessAlone: "이 게임은 끝나지 않거나 손해 없이 반복될 수 있습니다: {loop}. 게임을 끝내는 규칙을 넣거나 반복할 때마다 점수를 잃게 하세요",
  unsolvedLoop: "선택이 들어 있는 반복은 혼자 하거나 두 사람의 보수 합이 일정할 때만 풀 수 있습니다. 이 게임의 반복: {loop}{sums}",
  manyStates: "이 게임은 상태가 {limit#}개를 넘습니다. {growing}",
  largeGame: "이 게임은 상태 {states#}개에서 이미 너무 큽니다. {growing}",
  tooLargeForExact: "세 명 이상이거나 보수의 합이 일정하지 않으면 동률을 분수로 가려야 하는데, 그러기에는 게임이 너무 큽니다",
  looseBounds: "게임이 너무 길거나 보수가 너무 커서 오차를 1e-9 이내로 맞출 수 없습니다. 보수를 줄여 보세요",
  slowDice: "상태 {states#}개에서 이미 주사위를 만드는 데 시간이 너무 걸립니다. 주사위는 next 밖에서 한 번만 만들고, 게임이 끝나는지 확인하세요. {growing}",
  manyEndings: "보수의 종류가 너무 많거나 게임이 너무 길어서 결말을 셀 수 없습니다",
  unlimitedPayoffs: '추가 굴림이 이어질수록 보수가 커져서 범위를 정할 수 없습니다. die("d6!", { depth: 10 })처럼 추가 굴림이 있는 주사위마다 depth를 정하세요',
  needsDepth: '추가 굴림에 끝이 없으면 이 게임의 범위를 정할 수 없습니다. die("d6!", { depth: 10 })처럼 추가 굴림이 있는 주사위마다 depth를 정하세요',

  // Habits
  notHabits: "play에는 플레이어 {players#}명의 습관을 담은 목록을 주세요 (입력: {found?})",
  notAHabit: '습관은 상태를 받아 수를 돌려주는 함수이거나 "best" 또는 "counter"여야 합니다 (입력: {found?})',
  endlessHabits: "이 습관대로 하면 게임이 끝나지 않을 수 있습니다: {loop}",
  moveNotOpen: "플레이어 {player}의 습관이 고른 수는 {found?}인데, 둘 수 있는 수는 {moves}입니다",
});

// deno-fmt-ignore
export const KOREAN_STATE_TERMS: Language = translation<typeof STATE_TERM_TEMPLATES>("stateTerm", {
  game: "전체 게임",
  start: "시작 상태",
  state: "상태",
  inStart: "첫 상태 {state}",
  inState: "상태 {state} (경로: {route})",
  noChoices: "선택이 없는 단계",
  rolled: "{face} 나옴",
  skipped: "{count#}단계 더",
  loop: "{state}에서 제자리로 돌아오는 경로({route})",
  rollFunction: "눈이 {face}일 때 roll에 준 함수",
  rollsThen: "roll의 마지막 인수",
  habitOf: "플레이어 {player}의 습관",
  onePayoff: "수 하나(players가 1이므로)로 된",
  unequalEnds: "; 결말의 보수 합이 {sum}일 때도 있고 {other}일 때도 있습니다",
  payoffEach: "플레이어마다 하나씩, 수 {players}개의 목록으로 된",
  fieldGrows: "{field?} 필드가 계속 커져 {value}에 이르렀습니다",
  stateGrows: "상태가 {value}에 이르렀습니다",
});
