/** The answer for one position of a reroll game. */
import { cutKey } from "../../dice/roll.ts";
import { seatName } from "../../engines/reroll/game.ts";
import type { GameKeep, GameOdds } from "../../engines/reroll/odds.ts";
import { type Answer, type Passage, sentences } from "../answer.ts";
import { checkResult, checkShown } from "../arguments.ts";
import { cellText, decimalText, exactText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { diceCell, keepWords } from "../dice_names.ts";
import { variantName } from "../names.ts";
import type { Style, Table } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { describeGame, handWord, scoreText, type Subject, subjectOf } from "./subject.ts";
import { WORDS } from "./words.ts";

/** A solved position of any game, however its rules are written. */
export type AnyOdds = GameOdds<unknown, object>;

type KeepRow = Pick<GameKeep, "keep" | "reroll" | "value" | "cost"> & { best: boolean };

/** `categoryOf` names the hands in the report. */
export function positionAnswer(
  odds: AnyOdds,
  categoryOf: (hand: unknown[], seat: number) => string = () => "",
): Answer {
  checkResult("dicePokerOdds or gameOdds", odds, Array.isArray(odds?.options) && "seats" in odds);
  const { hands, seats, player, cap, target } = odds;
  const subject = subjectOf(odds);
  const verdict = adviceSentence(odds, subject);
  const style = keepColumns(odds);
  return {
    table(): Table {
      const respelt = hands.some((hand) => `${subject.spell(hand)}` !== `${diceCell(hand)}`);
      const payoffs = seats.map((payoff, seat) => `${seatName(seat)} ${cellText(payoff)}`);
      return {
        name: variantName(`${subject.folder}/keeps-for-${player}`, () => dealChanges(odds)),
        title: WORDS.keepsTitle({ player, deal: describeDeal(odds) }),
        subtitle: sentences(
          verdict,
          chancesSentence(odds),
          seats.length > 1 && WORDS.payoffs({ payoffs }),
        ),
        rows: keepRows(odds).map((row) => ({
          ...row,
          ...respelt && { keep: subject.spell(row.keep), reroll: subject.spell(row.reroll) },
          ...cutKey([odds]),
        })),
        ...style,
        omitted: ["cut"],
        exact: ["value"],
        shown: KEEPS_SHOWN,
      };
    },
    *report(): Generator<Passage> {
      yield describeGame(odds);
      const players = seats.map((payoff, seat) => {
        const hand = hands[seat];
        const dice = hand ? handText(odds, seat) : WORDS.toRoll();
        return {
          player: seatName(seat),
          hand: isFinal(odds, seat) ? WORDS.finalHand({ dice }) : dice,
          category: hand ? categoryOf(hand, seat) : "",
          payoff,
          exactly: exactText(payoff),
        };
      });
      yield { rows: players, ...style };
      const state =
        WORDS[cap !== undefined ? "leftAfterCap" : target !== undefined ? "leftForTarget" : "left"];
      const left = state({ player, count: odds.rerollsLeft, cap, target: scoreText(target ?? []) });
      const locked = lockedWords(odds).map((locked) => WORDS.assuming({ locked }));
      yield `${sentences(left, ...locked, chancesSentence(odds))}\n${verdict}`;
      const keeps = keepRows(odds).map(({ keep, reroll, value, cost, best }) => {
        const dice = { keep: subject.spell(keep), reroll: subject.spell(reroll) };
        return { ...dice, value, givesAway: cost, best, exactly: exactText(value) };
      });
      yield { rows: keeps, ...style };
    },
  };
}

const KEEPS_SHOWN = 5;

/** The best keeps of the player whom `odds` advises. */
export function keepsTable(odds: AnyOdds, shown: number = KEEPS_SHOWN): Table {
  return { ...positionAnswer(odds).table(), shown: checkShown(shown) };
}

export function keepRows({ options }: AnyOdds): KeepRow[] {
  return options.map(({ keep, keepDice, reroll, rerollDice, value, cost }) => ({
    keep: diceCell(keep, keepDice),
    reroll: diceCell(reroll, rerollDice),
    value,
    cost,
    best: cost.numerator === 0n,
  }));
}

export function keepColumns(odds: AnyOdds): Style {
  const holds = valuesAreScores(odds) ? "amount" : "chance";
  return decidedBy("value", { value: holds, cost: holds, givesAway: holds, payoff: holds });
}

export function diceText(
  dice: readonly unknown[],
  { spell }: Subject,
  names?: readonly string[],
): string {
  return cellText(spell(dice, names));
}

function handText(odds: AnyOdds, seat: number): string {
  const subject = subjectOf(odds);
  return diceText(odds.hands[seat]!, subject, subject.dieNames(seat));
}

/** Said wherever locks could have changed the answer. */
function lockedWords(odds: AnyOdds): string[] {
  const { locked, lockedDice } = odds;
  if (!locked || !isMidTurn(odds)) return [];
  const dice = diceText(locked, subjectOf(odds), lockedDice);
  return [locked.length > 0 ? WORDS.lockedAre({ dice }) : WORDS.noneLocked()];
}

function isMidTurn(odds: AnyOdds): boolean {
  const { rerolls } = subjectOf(odds);
  return odds.rerollsLeft < (typeof rerolls === "number" ? rerolls : rerolls[seatOf(odds)]!);
}

/** Whether the values are mean scores, and not chances. */
export function valuesAreScores({ seats, target }: AnyOdds): boolean {
  return seats.length === 1 && target === undefined;
}

function seatOf({ player }: AnyOdds): number {
  return player.charCodeAt(0) - seatName(0).charCodeAt(0);
}

function isFinal(odds: AnyOdds, seat: number): boolean {
  return seat < seatOf(odds) && !odds.mix;
}

/** `1 2 3 3 4 against B's 1 1 3 4 4 (contest rules; 1 reroll left)`. */
export function describeDeal(odds: AnyOdds): string {
  const { hands, seats, cap, target } = odds;
  const subject = subjectOf(odds);
  const own = seatOf(odds);
  const rivals = hands.map((_, seat) =>
    WORDS[isFinal(odds, seat) ? "finalRival" : "rival"]({
      player: seatName(seat),
      dice: handText(odds, seat),
    })
  ).toSpliced(own, 1);
  const waiting = seats.length - hands.length;
  if (waiting > 0) rivals.push(WORDS.stillToRoll({ count: waiting }));
  const notes = [
    subject.description,
    ...cap === undefined ? [] : [WORDS.capUsed({ count: cap })],
    WORDS.rerollsLeft({ count: odds.rerollsLeft }),
    ...lockedWords(odds),
  ].join("; ");
  const dice = handText(odds, own);
  if (rivals.length > 0) return WORDS.dealAgainst({ dice, rivals, notes });
  if (target === undefined) return WORDS.dealAlone({ dice, notes });
  return WORDS.dealForTarget({ dice, target: scoreText(target), notes });
}

/** What sets a position's files apart from another's. */
export function dealChanges(odds: AnyOdds): string[] {
  const { hands, faces, seats, rerollsLeft, cap, target } = odds;
  const { spell, changes } = subjectOf(odds);
  const own = seatOf(odds);
  const ownFirst = [hands[own]!, ...hands.toSpliced(own, 1)];
  return [
    ownFirst.map((hand) => handWord(spell(hand), faces)).join(" v "),
    ...changes,
    ...seats.length === Math.max(2, hands.length)
      ? []
      : [GENERAL_WORDS.players({ count: seats.length })],
    ...cap === undefined ? [] : [`cap ${cap}`],
    ...target === undefined ? [] : [`for ${target}`],
    ...isMidTurn(odds) ? [`${rerollsLeft} left`] : [],
    ...odds.locked?.length ? lockedWords(odds) : [],
  ];
}

function chancesSentence(odds: AnyOdds): string {
  const { value, win, tie, loss, seats } = odds;
  if (valuesAreScores(odds)) return WORDS.meanScoreIs({ mean: decimalText(value, true) });
  if (seats.length === 1) return WORDS.targetChanceIs({ chance: cellText(value, true) });
  return WORDS.chancesOfA({ win: cellText(win), tie: cellText(tie), loss: cellText(loss) });
}

export function adviceSentence(odds: AnyOdds, subject: Subject): string {
  const moveOf = ({ keep, keepDice }: Pick<AnyOdds, "keep" | "keepDice">): string =>
    keepWords(subject.spell(keep, keepDice));
  if (odds.mix) {
    return odds.mix.map((mix, seat) => {
      const moves = mix.map((kept) =>
        mix.length > 1
          ? WORDS.moveByChance({ move: moveOf(kept), chance: cellText(kept.chance, true) })
          : moveOf(kept)
      );
      return WORDS.should({ player: seatName(seat), move: moves.join(WORDS.orElse()) });
    }).join(" ");
  }
  const count = keepRows(odds).filter(({ best }) => best).length;
  const should = count > 1 ? WORDS.shouldOrEquals : WORDS.should;
  return should({ player: odds.player, move: moveOf(odds), count });
}
