/** House rules in words. */
import { checkOptions } from "../../common/checks.ts";
import { type OnProgress, progressOf, type ProgressOptions } from "../../common/progress.ts";
import type { DicePokerRules, HouseRules } from "../../games/dice_poker/rules.ts";
import { CONTEST_RULES, resolveRules } from "../../games/dice_poker/rules.ts";
import { WORDS as REROLL_WORDS } from "../reroll/words.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

/** The rules that differ from the contest's, after any that are `named` even if they do not. */
export function ruleChanges(rules: HouseRules, named: (keyof HouseRules)[] = []): string[] {
  const words: Record<keyof HouseRules, string> = {
    sides: REROLL_WORDS.sides({ count: rules.sides }),
    rerolls: GENERAL_WORDS.rerolls({ count: rules.rerolls }),
    ties: WORDS[`tiesTo:${rules.ties}`](),
    straight: WORDS[`straight:${rules.straight}`](),
    kickers: rules.kickers ? WORDS.kickers() : WORDS.noKickers(),
  };
  const keys = Object.keys(words) as (keyof HouseRules)[];
  const changed = keys.filter((key) => rules[key] !== CONTEST_RULES[key]);
  return [...new Set([...named, ...changed])].map((key) => words[key]);
}

/** The same in one phrase. */
export function describeRules(rules: HouseRules): string {
  return ruleChanges(rules).join(", ") || WORDS.contestRules();
}

/** Parts house rules from the progress listener that comes with them. */
export function readRuleOptions(
  options: DicePokerRules & ProgressOptions,
): { given: DicePokerRules; rules: HouseRules; onProgress: OnProgress } {
  checkOptions(options, [...Object.keys(CONTEST_RULES), "onProgress"]);
  const { onProgress: _, ...given } = options;
  return { given, rules: resolveRules(given), onProgress: progressOf(options) };
}
