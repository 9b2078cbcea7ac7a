import type { Command } from "commander";
import { handAnswer } from "../answers/sutda/hand.ts";
import { sutdaOdds } from "../games/sutda/odds.ts";
import type { SutdaOptions } from "../games/sutda/rules.ts";
import { numeric, printJson, printReport } from "./terminal.ts";

export function addSutda(program: Command): void {
  const more = (cards: string, earlier: string = ""): string => `${earlier},${cards}`;
  const opponents = "1 to 9, or to 4 with three cards (default: 1, or one for each shown card)";
  const shown = "a card in the hand of each of the first opponents, such as 1b,7a";
  const command = program.command("sutda")
    .description("the chances of one Sutda (섯다) hand")
    .argument(
      "<cards...>",
      "two or three cards (3b, 3광, or a bare month: 3), or a name such as 알리",
    )
    .option("--opponents <n>", opponents, numeric)
    .option("--shown <cards>", shown, more)
    .option("--seen <cards>", "cards that nobody holds", more);
  addRuleOptions(command, "simple for bare months, else full")
    .option("--json", "print JSON")
    .action((words: string[], { json, ...flags }: SutdaOptions & { json?: boolean }) => {
      const cards = words.join(" ");
      const options = withRuleFlags(flags);
      const odds = sutdaOdds(cards, options);
      return json ? printJson(odds) : printReport(handAnswer(odds, cards, options).report());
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
