import { counted } from "../../common/checks.ts";
import { CONTEST_RULES, type HouseRules } from "../../games/dice_poker/rules.ts";

/** Each rule in words. */
export function ruleWords(rules: HouseRules): Record<keyof HouseRules, string> {
  return {
    sides: `${rules.sides} sides`,
    rerolls: counted(rules.rerolls, "reroll"),
    ties: { later: "ties to B", split: "ties split", first: "ties to A" }[rules.ties],
    straight: rules.straight === "none"
      ? "no straights"
      : `straight ${rules.straight.replaceAll("-", " ")}`,
    kickers: rules.kickers ? "kickers" : "no kickers",
  };
}

/** The rules that differ from the contest's, in words. */
export function ruleChanges(rules: HouseRules): string[] {
  const words = ruleWords(rules);
  const keys = Object.keys(words) as (keyof HouseRules)[];
  return keys.filter((key) => rules[key] !== CONTEST_RULES[key]).map((key) => words[key]);
}

/** The same in one phrase. */
export function describeRules(rules: HouseRules): string {
  return ruleChanges(rules).join(", ") || "contest rules";
}
