/** The ways to refuse a reroll game, and the terms for its parts. */
import { errorBook } from "../../common/input_error.ts";
import { termBook } from "../../common/phrases.ts";

// deno-fmt-ignore
export const ERRORS = errorBook({
  seatsAndRerolls: ["rerolls is given for {count} seats, but seats has {seats}",
    "rerolls는 {count}자리분인데 seats는 {seats}자리입니다"],
  seatsAndPlayers: ["this game has {seats|seat}, but {players} play",
    "이 게임은 {seats#}자리인데 {players}명이 합니다"],
  splitTies: ["ties must be later or first with {players} players; split is for two players only",
    "{players}명이 할 때 ties는 later나 first여야 합니다. split은 두 명일 때만 씁니다"],
  simultaneousRerolls: ["simultaneous play is for two players with one reroll each, found rerolls of {rerolls}",
    "동시 선택은 두 명이 한 번씩 다시 굴릴 때만 풀 수 있습니다 (입력한 횟수: {rerolls})"],
  noMeanScore: ["a mean score needs finite numbers, and {hand} scores {found?}; give a target to play for",
    "평균 점수를 내려면 점수가 유한한 수여야 하는데 {hand}의 점수는 {found?}입니다. 목표(target)를 지정하세요"],
  strayLocked: ["locked dice are for a game with locks",
    "고정된 주사위는 locks가 있는 게임에서만 지정합니다"],
  whichLocked: ['this game locks kept dice, so give locked: those that were kept before, or "" for none',
    '이 게임에서는 남긴 주사위가 고정됩니다. 앞서 남긴 주사위를 locked로 주고, 없으면 ""를 주세요'],
  lockedTooSoon: ["dice are locked only after a reroll; give the rerolls left, which are fewer than {rerolls}",
    "주사위는 다시 굴린 뒤에만 고정됩니다. 남은 횟수를 {rerolls}번보다 적게 지정하세요"],
  notADeal: ["a deal is a list of {min} to {max} hands, found {found?}",
    "한 판은 패 {min}~{max}개의 목록이어야 합니다 (입력: {found?})"],
  handCount: ["with {players|player} this {order} game takes {players|hand}, found {count}; set players to the number who play, or to 1 for play alone",
    "{players#}명이 하는 {order} 게임에는 인원수만큼 패가 필요한데 {count}개입니다. players를 실제 인원수로, 혼자 하려면 1로 하세요"],
  extraHands: ["with {players|player} this {order} game takes up to {players|hand}, found {count}",
    "{players#}명이 하는 {order} 게임에서 패는 인원수 이하여야 하는데 {count}개입니다"],
  targetNotAlone: ["a target is for one player alone", "목표는 혼자 할 때만 지정합니다"],
  targetNotAScore: ["the target must be a score, found {found?}",
    "목표는 점수여야 합니다 (입력: {found?})"],
  strayCap: ["a cap is for a later seat under leader-caps",
    "cap은 leader-caps 순서에서 나중에 하는 자리에만 지정합니다"],
  gameSteps: ["{task} would take about {billions#} billion steps, and the limit is {maxBillions} billion; use fewer dice, faces, rerolls or players",
    "{task} 계산에 약 {billions#}×10억 단계가 필요해 한도인 {maxBillions}×10억 단계를 넘습니다. 주사위, 면, 다시 굴리는 횟수, 인원 중 하나를 줄이세요"],
  strategySize: ["a whole strategy takes up to {limit#} hands, found {count#}; gameTable and gameOdds take more",
    "전체 전략은 패 {limit#}가지까지 다루는데 {count#}가지입니다. gameTable과 gameOdds는 더 많이 다룹니다"],
  dealsMemory: ["the table of all deals needs {megabytes} MB and the limit is {limit} MB; any one deal can be solved without it",
    "모든 판의 표에는 {megabytes} MB가 필요해 한도인 {limit} MB를 넘습니다. 한 판씩은 표 없이 풀 수 있습니다"],
  simultaneousOutcomes: ["simultaneous play takes rolls of at most {limit#} outcomes, found {count#}",
    "동시 선택은 경우의 수가 {limit#}가지 이하인 굴림만 다루는데 {count#}가지입니다"],
  simultaneousHands: ["all simultaneous deals are solved for up to {limit} hands, found {count#}; any one deal can be solved alone",
    "동시 선택의 모든 판은 패 {limit}가지까지 풀 수 있는데 {count#}가지입니다. 한 판씩은 풀 수 있습니다"],
  playersBeforeRoll: ["before any roll, an {order} game is solved for two players, found {players}; give their hands, or use the order in-turn",
    "굴리기 전의 {order} 게임은 두 명일 때만 풀 수 있는데 {players}명입니다. 각자의 패를 주거나 in-turn 순서를 쓰세요"],
});

// deno-fmt-ignore
export const TERMS = termBook({
  game: ["a game", "게임"],
  thisGame: ["this game", "이 게임"],
  dealTable: ["the table of all deals", "모든 판의 표"],
  seats: ["the number of seats in rerolls", "rerolls의 자리 수"],
  player: ["the player", "플레이어"],
  cap: ["the cap", "횟수 한도"],
  seatOf: ["seat {player}", "{player} 자리"],
  locked: ["the locked dice", "고정된 주사위"],
  playersHand: ["{player}'s hand", "{player}의 패"],
});
