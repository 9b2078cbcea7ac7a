/** What to keep in one deal. */
import { percent } from "../../answers/cells.ts";
import { keepWords } from "../../answers/dice_names.ts";
import { ruleChanges } from "../../answers/dice_poker/rules.ts";
import { SCREEN } from "../words.ts";
import { mixInWords } from "./mix.ts";
import { variantName } from "../../answers/names.ts";
import { keepsTable } from "../../answers/reroll/position.ts";
import { lastResult } from "../../common/last_result.ts";
import { capitalised } from "../../common/text.ts";
import type { Face } from "../../dice/cup/hand.ts";
import { type GameRules, isInTurn } from "../../engines/reroll/game.ts";
import { type GameOdds, gameOdds } from "../../engines/reroll/odds.ts";
import { CONTEST_RULES } from "../../games/dice_poker/rules.ts";
import { type DiceRules, gameOf, pokerRulesOf, rulesInBrief } from "../dice_game.ts";
import type { Section, VerdictSection } from "../messages.ts";
import { itemsOf, type QuestionOf } from "../question.ts";
import { type Screen, tableSection, verdictSection } from "./sections.ts";

const KEEPS_SHOWN = 8;

const lastOdds = lastResult<GameOdds>();

export function* answerKeeps(
  question: QuestionOf<"dice">,
  { onProgress }: Screen,
): Generator<Section> {
  const { a, b, order, player, left, cap } = question;
  const isBlind = isInTurn(order as GameRules["order"]) && player === "A";
  const hands = (isBlind ? [a] : [a, b]).map(itemsOf);
  const options = { player, rerollsLeft: numberOrNone(left), cap: numberOrNone(cap), onProgress };
  const odds = lastOdds(question, () => gameOdds(gameOf(question), hands, options));
  yield verdictOn(odds, question);
  const table = keepsTable(odds, KEEPS_SHOWN);
  const name = withRanking(table.name, question);
  const mayPass = odds.rerollsLeft > 1 && order !== "leader-caps";
  const subtitle = mayPass ? SCREEN.passKeepsTurn() : undefined;
  const shown = { ...table, name, title: SCREEN.keepsTitle(), subtitle };
  yield tableSection("keeps", shown, { headings: { value: SCREEN.youWin() } });
}

function numberOrNone(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

/** A game's own file name knows its dice, but not how its hands rank. */
export function withRanking(name: string, rules: DiceRules): string {
  const ranking = { ...pokerRulesOf(rules), sides: CONTEST_RULES.sides };
  return variantName(name, () => ruleChanges(ranking));
}

function verdictOn(odds: GameOdds, question: QuestionOf<"dice">): VerdictSection {
  const seat = odds.player === "A" ? 0 : 1;
  const mix = odds.mix?.[seat];
  const isMixed = mix !== undefined && mix.length > 1;
  const keep = mix ? mix[0]!.keep : odds.keep;
  const moveOf = (kept: Face[]): string => {
    if (odds.rerollsLeft === 0) return SCREEN.noRerollsLeft();
    return kept.length === odds.hands[seat]!.length ? SCREEN.keepAll() : keepWords(kept);
  };
  const move = isMixed
    ? mixInWords(mix.map(({ keep, chance }) => ({ move: moveOf(keep), chance })))
    : moveOf(keep);
  const equals = odds.options.filter(({ cost }) => cost.numerator === 0n).length;
  return {
    ...verdictSection(
      capitalised(SCREEN.moveAndWin({ move, chance: percent(odds.seats[seat]!, 0) })),
      isMixed && SCREEN.chooseAtRandom(),
      !mix && equals > 1 && SCREEN.equalKeeps({ count: equals }),
      odds.hands.length === 1 && SCREEN.stillToRoll(),
      rulesInBrief(question),
    ),
    keep: isMixed ? undefined : keep.map(String),
  };
}
