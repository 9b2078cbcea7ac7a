/** The words and columns for whole games. */
import { wordBook } from "../../common/phrases.ts";
import { describeColumns } from "../known_columns.ts";

// deno-fmt-ignore
export const WORDS = wordBook({
  stateCount: ["{count|state}", "상태 {count#}개"],
  cutAllowedFor: ["bounds that allow for endless explosions",
    "끊긴 추가 굴림은 오차 범위에 반영됨"],
  fromState: ["{game}; from {state}", "{game}; 시작 상태 {state}"],
  shouldChoose: ["Player {player} should choose {move}.",
    "플레이어 {player}의 최선은 {move}입니다."],
  youShouldChoose: ["The best move is {move}.", "최선의 수는 {move}입니다."],
  asGoodAs: ["It is exactly as good as {moves}.", "정확히 똑같이 좋은 수: {moves}."],
  cannotSeparate: ["The bounds cannot separate it from {moves}.",
    "오차 범위 안에서 우열을 가릴 수 없는 수: {moves}."],
  tiesMatter: ["The others' payoffs are for the first of them.",
    "다른 플레이어의 기댓값은 그중 첫 번째 수를 기준으로 합니다."],
  meanPayoff: ["The mean payoff is {value}.", "기댓값은 {value}입니다."],
  firstPlayerGets: ["Player 0 gets {value}.", "플레이어 0의 기댓값은 {value}입니다."],
  othersGet: ["The rest, in order, get {values}.", "나머지 플레이어의 기댓값은 차례로 {values}입니다."],
  movesTitle: ["What each move is worth to player {player}",
    "플레이어 {player}에게 각 수가 갖는 가치"],
  stablePlay: ["Payoffs are not opposed here, so these are for one stable way to play, and there may be others. No player could gain more than {regret} by playing otherwise while the rest keep to it.",
    "이 게임은 보수가 정반대가 아니므로, 안정적인 전략 하나에 대한 값이며 다른 전략도 있을 수 있습니다. 나머지가 이대로 할 때 혼자 다르게 해서 얻는 이득은 누구든 {regret} 이하입니다."],
  noStablePlay: ["No stable play was found. These payoffs are for the steadiest that was tried, in which player {player} could at some point gain up to {regret} by playing otherwise.",
    "안정적인 전략을 찾지 못했습니다. 시도한 것 중 가장 안정적인 전략에 대한 값이며, 플레이어 {player}은(는) 어떤 상황에서 다르게 하면 최대 {regret}만큼 더 얻을 수 있습니다."],
  restsOnOnePlay: ["Best play is here one stable way to play, and there may be others.",
    "여기서 최선의 전략은 안정적인 전략 가운데 하나이며, 다른 전략도 있을 수 있습니다."],
  restsOnUnstablePlay: ["No stable play was found, so a player who should be playing best could still do better.",
    "안정적인 전략을 찾지 못해, 최선으로 두어야 할 플레이어가 더 잘할 여지가 남아 있습니다."],
  noEndings: ["The endings are left out: {cause}.", "결말은 생략합니다: {cause}."],
  startingAt: ["From {state}.", "시작 상태: {state}."],
  shouldMix: ["Player {player} should play {mix}.", "플레이어 {player}의 최선은 {mix}입니다."],
  mixesTitle: ["How often each player should take each move", "각 플레이어가 각 수를 둘 비율"],
  foundMove: ["In the play that was found, player {player} chooses {move}.",
    "찾은 전략에서 플레이어 {player}의 선택은 {move}입니다."],
  payoffsTitle: ["What each player gets", "각 플레이어의 기댓값"],
  allPlayBest: ["best play", "최선의 전략"],
  playsBest: ["player {player} keeps to best play", "플레이어 {player}: 최선의 전략"],
  playsCounter: ["player {player} plays best against the others", "플레이어 {player}: 상대에 맞춘 최선"],
  playsHabit: ["player {player} follows a habit", "플레이어 {player}: 습관대로"],
  endingsTitle: ["How games end", "게임의 결말"],
  decisions: ["A game has {mean} decisions on average.", "한 게임에서 선택은 평균 {mean}번입니다."],
  otherEndings: ["All other payoffs together have a chance of at most {chance}.",
    "그 밖의 결과가 나올 확률은 모두 합쳐 {chance} 이하입니다."],
  heldAt: ["With {fields}.", "조건: {fields}."],
});

describeColumns({
  payoffs: ["faces", "보수"],
  regret: ["amount", "더 얻을 여지"],
  state: ["text", "상태"],
});
