import type { Command } from "commander";
import { adviceSentence, chancesSentence, diceText, keepRows } from "../dice_poker/advice.ts";
import { seatName } from "../dice_poker/hand.ts";
import { type DicePokerOdds, dicePokerOdds, dicePokerReply } from "../dice_poker/odds.ts";
import { categoryOf } from "../dice_poker/ranking.ts";
import {
  CONTEST_RULES,
  describeRules,
  type DicePokerRules,
  HAND_SIZE,
  STRAIGHT_RULES,
  TIE_RULES,
} from "../dice_poker/rules.ts";
import { textLines } from "../formats/text_table.ts";
import { numeric, print, progressBar } from "./terminal.ts";

interface Flags extends DicePokerRules {
  rerollsLeft?: number;
  reply?: boolean;
  json?: boolean;
}

export function addDicePoker(program: Command): void {
  const { sides, rerolls, ties, straight } = CONTEST_RULES;
  program.command("dice-poker")
    .description("the chances in one deal of dice poker, and every keep with its value")
    .argument(
      "<hands...>",
      'two to eight hands in order of play: 33124, "3 3 1 2 4", 3,3,1,2,4 or 9TJQK',
    )
    .option("--sides <n>", `faces on each die, 4 to 12 (default: ${sides})`, numeric)
    .option("--rerolls <n>", `rerolls for each player, 0 to 3 (default: ${rerolls})`, numeric)
    .option("--ties <rule>", `${TIE_RULES.join(", ")} (default: ${ties})`)
    .option("--straight <rule>", `${STRAIGHT_RULES.join(", ")} (default: ${straight})`)
    .option("--no-kickers", "dice outside the scoring groups do not break ties")
    .option("--rerolls-left <n>", "rerolls the advised player still has (default: all)", numeric)
    .option("--reply", "the first hand is A's final one; advise B")
    .option("--json", "print JSON")
    .action(async (words: string[], { rerollsLeft, reply, json, ...rules }: Flags) => {
      const hands = handsIn(words);
      const solve = reply ? dicePokerReply : dicePokerOdds;
      const odds = solve(hands, rules, { rerollsLeft, onProgress: progressBar("Solving") });
      await print(json ? [`${JSON.stringify(odds)}\n`] : report(odds));
    });
}

/** The shell splits an unquoted `3 3 1 2 4` into five words, so lone dice are gathered again. */
function handsIn(words: readonly string[]): string[] {
  const isDie = (word: string): boolean => /^(\w|1[0-2]),?$/.test(word);
  const hands: string[][] = [];
  for (const word of words) {
    const last = hands.at(-1);
    if (last && last.length < HAND_SIZE && isDie(last[0]!) && isDie(word)) last.push(word);
    else hands.push([word]);
  }
  return hands.map((dice) => dice.join(" "));
}

function* report(odds: DicePokerOdds): Generator<string> {
  yield `Dice poker, ${describeRules(odds.rules)}\n\n`;
  yield* textLines(odds.hands.map((hand, seat) => ({
    player: seatName(seat),
    hand: diceText(hand, odds),
    category: categoryOf(hand, odds.rules),
    payoff: odds.seats[seat]!,
    exactly: `${odds.seats[seat]}`,
  })));
  yield `\n${chancesSentence(odds)}\n${adviceSentence(odds)}\n\n`;
  yield* textLines(
    keepRows(odds).map(({ keep, reroll, value, cost, best }) => ({
      keep: diceText(keep, odds),
      reroll: diceText(reroll, odds),
      value,
      givesAway: cost,
      best,
      exactly: `${value}`,
    })),
  );
}
