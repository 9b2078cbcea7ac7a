import type { Command } from "commander";
import { POKER_FACES, readHand, usesPokerFaces } from "../dice_poker/hand.ts";
import { type DicePokerOdds, dicePokerOdds, dicePokerReply, seatName } from "../dice_poker/odds.ts";
import { categoryOf } from "../dice_poker/ranking.ts";
import { keepRows } from "../dice_poker/rows.ts";
import {
  describeRules,
  type DicePokerRules,
  HAND_SIZE,
  resolveRules,
  type Rules,
  STRAIGHT_RULES,
  TIE_RULES,
} from "../dice_poker/rules.ts";
import { cellText, textLines } from "../formats/table.ts";
import { numeric, print, progressBar } from "./terminal.ts";

interface Flags extends DicePokerRules {
  rerollsLeft?: number;
  reply?: boolean;
  json?: boolean;
}

export function addDicePoker(program: Command): void {
  program.command("dice-poker")
    .description("the chances in one deal of dice poker, and every keep with its value")
    .argument(
      "<hands...>",
      'two to eight hands in order of play: 33124, "3 3 1 2 4", 3,3,1,2,4 or 9TJQK',
    )
    .option("--sides <n>", "faces on each die, 4 to 12 (default: 6)", numeric)
    .option("--rerolls <n>", "rerolls for each player, 0 to 3 (default: 1)", numeric)
    .option("--ties <rule>", `${TIE_RULES.join(", ")} (default: later)`)
    .option("--straight <rule>", `${STRAIGHT_RULES.join(", ")} (default: below-full-house)`)
    .option("--no-kickers", "dice outside the scoring groups do not break ties")
    .option("--rerolls-left <n>", "rerolls the advised player still has (default: all)", numeric)
    .option("--reply", "the first hand is A's final one; advise B")
    .option("--json", "print JSON")
    .action(async (words: string[], { rerollsLeft, reply, json, ...rules }: Flags) => {
      const hands = handsIn(words);
      const solve = reply ? dicePokerReply : dicePokerOdds;
      const odds = solve(hands, rules, { rerollsLeft, onProgress: progressBar("Solving") });
      await print(json ? [`${JSON.stringify(odds)}\n`] : report(hands, resolveRules(rules), odds));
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

function* report(hands: string[], rules: Rules, odds: DicePokerOdds): Generator<string> {
  const poker = hands.some((hand) => usesPokerFaces(hand, rules.sides));
  const faces = (dice: number[]): string =>
    cellText(poker ? dice.map((face) => POKER_FACES[face - 1]!) : dice);
  yield `Dice poker, ${describeRules(rules)}\n\n`;
  yield* textLines(hands.map((text, seat) => {
    const hand = readHand(text, rules.sides);
    const payoff = odds.seats[seat]!;
    return {
      player: seatName(seat),
      hand: faces(hand),
      category: categoryOf(hand, rules),
      payoff,
      exactly: `${payoff}`,
    };
  }));
  yield `\nA wins ${cellText(odds.win)}, ties ${cellText(odds.tie)} and loses ${
    cellText(odds.loss)
  }.\n`;
  const rows = keepRows(odds);
  const best = rows.filter(({ best }) => best).length;
  const advice = odds.keep.length === 0 ? "reroll all five dice" : `keep ${faces(odds.keep)}`;
  yield `${odds.player} should ${advice}${
    best > 1 ? ` (${best} keeps are equally good)` : ""
  }.\n\n`;
  yield* textLines(rows.map(({ keep, reroll, value, cost, best }) => (
    { keep: faces(keep), reroll: faces(reroll), value, givesAway: cost, best, exactly: `${value}` }
  )));
}
