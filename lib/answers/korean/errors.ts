import { type Language, translation } from "../../common/phrases.ts";
import type { ERROR_TEMPLATES, TERM_TEMPLATES } from "../../common/errors.ts";
import type { VALUE_TEMPLATES } from "../../common/phrases.ts";

// deno-fmt-ignore
export const KOREAN_ERRORS: Language = translation<typeof ERROR_TEMPLATES>("error", {
  // Arguments
  wholeNumber: "{name}: {min#}부터 {max#}까지의 정수여야 합니다 (입력: {found?})",
  wholeNumberFrom: "{name}: {min} 이상의 정수여야 합니다 (입력: {found?})",
  choice: "{name}: {choices} 중 하나여야 합니다 (입력: {found?})",
  notAnObject: "{name}: 객체여야 합니다 (입력: {found?})",
  unknownKey: "{name}에 쓸 수 있는 것은 {allowed}입니다 (입력: {found?})",
  notAFunction: "{name}: 함수여야 합니다 (입력: {found?})",
  nameNotText: "이름은 문자열이어야 합니다 (입력: {found?})",
  timeLimit: "제한 시간은 0보다 큰 초 단위 값이어야 합니다 (입력: {found?})",

  // Fractions
  zeroDenominator: "분모가 0인 분수는 만들 수 없습니다 (입력: {top}/0)",
  notAFraction: "분수나 유한한 수여야 합니다 (입력: {found?})",
  divisionByZero: "0으로 나눌 수 없습니다 (나누려던 값: {value})",
  fractionPart: "분자와 분모는 bigint나 안전한 정수여야 합니다 (입력: {found?})",

  // Dice
  diceNotAList: "주사위는 목록으로 주어야 합니다 (입력: {found?})",
  diceCount: "주사위는 1개부터 {limit}개까지 쓸 수 있는데 {count#}개입니다",
  notADie: "주사위는 눈의 목록이나 d6, 2d8+1, 4d6kh3, 6d10>=7, d8!, 4dF, d{1,2,2,5} 같은 표기로 적습니다 (입력: {found?})",
  dieResults: "주사위 하나의 서로 다른 결과는 {limit#}가지 이하여야 합니다",
  dieSize: "주사위가 너무 큽니다({digits#}자리 가중치 {weights#}개). 주사위 수나 depth를 줄이세요",
  dieSteps: "모두 굴리려면 계산이 {limit}백만 단계를 넘습니다. 주사위나 면 수를 줄이세요",
  strayWeights: "치우친 주사위에는 weights나 chances를 씁니다 (입력: {found?})",
  loadedTwice: "가중치는 표기, weights, chances 중 한 가지로만 지정하세요",
  shareCount: "눈 {count#}개에 맞는 {measure} 값이 필요합니다 (입력: {found?})",
  notAShare: "정수 가중치나 0.25, 1/4, 25% 같은 확률이어야 합니다 (입력: {found?})",
  zeroWeights: "가중치가 모두 0입니다",
  weightDigits: "주사위 하나의 가중치 합은 {limit}자리 이하여야 합니다",
  chanceSum: "확률의 합이 1이 아니라 {sum}입니다",
  barePercentages: "확률의 합이 1이 아니라 {sum}입니다. 백분율이라면 값마다 %를 붙이세요",
  roundedChances: "확률의 합이 1이 아니라 {sum}입니다. 반올림한 값이라면 1/6 같은 분수나 정수 가중치로 적으세요",

  // Teams
  loneDie: "비교하려면 주사위가 둘 이상 필요한데 하나뿐입니다. 하나의 확률은 roll 명령이나 라이브러리의 die로 구하세요",
  oddPool: "똑같이 나누려면 주사위가 짝수 개여야 하는데 {count}개입니다. compare 명령과 라이브러리의 compareDice는 개수에 상관없이 쓸 수 있습니다",
  poolSize: "{task}에는 주사위를 {limit}개까지 쓸 수 있는데 {count}개입니다",
  teamOutcomes: "조합에 넣는 주사위는 확률이 같은 경우의 수가 {limit#}가지 이하여야 하는데 약 {about}가지입니다. 더 작은 굴림을 쓰거나, 이 제한이 없는 compare를 쓰세요",
  teamSteps: "이 주사위로는 {task}에 약 {billions#}×10억 단계와 {megabytes#} MB가 필요합니다. 한도는 {maxBillions}×10억 단계와 {maxMegabytes} MB입니다. 주사위나 면 수를 줄이거나 눈 사이의 간격을 좁히세요",
  topTooLarge: "top은 {limit#} 이하여야 합니다 (입력: {top})",
  notATeam: "조합은 주사위 {count}개 중 절반의 번호로 적습니다 (입력: {found?})",

  // Betting
  cardNames: "cards는 서로 다른 이름의 목록이어야 하며, 이름에 공백이나 쉼표를 쓸 수 없습니다",
  roundsNeedCards: "두 라운드로 하려면 패가 두 장이어야 합니다",
  rankNotANumber: "{hand?}의 순위는 수여야 합니다 (입력: {found?})",
  unknownHand: '패는 "{example}"처럼 적습니다 (입력: {found?})',
  accuracy: "accuracy는 {min} 이상 1 이하여야 합니다 (입력: {found?})",
  betsNotAList: "bets는 베팅 크기의 목록이어야 합니다 (입력: {found?})",
  noOpeningBet: "먼저 걸 수 있는 베팅이 하나는 있어야 합니다: 삥(ping), 쿼터(quarter), 하프(half), 풀(full)",
  treeSize: "이 베팅은 선택 지점이 한도인 {limit#}개를 넘습니다. 베팅 종류나 횟수를 줄이거나 한 라운드로 하세요",
  historyNotText: "베팅 기록은 문자열이어야 합니다 (입력: {found?})",
  actionNotOpen: "{when} 할 수 없는 선택입니다 (입력: {found?}). 할 수 있는 선택: {actions}",
  bettingOver: "{when} {found?} 선택으로 베팅이 끝납니다. 그때 할 수 있는 선택: {actions}",
  habitThrew: '패가 {cards}이고 기록이 "{history}"일 때 습관 함수가 실패했습니다: {cause}',
  habitChoice: "선택 하나나 선택별 확률을 반환해야 합니다 (반환값: {found?})",
  habitChances: "확률은 0 이상이고 합이 1이어야 합니다 (반환값: {chances})",

  // The rules of a reroll game
  gameIsText: "게임은 GAMES.chicago 같은 객체여야 합니다 (입력: {found?})",
  ruleNotAFunction: "{rule}: 주사위 눈을 받는 함수여야 합니다 (입력: {found?})",
  gameFaces: "faces는 면 수, 목록, 표기, 주사위 중 하나여야 합니다 (입력: {found?})",
  gameFace: "눈은 수, 쉼표 없는 문자열, 또는 이들로 된 목록이나 객체여야 합니다 (입력: {found?})",
  facesSpeltAlike: "서로 다른 두 눈의 표기가 똑같이 {name?}입니다. 같은 눈을 수와 문자열로 한 번씩 적었는지 확인하세요",
  diceAsText: 'dice는 수이거나 ["d12", "d6"] 같은 주사위 목록이어야 합니다 (입력: {found?})',
  diceNamedAlike: "서로 다른 두 주사위의 이름이 똑같이 {found?}입니다",
  facesBesideList: "주사위를 목록으로 주면 눈이 각각 정해지므로 faces는 빼세요",
  noSettings: "이 게임에는 설정이 없습니다",
  seatsNotAList: "seats는 플레이어별 규칙의 목록이어야 합니다 (입력: {found?})",
  seatsAndRerolls: "rerolls는 {count}자리분인데 seats는 {seats}자리입니다",
  seatsAndPlayers: "이 게임은 {seats#}자리인데 {players}명이 합니다",
  seatScores: "모든 자리의 점수는 전부 수이거나 전부 목록이어야 하는데, {player}의 점수 형태가 A와 다릅니다",
  seatCount: "rerolls는 {seats}자리분인데 {players}명이 합니다",
  splitTies: "{players}명이 할 때 ties는 later나 first여야 합니다. split은 두 명일 때만 씁니다",
  simultaneousRerolls: "동시 선택은 두 명이 한 번씩 다시 굴릴 때만 풀 수 있습니다 (입력한 횟수: {rerolls})",
  ruleThrew: "{hand}에 대한 게임의 {rule} 함수가 실패했습니다: {cause}",
  notAScore: "{hand}의 score는 수이거나 수의 목록이어야 합니다 (반환값: {found?})",
  scoreItem: "{hand}의 score는 수이거나 수의 목록이어야 합니다 (목록에 든 값: {found?})",
  scoreIsList: "{hand}의 score는 목록인데 {other}의 score는 수입니다",
  scoreIsNumber: "{hand}의 score는 수인데 {other}의 score는 목록입니다",
  mayKeepResult: "{hand}의 mayKeep은 true나 false여야 합니다 (반환값: {found?})",
  categoryNotText: "{hand}의 category는 문자열이어야 합니다 (반환값: {found?})",
  noMeanScore: "평균 점수를 내려면 점수가 유한한 수여야 하는데 {hand}의 점수는 {found?}입니다. 목표(target)를 지정하세요",

  // Its hands and positions
  notAHand: "패는 눈의 목록이나 문자열이어야 합니다 (입력: {found?})",
  handSize: "주사위가 {dice#}개여야 하는데 {count}개입니다",
  typedHandSize: "주사위가 {dice#}개여야 하는데 {hand?}에는 {count}개가 있습니다",
  ambiguousHand: "{found?}: 여러 가지로 읽힙니다. 주사위 사이에 쉼표를 넣으세요",
  handDoesNotFit: "이 주사위({dice})에서는 나올 수 없는 눈입니다 (입력: {found?})",
  whichDie: "{found?}만으로는 {dice} 중 어느 주사위의 눈인지 알 수 없습니다. {example}처럼 적으세요",
  notInHand: "패에 없는 주사위입니다 (입력: {found?})",
  strayLocked: "고정된 주사위는 locks가 있는 게임에서만 지정합니다",
  whichLocked: '이 게임에서는 남긴 주사위가 고정됩니다. 앞서 남긴 주사위를 locked로 주고, 없으면 ""를 주세요',
  lockedTooSoon: "주사위는 다시 굴린 뒤에만 고정됩니다. 남은 횟수를 {rerolls}번보다 적게 지정하세요",
  notADeal: "한 판은 패 {min}~{max}개의 목록이어야 합니다 (입력: {found?})",
  handCount: "{players#}명이 하는 {order} 게임에는 인원수만큼 패가 필요한데 {count}개입니다",
  loneHand: "{players#}명이 하는 {order} 게임에는 인원수만큼 패가 필요한데 {count}개입니다. 혼자 하려면 players를 1로 하세요",
  extraHands: "{players#}명이 하는 {order} 게임에서 패는 인원수 이하여야 하는데 {count}개입니다",
  targetNotAlone: "목표는 혼자 할 때만 지정합니다",
  targetNotAScore: "목표는 점수여야 합니다 (입력: {found?})",
  strayCap: "cap은 leader-caps 순서에서 나중에 하는 자리에만 지정합니다",

  // Its limits
  rollOutcomes: "한 번 굴릴 때 경우의 수는 {limit#}가지 이하여야 하는데, {sides}면 주사위 {dice}개는 이를 넘습니다",
  keepCount: "{faces}면 주사위 {dice}개를 남기는 방법은 {count#}가지로, 한도인 {limit#}가지를 넘습니다",
  pairCount: "locks나 패를 보는 mayKeep이 있으면 패마다 모든 선택을 따져야 합니다. 이 주사위는 {count#}가지로, 한도인 {limit#}가지를 넘습니다",
  scoreDenominators: "점수의 공통분모가 {digits#}자리를 넘어 패 {hands#}가지의 평균을 정확히 낼 수 없습니다. 점수를 반올림하거나 목표를 지정하세요",
  gameSteps: "{task} 계산에 약 {billions#}×10억 단계가 필요해 한도인 {maxBillions}×10억 단계를 넘습니다. 주사위, 면, 다시 굴리는 횟수, 인원 중 하나를 줄이세요",
  strategySize: "전체 전략은 패 {limit#}가지까지 다루는데 {count#}가지입니다. gameTable과 gameOdds는 더 많이 다룹니다",
  dealsMemory: "모든 판의 표에는 {megabytes} MB가 필요해 한도인 {limit} MB를 넘습니다. 한 판씩은 표 없이 풀 수 있습니다",
  simultaneousOutcomes: "동시 선택은 경우의 수가 {limit#}가지 이하인 굴림만 다루는데 {count#}가지입니다",
  simultaneousHands: "동시 선택의 모든 판은 패 {limit}가지까지 풀 수 있는데 {count#}가지입니다. 한 판씩은 풀 수 있습니다",
  playersBeforeRoll: "굴리기 전의 {order} 게임은 두 명일 때만 풀 수 있는데 {players}명입니다. 각자의 패를 주거나 in-turn 순서를 쓰세요",

  // Dice poker
  bettingHands: "베팅에는 패가 2개 필요한데 {count}개입니다",
  replyHands: "응수를 구하려면 A의 최종 패와 B의 패, 2개가 필요한데 {count}개입니다",
  pokerFace: "포커 주사위에 없는 눈입니다 (입력: {found?})",
  ladderNotAList: "ladder는 목록이어야 합니다 (입력: {found?})",
  ladderOrder: 'ladder는 낮은 족보부터 적으므로 "nothing"이 맨 앞에 와야 합니다',

  // Sutda
  cardsNotAList: "{name}: 패의 목록이어야 합니다 (입력: {found?})",
  notACard: "패는 1부터 10까지의 월로 적거나 3광, 3b처럼 적습니다 (입력: {found?})",
  noSuchCard: "없는 패입니다 (입력: {found?}). {month}월의 패는 {first}, {second}입니다",
  cardTwice: "{card} 패는 한 장뿐인데 두 번 나왔습니다",
  monthTooOften: "{month}월 패는 두 장뿐인데 {times}번 나왔습니다",
  cardCount: "패는 2장이나 3장이어야 하는데 {count}장입니다",
  rivalsCards: "rivalsTable은 패 2장으로 계산하는데 {count}장입니다",
  whichHand: "{found?}에 해당하는 패는 여러 가지입니다. 다음 중 하나로 적으세요: {hands}",
  handIsGone: "이미 보았거나 공개된 패를 빼면 {name} 패가 나올 수 없습니다",
  needsFullRules: "{name} 옵션은 정식 규칙에서만 쓸 수 있는데 지금은 간단 규칙입니다",
  needsSpecialHands: "{name} 옵션은 특수 족보가 있어야 쓸 수 있는데 지금은 꺼져 있습니다",
  shownCount: "상대는 한 장씩만 공개하는데, 상대 {opponents#}명에 공개한 패가 {count}장입니다",
  deckTooSmall: "내 패 {size}장과 이미 본 {seen}장을 빼면 {left}장이 남아 상대는 {most}명까지인데 {opponents}명입니다",
  notSutdaBetting: "sutdaBetting의 결과가 필요합니다",
  bettingCards: "베팅은 패 2장으로 하는데 {count}장입니다",
  whichCard: "{month}월의 어느 패인지 적으세요: {first} 또는 {second}",

  // Files
  notAPath: "주사위 파일은 경로로 지정합니다 (입력: {found?})",
  cannotRead: "{name} 파일을 읽을 수 없습니다: {cause}",
  cannotReadNotebook: "{name} 노트북을 읽을 수 없습니다: {cause}",
  cannotWrite: "{name} 파일을 쓸 수 없습니다: {cause}",
  cannotWriteIn: "{name} 폴더에 쓸 수 없습니다: {cause}",
  cannotLoad: "{name} 파일을 불러올 수 없습니다: {cause}",
  notAModule: "{what}: {choices} 중 하나이거나 .ts 또는 .js 파일이어야 합니다 (입력: {found?})",
  noDefaultExport: "{name} 파일에 기본 내보내기가 없습니다. {what} 앞에 export default를 적으세요",
});

