/** The `game` command, for a reroll game. */
import type { Answer } from "../answers/answer.ts";
import { positionAnswer } from "../answers/reroll/position.ts";
import { aloneAnswer, fairnessAnswer } from "../answers/reroll/whole_game.ts";
import { gameAlone } from "../engines/reroll/alone.ts";
import { ERRORS as REROLL_ERRORS } from "../engines/reroll/errors.ts";
import { gameFairness } from "../engines/reroll/fairness.ts";
import type { GameRules, RerollGame } from "../engines/reroll/game.ts";
import { checkGame, kitOf, usualPlayers } from "../engines/reroll/game.ts";
import type { Face } from "../dice/cup/hand.ts";
import { gameOdds } from "../engines/reroll/odds.ts";
import type { GameOptions } from "../engines/reroll/position.ts";
import { categoryFor, scoresOf } from "../engines/reroll/scores.ts";
import { ERRORS } from "./errors.ts";
import { printJson, printReport, progressBar } from "./terminal.ts";
import { handsIn } from "./typed_hands.ts";

interface Flags extends GameOptions, Partial<Pick<GameRules, "rerolls" | "order" | "ties">> {
  json?: boolean;
}

export function answerRerollGame(
  written: RerollGame,
  words: string[],
  flags: Flags,
): Promise<void> {
  const { rerolls, order, ties, json, ...asked } = flags;
  const changes = Object.entries({ rerolls, order, ties }).filter(([, rule]) => rule !== undefined);
  checkGame(written);
  // The flag is for every seat, whatever each has of its own.
  const seats = written.seats?.map((seat) =>
    rerolls === undefined ? seat : { ...seat, rerolls: undefined }
  );
  const game: RerollGame = { ...written, seats, ...Object.fromEntries(changes) };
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
      return categoryFor(kit, hand as Face[], scoresOf(kit, [hand as Face[]])[0]!);
    };
    const alone = odds.seats.length === 1 && target === undefined;
    return reply({ ...odds, ...alone && { score: odds.value } }, positionAnswer(odds, categoryOf));
  }
  if (Object.keys(inPlay).length > 0) {
    throw ERRORS.needHands({ flags: "--rerolls-left, --locked, --player and --cap" });
  }
  if ((players ?? usualPlayers(checked.rules)) === 1) {
    const alone = gameAlone(game, { target, onProgress });
    return reply(alone, aloneAnswer(alone));
  }
  if (target !== undefined) throw REROLL_ERRORS.targetNotAlone();
  const fairness = gameFairness(game, { players, onProgress });
  return reply(fairness, fairnessAnswer(fairness));
}
