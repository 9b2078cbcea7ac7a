import { winHeatmap } from "../../answers/reroll/deal_maps.ts";
import { keepsTable } from "../../answers/reroll/position.ts";
import { fairnessAnswer } from "../../answers/reroll/whole_game.ts";
import type { OnProgress } from "../../common/progress.ts";
import { checkGame, type Game, type GameRules, isInTurn } from "../../engines/reroll/game.ts";
import type { Hand } from "../../dice/cup/hand.ts";
import { gameOdds } from "../../engines/reroll/odds.ts";
import { type GameStrategy, gameStrategy } from "../../engines/reroll/table.ts";
import { Fraction } from "../../exact/fraction.ts";
import { GAMES } from "../../games/named.ts";
import { type PlacedGrid, placedGrids } from "../../output/pointer.ts";
import { type GameName, itemsOf, type QuestionOf } from "../question.ts";
import type { ChartPart, Part } from "./sections.ts";
import { chartPart, inField, lastResult, tablePart } from "./sections.ts";

const KEEPS_SHOWN = 8;

const solved = lastResult<{ strategy: GameStrategy; part: ChartPart; grids: PlacedGrid[] }>();

export function* answerDice(question: QuestionOf<"dice">, onProgress: OnProgress): Generator<Part> {
  const { a, b, order, ties, player, left, cap } = question;
  const rules = { rerolls: Number(question.rerolls), order, ties } as GameRules;
  const game: Game = { ...GAMES[question.game as GameName], ...rules };
  const inTurn = isInTurn(rules.order);
  const hands = [a, b].slice(0, inTurn && player === "A" ? 1 : 2).map(itemsOf);
  const numberOf = (text: string): number | undefined => text === "" ? undefined : Number(text);
  const options = { player, rerollsLeft: numberOf(left), cap: numberOf(cap) };
  const odds = inField("rules", () => gameOdds(game, hands, options));
  yield tablePart("keeps", keepsTable(odds, KEEPS_SHOWN));

  const { strategy, part, grids } = solved([question.game, rules], () => {
    const strategy = gameStrategy(game, { onProgress });
    const chart = winHeatmap(strategy);
    const part = chartPart("map", chart);
    return { strategy, part, grids: placedGrids(chart, part.drawing) };
  });
  const value = strategy.overall();
  const seats = [value, new Fraction(1).minus(value)];
  const { verdict, table } = fairnessAnswer({ ...strategy, seats });
  yield tablePart("fairness", { ...table(), subtitle: verdict });

  const { reader } = checkGame(game).kits[0]!;
  const keyOf = (hand: Hand): string => reader.read(hand).join();
  const [row, column] = [a, b].map((hand) =>
    strategy.hands.map(keyOf).indexOf(keyOf(itemsOf(hand)))
  );
  const marked = { panel: 0, row: row!, column: column! };
  const allHands = strategy.hands.map((hand) => hand.join(" "));
  yield { ...part, section: { ...part.section, map: { grids, hands: allHands, marked } } };
}