// deno-fmt-ignore
export const KOREAN_TERMS: Language = translation<typeof TERM_TEMPLATES>("term", {
  options: "옵션",
  settings: "설정",

  // Dice and teams
  die: "{number}번 주사위",
  face: "{number}번째 눈",
  aFace: "눈",
  manyFaces: "{first} ... {last}, {count}면",
  diceRolled: "굴리는 주사위 수",
  diceKept: "남기는 주사위 수",
  dieNumber: "주사위 번호",
  teamTable: "전체 조합 표",
  oneTeam: "한 조합의 계산",
  search: "탐색",
  draft: "번갈아 고르기",

  // Betting
  cardGame: "카드 게임",
  cardCount: "패의 장수",
  result: "결과",
  bet: "베팅",
  action: "선택",
  habit: "습관",
  habitFailed: '패가 {cards}이고 기록이 "{history}"일 때 습관 함수가 실패했습니다',
  after: '"{history}" 다음에',
  atStart: "처음에",

  // Games
  game: "게임",
  thisGame: "이 게임",
  dealTable: "모든 판의 표",
  distinctFaces: "서로 다른 눈의 수",
  seats: "rerolls의 자리 수",
  player: "플레이어",
  cap: "횟수 한도",
  rerollsLeft: "남은 횟수",
  hand: "패",
  diceListed: "주사위 수",
  seatsListed: "자리 수",
  seatOf: "{player} 자리",
  aSeat: "자리",
  locked: "고정된 주사위",
  playersHand: "{player}의 패",
  noDice: "주사위 없음",
  rules: "규칙",
  ranking: "족보 순서",
  category: "족보",
  strategySides: "전체 전략의 면 수",
  sutdaName: "{korean}",
  threeCardOpponents: "세 장 섯다의 상대 수",

  // Files
  standardInput: "표준 입력",
  cannotRead: "{name} 파일을 읽을 수 없습니다",
  noCells: "셀 목록이 없습니다",
  notNotebookJson: ".ipynb 파일의 JSON이 아닙니다",
});

// deno-fmt-ignore
export const KOREAN_VALUES: Language = translation<typeof VALUE_TEMPLATES>("value", {
  list: "항목이 {length}개인 목록",
  bigint: "bigint {value}n",
  function: "함수",
  object: "객체",
});
