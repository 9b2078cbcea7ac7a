import type { Command } from "commander";
import {
  ignoresKinds,
  namesText,
  outcomeRows,
  playRows,
  worthSentence,
} from "../answers/sutda/hand.ts";
import { describeSetting } from "../answers/sutda/setting.ts";
import { listCards, readCard } from "../games/sutda/cards.ts";
import { type SutdaOdds, sutdaOdds } from "../games/sutda/odds.ts";
import {
  resolveSetting,
  type Setting,
  SUTDA_DEFAULTS,
  type SutdaOptions,
} from "../games/sutda/rules.ts";
import { textLines } from "../output/text.ts";
import { numeric, print, printJson } from "./terminal.ts";

const KINDS_IGNORED =
  "These are the simple rules, which ignore kinds such as 광. --rules full counts them.";

export function addSutda(program: Command): void {
  const more = (cards: string, earlier: string = ""): string => `${earlier},${cards}`;
  const command = program.command("sutda")
    .description("the chances of one Sutda (섯다) hand")
    .argument("<cards...>", "two or three cards: 3b, 3광, or a bare month such as 3 or 3월")
    .option(
      "--opponents <n>",
      "1 to 9, or to 4 with three cards (default: 1, or one for each shown card)",
      numeric,
    )
    .option(
      "--shown <cards>",
      "a card in the hand of each of the first opponents, such as 1b,7a",
      more,
    )
    .option("--seen <cards>", "cards that nobody holds", more);
  addRuleOptions(command, SUTDA_DEFAULTS.rules)
    .option("--json", "print JSON")
    .action((words: string[], { json, ...flags }: SutdaOptions & { json?: boolean }) => {
      const options = withRuleFlags(flags);
      const cards = listCards("a hand", words.join(" "));
      const odds = sutdaOdds(cards, options);
      const setting = resolveSetting(options, cards.length);
      const warns = flags.rules === undefined && ignoresKinds(cards.map(readCard), setting);
      if (!json) return print([warns ? `${KINDS_IGNORED}\n\n` : "", ...report(odds, setting)]);
      if (warns) console.error(KINDS_IGNORED);
      return printJson(odds);
    });
}

export function addRuleOptions(command: Command, usual: string): Command {
  return command
    .option("--rules <rules>", `simple, full (default: ${usual})`)
    .option("--no-special-hands", "full rules without the two hunters and two redeals")
    .option("--redeal-ten-pair", "4a 9a also redeals against a pair of 10")
    .option("--any-three-seven", "any 3 7 hunts pairs, not only 3b 7a")
    .option("--bright-hunter-zero", "a 4a 7a that catches nothing counts as 0");
}

/** Unless they are switched off, the special hands follow the rules. */
export function withRuleFlags<T extends SutdaOptions>(flags: T): T {
  return { ...flags, specialHands: flags.specialHands ? undefined : false };
}

function* report(odds: SutdaOdds, setting: Setting): Generator<string> {
  yield `${odds.play ? `Play ${odds.play.join(" ")}: ` : ""}${namesText(odds)}\n`;
  yield `Against ${describeSetting(setting)}\n\n`;
  yield* textLines(outcomeRows(odds, setting).map((row) => ({ ...row, exactly: `${row.chance}` })));
  yield `\n${worthSentence(odds)}\n`;
  if (odds.options) yield* ["\n", ...textLines(playRows(odds.options, setting))];
  if (setting.seen.length > 0) {
    yield "\nNobody holds a seen card. For one in an opponent's hand, use --shown.\n";
  }
  if (!odds.averaged) return;
  yield "\nThis is the weighted average over the cards that a bare month can stand for.\n";
  yield "Name the cards, as in 3b or 7a, for the odds of one hand.\n";
}
