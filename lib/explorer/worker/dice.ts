import { winHeatmap } from "../../answers/reroll/deal_maps.ts";
import { keepsTable } from "../../answers/reroll/position.ts";
import { fairnessAnswer } from "../../answers/reroll/whole_game.ts";
import type { OnProgress } from "../../common/progress.ts";
import { checkGame, type Game, type GameRules, isInTurn } from "../../engines/reroll/game.ts";
import type { Hand } from "../../engines/reroll/hand.ts";
import { gameOdds } from "../../engines/reroll/odds.ts";
import { type GameStrategy, gameStrategy } from "../../engines/reroll/table.ts";
import { Fraction } from "../../exact/fraction.ts";
import { GAMES } from "../../games/named.ts";
import { placedGrids } from "../../output/pointer.ts";
import { type GameName, itemsOf, type QuestionOf } from "../question.ts";
import { chartPart, inField, lastResult, type Part, tablePart } from "./sections.ts";

const KEEPS_SHOWN = 8;

const solved = lastResult<{ strategy: GameStrategy; map: ReturnType<typeof mapOf> }>();

export function* answerDice(question: QuestionOf<"dice">, onProgress: OnProgress): Generator<Part> {
  const { a, b, player, left, cap } = question;
  const rules = {
    rerolls: Number(question.rerolls),
    order: question.order,
    ties: question.ties,
  } as GameRules;
  const game: Game = { ...GAMES[question.game as GameName], ...rules };
  const inTurn = isInTurn(rules.order);
  const hands = [a, b].slice(0, inTurn && player === "A" ? 1 : 2).map(itemsOf);
  const numberOf = (text: string): number | undefined => text === "" ? undefined : Number(text);
  const odds = inField(
    "rules",
    () => gameOdds(game, hands, { player, rerollsLeft: numberOf(left), cap: numberOf(cap) }),
  );
  yield tablePart("keeps", keepsTable(odds, KEEPS_SHOWN));

  const { strategy, map } = solved([question.game, rules], () => {
    const strategy = gameStrategy(game, { onProgress });
    return { strategy, map: mapOf(strategy) };
  });
  const value = strategy.overall();
  const { verdict, table } = fairnessAnswer({
    ...strategy,
    seats: [value, new Fraction(1).minus(value)],
  });
  yield tablePart("fairness", { ...table(), subtitle: verdict });

  const { reader } = checkGame(game);
  const keyOf = (hand: Hand): string => reader.read(hand).join();
  const [row, column] = [a, b].map((hand) =>
    strategy.hands.map(keyOf).indexOf(keyOf(itemsOf(hand)))
  );
  const marked = { panel: 0, row: row!, column: column! };
  const allHands = strategy.hands.map((hand) => hand.join(" "));
  yield {
    ...map.part,
    section: { ...map.part.section, map: { grids: map.grids, hands: allHands, marked } },
  };
}

function mapOf(
  strategy: GameStrategy,
): { part: ReturnType<typeof chartPart>; grids: ReturnType<typeof placedGrids> } {
  const chart = winHeatmap(strategy);
  const part = chartPart("map", chart);
  return { part, grids: placedGrids(chart, part.drawing) };
}
