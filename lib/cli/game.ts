import type { Command } from "commander";
import { exactText } from "../answers/cells.ts";
import { gameSubject } from "../answers/reroll/subject.ts";
import { aloneSentence } from "../answers/reroll/whole_game.ts";
import { InputError } from "../common/input_error.ts";
import { type GameAlone, gameAlone } from "../engines/reroll/alone.ts";
import { gameFairness } from "../engines/reroll/fairness.ts";
import {
  checkGame,
  type Game,
  type GameRules,
  ORDERS,
  TIE_RULES,
  usualPlayers,
} from "../engines/reroll/game.ts";
import type { Face } from "../engines/reroll/hand.ts";
import { gameOdds } from "../engines/reroll/odds.ts";
import type { GameOptions } from "../engines/reroll/position.ts";
import { categoryFor } from "../engines/reroll/scores.ts";
import { loadNamed } from "../files/module.ts";
import { GAMES } from "../games/named.ts";
import { textLines } from "../output/text.ts";
import { fairnessReport, handsIn, oddsReport } from "./reroll_report.ts";
import { numeric, print, printJson, progressBar } from "./terminal.ts";

interface Flags extends GameOptions, Partial<Pick<GameRules, "rerolls" | "order" | "ties">> {
  json?: boolean;
}

export function addGame(program: Command): void {
  program.command("game")
    .description("any reroll game: is it fair, or what to keep")
    .argument(
      "<game>",
      `${Object.keys(GAMES).join(", ")}, or a game file, which is run as a program`,
    )
    .argument(
      "[hands...]",
      "every opening hand; or, in turn, the final hands so far and then the one to play",
    )
    .option("--players <n>", "1 to 8; one plays alone for the highest score", numeric)
    .option("--rerolls <n>", "0 to 5 for all, or for each seat as in 2,1", numbers)
    .option("--order <order>", ORDERS.join(", "))
    .option("--ties <rule>", TIE_RULES.join(", "))
    .option("--rerolls-left <n>", "rerolls the advised player still has (default: all)", numeric)
    .option(
      "--player <seat>",
      "whom to advise in an open or simultaneous game (default: A)",
      (seat) => seat.toUpperCase(),
    )
    .option("--cap <n>", "under leader-caps, the rerolls that A used (default: all)", numeric)
    .option("--target <score>", "alone, play to reach this score", numbers)
    .option("--json", "print JSON")
    .action(answer);
}

function numbers(text: string): unknown {
  return text.includes(",") ? text.split(",").map((item) => numeric(item.trim())) : numeric(text);
}

async function answer(source: string, words: string[], flags: Flags): Promise<void> {
  const { rerolls, order, ties, json, ...asked } = flags;
  const written = await loadNamed<Game>("a game", source, GAMES);
  const changes = Object.entries({ rerolls, order, ties }).filter(([, value]) =>
    value !== undefined
  );
  checkGame(written);
  const game: Game = { ...written, ...Object.fromEntries(changes) };
  const checked = checkGame(game);
  const subject = gameSubject(checked.rules);
  const reply = (result: object, report: Iterable<string>): Promise<void> =>
    json ? printJson(result) : print([`${subject.description}\n\n`, ...report]);
  const onProgress = progressBar("Solving");
  const { target, players = target === undefined ? undefined : 1, ...inPlay } = asked;

  if (words.length > 0) {
    const names = new Set(checked.faces.map((face) => `${face}`.toLowerCase()));
    const isFace = (word: string): boolean => word.length === 1 || names.has(word.toLowerCase());
    const odds = gameOdds(game, handsIn(words, subject.dice, isFace), {
      ...asked,
      players,
      onProgress,
    });
    const categoryOf = (hand: Face[]): string =>
      categoryFor(checked, hand, checked.score([...hand]));
    const alone = odds.seats.length === 1 && target === undefined;
    return reply(
      { ...odds, ...alone && { score: odds.value } },
      oddsReport(odds, subject, categoryOf),
    );
  }
  if (Object.keys(inPlay).length > 0) {
    throw new InputError("--rerolls-left, --player and --cap need hands");
  }
  if ((players ?? usualPlayers(checked.rules)) === 1) {
    const alone = gameAlone(game, { target, onProgress });
    return reply(alone, aloneReport(alone));
  }
  if (target !== undefined) throw new InputError("a target is for one player alone");
  const fairness = gameFairness(game, { players, onProgress });
  return reply(fairness, fairnessReport(fairness));
}

function* aloneReport(alone: GameAlone): Generator<string> {
  yield `${aloneSentence(alone)}\n\n`;
  yield* textLines(alone.distribution.map((row) => ({ ...row, exactly: exactText(row.chance) })));
}
