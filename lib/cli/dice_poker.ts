import type { Command } from "commander";
import { positionAnswer } from "../answers/reroll/position.ts";
import { fairnessAnswer } from "../answers/reroll/whole_game.ts";
import { gameFairness } from "../engines/reroll/fairness.ts";
import { TIE_RULES } from "../engines/reroll/game.ts";
import { pokerGame } from "../games/dice_poker/game.ts";
import { dicePokerOdds, dicePokerReply } from "../games/dice_poker/solvers.ts";
import { type DicePokerRules, HAND_SIZE } from "../games/dice_poker/rules.ts";
import { CONTEST_RULES, resolveRules, STRAIGHT_RULES } from "../games/dice_poker/rules.ts";
import { ERRORS } from "./errors.ts";
import { numeric, printJson, printReport, progressBar } from "./terminal.ts";
import { handsIn } from "./typed_hands.ts";

const HAND_FORMS = '33124, "3 3 1 2 4", 3,3,1,2,4 or 9TJQK';

interface Flags extends DicePokerRules {
  rerollsLeft?: number;
  reply?: boolean;
  json?: boolean;
}

export function addDicePoker(program: Command): void {
  const { sides, rerolls, ties, straight } = CONTEST_RULES;
  program.command("dice-poker")
    .description(
      "the chances in one deal of dice poker, and every keep; with no hands, before any roll",
    )
    .argument("[hands...]", `two to eight hands in order of play: ${HAND_FORMS}`)
    .option("--sides <n>", `faces on each die, 4 to 12 (default: ${sides})`, numeric)
    .option("--rerolls <n>", `rerolls for each player, 0 to 3 (default: ${rerolls})`, numeric)
    .option("--ties <rule>", `${TIE_RULES.join(", ")} (default: ${ties})`)
    .option("--straight <rule>", `${STRAIGHT_RULES.join(", ")} (default: ${straight})`)
    .option("--no-kickers", "dice outside the scoring groups do not break ties")
    .option("--rerolls-left <n>", "rerolls the advised player still has (default: all)", numeric)
    .option("--reply", "the first hand is A's final one; advise B")
    .option("--json", "print JSON")
    .action(answer);
}

function answer(words: string[], flags: Flags): Promise<void> {
  const { rerollsLeft, reply, json, ...houseRules } = flags;
  const rules = resolveRules(houseRules);
  const game = pokerGame(rules);
  const onProgress = progressBar("Solving");
  if (words.length === 0) {
    if (reply || rerollsLeft !== undefined) {
      throw ERRORS.needHands({ flags: "--reply and --rerolls-left" });
    }
    const fairness = { ...gameFairness(game, { onProgress }), rules };
    return json ? printJson(fairness) : printReport(fairnessAnswer(fairness).report());
  }
  const hands = handsIn(words, () => HAND_SIZE, (word) => /^(\w|1[0-2])$/.test(word));
  const odds = (reply ? dicePokerReply : dicePokerOdds)(hands, rules, { rerollsLeft, onProgress });
  if (json) return printJson(odds);
  return printReport(positionAnswer(odds, (hand) => game.category!(hand as number[])).report());
}
