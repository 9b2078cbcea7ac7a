import type { Command } from "commander";
import type { Answer } from "../answers/answer.ts";
import { MISUSE } from "../answers/errors.ts";
import { positionAnswer } from "../answers/reroll/position.ts";
import { aloneAnswer, fairnessAnswer } from "../answers/reroll/whole_game.ts";
import { ERRORS, TERMS } from "../common/errors.ts";
import { gameAlone } from "../engines/reroll/alone.ts";
import { gameFairness } from "../engines/reroll/fairness.ts";
import type { Game, GameRules } from "../engines/reroll/game.ts";
import { checkGame, kitOf, ORDERS, TIE_RULES, usualPlayers } from "../engines/reroll/game.ts";
import type { Face } from "../dice/cup/hand.ts";
import { gameOdds } from "../engines/reroll/odds.ts";
import type { GameOptions } from "../engines/reroll/position.ts";
import { categoryFor } from "../engines/reroll/scores.ts";
import { loadNamed } from "../files/module.ts";
import { GAMES } from "../games/named.ts";
import { numeric, printJson, printReport, progressBar } from "./terminal.ts";
import { handsIn } from "./typed_hands.ts";

interface Flags extends GameOptions, Partial<Pick<GameRules, "rerolls" | "order" | "ties">> {
  json?: boolean;
}

export function addGame(program: Command): void {
  const names = Object.keys(GAMES).join(", ");
  program.command("game")
    .description("any reroll game: is it fair, or what to keep")
    .argument("<game>", `${names}, or a game file, which is run as a program`)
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
    .option("--locked <dice>", "with locks, the dice of the hand that were kept before")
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
  const written = await loadNamed<Game>(TERMS.game(), source, GAMES);
  const changes = Object.entries({ rerolls, order, ties }).filter(([, rule]) => rule !== undefined);
  checkGame(written);
  // The flag is for every seat, whatever each has of its own.
  const seats = written.seats?.map((seat) =>
    rerolls === undefined ? seat : { ...seat, rerolls: undefined }
  );
  const game: Game = { ...written, seats, ...Object.fromEntries(changes) };
  const checked = checkGame(game);
  const reply = (result: object, { report }: Answer): Promise<void> =>
    json ? printJson(result) : printReport(report());
  const onProgress = progressBar("Solving");
  const { target, players = target === undefined ? undefined : 1, ...inPlay } = asked;

  if (words.length > 0) {
    const isFace = (word: string): boolean =>
      word.length === 1 || checked.kits.some(({ reader }) => reader.isDie(word));
    const hands = handsIn(words, (seat) => kitOf(checked, seat).cup.dice, isFace);
    const odds = gameOdds(game, hands, { ...asked, players, onProgress });
    const categoryOf = (hand: unknown[], seat: number): string => {
      const kit = kitOf(checked, seat);
      return categoryFor(kit, hand as Face[], kit.score([...hand as Face[]]));
    };
    const alone = odds.seats.length === 1 && target === undefined;
    return reply({ ...odds, ...alone && { score: odds.value } }, positionAnswer(odds, categoryOf));
  }
  if (Object.keys(inPlay).length > 0) {
    throw MISUSE.needHands({ flags: "--rerolls-left, --locked, --player and --cap" });
  }
  if ((players ?? usualPlayers(checked.rules)) === 1) {
    const alone = gameAlone(game, { target, onProgress });
    return reply(alone, aloneAnswer(alone));
  }
  if (target !== undefined) throw ERRORS.targetNotAlone();
  const fairness = gameFairness(game, { players, onProgress });
  return reply(fairness, fairnessAnswer(fairness));
}
