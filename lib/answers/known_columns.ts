/**
 * The columns of our own tables that have a Korean heading, or whose cells do not tell what they
 * hold. These are shared, and each subject's `words.ts` adds its own.
 */
import type { Holds } from "./table.ts";

/** What a column holds, and its heading in Korean if the command or the explorer shows it. */
type Known = readonly [holds: Holds, korean?: string];

export const KNOWN_COLUMNS: Map<string, Known> = new Map();

export function describeColumns(columns: Readonly<Record<string, Known>>): void {
  for (const [key, known] of Object.entries(columns)) KNOWN_COLUMNS.set(key, known);
}

describeColumns({
  a: ["faces", "A"],
  b: ["faces", "B"],
  best: ["text", "최선"],
  cards: ["faces", "패"],
  chance: ["chance", "확률"],
  cost: ["chance", "손해"],
  count: ["count", "개수"],
  cut: ["chance", "끊길 확률"],
  dice: ["count", "주사위"],
  die: ["count", "주사위"],
  exactly: ["text", "정확한 값"],
  face: ["amount", "눈"],
  faces: ["faces", "눈"],
  givesAway: ["chance", "손해"],
  hand: ["faces", "패"],
  hands: ["count", "패의 수"],
  keep: ["faces", "남기기"],
  korean: ["text", "한국어"],
  loss: ["chance", "패배"],
  lower: ["text", "하한"],
  mean: ["amount", "평균"],
  move: ["text", "선택"],
  name: ["text", "이름"],
  names: ["text", "이름"],
  payoff: ["chance", "기대 승률"],
  player: ["text", "플레이어"],
  rank: ["count", "순위"],
  reading: ["text", "해석"],
  reroll: ["faces", "다시 굴리기"],
  rolls: ["count", "경우의 수"],
  seat: ["count", "자리"],
  tie: ["chance", "무승부"],
  upper: ["text", "상한"],
  value: ["chance", "기댓값"],
  win: ["chance", "승리"],
  you: ["text", "내 결과"],
});
