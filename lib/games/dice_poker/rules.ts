import { checkChoice, checkInteger, withDefaults } from "../../common/checks.ts";
import { TIE_RULES } from "../../engines/reroll/game.ts";

/** House rules for dice poker. The defaults are the contest's. */
export interface DicePokerRules {
  /** Faces on each die, 4 to 12. Default 6. */
  sides?: number;
  /** Rerolls for each player, 0 to 3. Default 1. */
  rerolls?: number;
  /** Who gets a tie: the `later` player (default), both by halves, or the `first`. */
  ties?: "later" | "split" | "first";
  /** Where five consecutive faces rank. Default `below-full-house`. */
  straight?: "below-full-house" | "above-full-house" | "none";
  /** Whether dice outside the scoring groups break ties. Default true. */
  kickers?: boolean;
}

/** Rules with every option checked and filled in. */
export type HouseRules = Required<DicePokerRules>;

export const HAND_SIZE = 5;
export const STRAIGHT_RULES: readonly HouseRules["straight"][] = [
  "below-full-house",
  "above-full-house",
  "none",
];

/** The defaults. */
export const CONTEST_RULES: Readonly<HouseRules> = {
  sides: 6,
  rerolls: 1,
  ties: "later",
  straight: "below-full-house",
  kickers: true,
};

/** Checks `rules` and fills in the defaults. */
export function resolveRules(rules: DicePokerRules = {}): HouseRules {
  const given = withDefaults("the rules", rules, CONTEST_RULES);
  return {
    sides: checkInteger("sides", given.sides, 4, 12),
    rerolls: checkInteger("rerolls", given.rerolls, 0, 3),
    ties: checkChoice("ties", given.ties, TIE_RULES),
    straight: checkChoice("straight", given.straight, STRAIGHT_RULES),
    kickers: checkChoice("kickers", given.kickers, [true, false]),
  };
}
