import type { Power, RankedHand } from "./hands.ts";
import { ALI_RANK, NINE_PAIR_RANK, TEN_PAIR_RANK, TOP_RANK } from "./hands.ts";
import type { ShowdownRules } from "./rules.ts";

export const OUTCOMES = ["win", "tie", "redeal", "loss"] as const;
export type Outcome = typeof OUTCOMES[number];

/** How `mine` fares against some special hands and ordinary ones whose best is `bestOrdinary`. */
export function showdown(
  mine: RankedHand,
  specials: readonly RankedHand[],
  bestOrdinary: number,
  rules: ShowdownRules,
): Outcome {
  const bestOther = specials.reduce((best, { rank }) => Math.max(best, rank), bestOrdinary);
  const best = Math.max(mine.rank, bestOther);
  const theyHold = (power: Power): boolean => specials.some((hand) => hand.power === power);
  const onTable = (power: Power): boolean => mine.power === power || theyHold(power);

  const bigRedealLimit = rules.redealTenPair ? TEN_PAIR_RANK : NINE_PAIR_RANK;
  if (best <= bigRedealLimit && onTable("big redeal")) return "redeal";
  if (best <= ALI_RANK && onTable("redeal")) return "redeal";

  const hunter = hunterOf(best);
  if (hunter && onTable(hunter)) {
    if (mine.power !== hunter) return "loss";
    return theyHold(hunter) ? "tie" : "win";
  }
  return mine.rank > bestOther ? "win" : mine.rank === bestOther ? "tie" : "loss";
}

function hunterOf(rank: number): Power | undefined {
  if (rank > ALI_RANK && rank <= NINE_PAIR_RANK) return "pair hunter";
  return rank > TEN_PAIR_RANK && rank < TOP_RANK ? "bright hunter" : undefined;
}
