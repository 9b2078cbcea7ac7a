import type { Command } from "commander";
import { textLines } from "../formats/text_table.ts";
import { outcomeRows } from "../sutda/answers.ts";
import { fullName } from "../sutda/hands.ts";
import { type SutdaOdds, sutdaOdds } from "../sutda/odds.ts";
import {
  describeSetting,
  resolveSetting,
  type Setting,
  SUTDA_DEFAULTS,
  type SutdaOptions,
} from "../sutda/rules.ts";
import { numeric, print } from "./terminal.ts";

export function addSutda(program: Command): void {
  program.command("sutda")
    .description("the chances of one Sutda (섯다) hand")
    .argument("<cards...>", "two cards: 3b, 3광, or a bare month such as 3")
    .option(
      "--opponents <n>",
      `other players, 1 to 9 (default: ${SUTDA_DEFAULTS.opponents})`,
      numeric,
    )
    .option("--rules <rules>", `simple, full (default: ${SUTDA_DEFAULTS.rules})`)
    .option(
      "--seen <cards>",
      "cards out of play, such as 1b,7a",
      (cards: string, earlier: string = "") => `${earlier},${cards}`,
    )
    .option("--no-special-hands", "full rules without the two hunters and two redeals")
    .option("--redeal-ten-pair", "4a 9a also redeals against a pair of 10")
    .option("--any-three-seven", "any 3 7 hunts pairs, not only 3b 7a")
    .option("--json", "print JSON")
    .action(async (cards: string[], { json, ...flags }: SutdaOptions & { json?: boolean }) => {
      // Unless switched off, the special hands follow the rules.
      const options = { ...flags, specialHands: flags.specialHands ? undefined : false };
      const odds = sutdaOdds(cards.join(" "), options);
      await print(json ? [`${JSON.stringify(odds)}\n`] : report(odds, resolveSetting(options)));
    });
}

function* report(
  odds: SutdaOdds,
  setting: Setting,
): Generator<string> {
  yield `${odds.names.map(fullName).join(" or ")}\n`;
  yield `Against ${describeSetting(setting)}\n\n`;
  yield* textLines(
    outcomeRows(odds, setting).map((row) => ({ ...row, exactly: `${row.chance}` })),
  );
  if (!odds.averaged) return;
  yield "\nThis is the weighted average over the cards that a bare month can stand for.\n";
  yield "Name the cards, as in 3b or 7a, for the odds of one hand.\n";
}
