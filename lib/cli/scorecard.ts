/** The `game` command, for a scorecard. */
import { cardAdviceAnswer } from "../answers/scorecard/advice.ts";
import { cardAnswer, playAnswer } from "../answers/scorecard/whole_card.ts";
import { type AimOptions, readRival } from "../engines/scorecard/aim.ts";
import type { Scorecard } from "../engines/scorecard/card.ts";
import { checkCard } from "../engines/scorecard/check_card.ts";
import { type Filled, readFilled } from "../engines/scorecard/filled.ts";
import { adviseOn, solveScorecard } from "../engines/scorecard/solve.ts";
import { ERRORS } from "./errors.ts";
import { printJson, printReport, progressBar } from "./terminal.ts";
import { handsIn } from "./typed_hands.ts";
import { WORDS } from "./words.ts";

interface Flags extends AimOptions {
  rerolls?: number;
  rerollsLeft?: number;
  filled?: Filled;
  boxes?: boolean;
  json?: boolean;
}

export function answerScorecard(written: Scorecard, words: string[], flags: Flags): Promise<void> {
  const game = { ...written, rerolls: flags.rerolls ?? written.rerolls };
  return words.length > 0 ? advise(game, words, flags) : sumUp(game, flags);
}

function advise(game: Scorecard, words: string[], flags: Flags): Promise<void> {
  if (flags.boxes) throw ERRORS.boxesWithHand();
  const card = checkCard(game as Scorecard<never>);
  const isFace = (word: string): boolean => word.length === 1 || card.reader.isDie(word);
  const hands = handsIn(words, () => card.rules.dice, isFace);
  if (hands.length > 1) throw ERRORS.oneHand({ count: hands.length });
  const soFar = readFilled(card, flags.filled);
  const advice = adviseOn(
    { card, soFar, rival: readRival(card, flags) },
    hands[0]!,
    flags.rerollsLeft,
    progressBar("Solving"),
  );
  return flags.json ? printJson(advice) : printReport(cardAdviceAnswer(advice).report());
}

function sumUp(
  game: Scorecard,
  { filled, target, opponent, boxes, json, rerollsLeft }: Flags,
): Promise<void> {
  if (rerollsLeft !== undefined) throw ERRORS.needHands({ flags: "--rerolls-left" });
  if (boxes && (target ?? opponent) !== undefined) throw ERRORS.boxesWithAim();
  const solved = solveScorecard(game, {
    filled,
    target,
    opponent,
    onProgress: progressBar("Solving"),
  });
  const play = boxes ? solved.play("best", { onProgress: progressBar("Playing") }) : undefined;
  if (json) return printJson({ ...play, ...solved });
  if (play) return printReport(playAnswer(play).report());
  return printReport([
    ...cardAnswer(solved).report(),
    ...solved.aim === "mean" ? [WORDS.askForBoxes()] : [],
  ]);
}
