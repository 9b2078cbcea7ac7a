/** The answers about a whole reroll game, before any roll. */
import type { GameAlone } from "../../engines/reroll/alone.ts";
import { seatName } from "../../engines/reroll/game.ts";
import type { AnyScore } from "../../engines/reroll/kit.ts";
import type { Fraction } from "../../exact/fraction.ts";
import { type Answer, sentences, withExact } from "../answer.ts";
import { checkResult } from "../arguments.ts";
import { cellText, decimalText } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { withCut } from "../rolls/notes.ts";
import { type Cell, ROWS_SHOWN } from "../table.ts";
import { describeGame, labels, scoreCell, scoreText, subjectOf } from "./subject.ts";
import { WORDS } from "./words.ts";

export function fairnessAnswer(
  fairness: { seats: readonly Fraction[]; rules: object; cut?: Fraction },
): Answer {
  const { seats } = fairness;
  const rows = seats.map((payoff, seat) => ({ player: seatName(seat), payoff }));
  const players = seats.length > 2 ? [`${seats.length} players`] : [];
  return {
    table: () => ({
      ...labels(subjectOf(fairness), "fairness", WORDS.fairnessTitle(), ...players),
      ...withCut(rows, fairness),
      ...decidedBy("payoff"),
      exact: ["payoff"],
    }),
    report: () => [describeGame(fairness), WORDS.beforeAnyRoll(), withExact(rows, "payoff")],
  };
}

export function aloneAnswer(alone: GameAlone<AnyScore>): Answer<{ score: Cell; chance: Fraction }> {
  checkResult("gameAlone", alone, Array.isArray(alone?.distribution));
  const { score, target, chance, distribution } = alone;
  const rows = distribution.map((row) => ({ ...row, score: scoreCell(row.score) }));
  const columns = decidedBy("chance", { score: score ? "amount" : "text" });
  const mean = score && decimalText(score, true);
  const verdict = chance
    ? sentences(
      WORDS.playingFor({ target: scoreText(target!), chance: cellText(chance, true) }),
      mean && WORDS.meanIsThen({ mean }),
    )
    : WORDS.bestMeanAlone({ mean });
  const title = "The scores of one player alone";
  return {
    table: () => ({
      ...labels(subjectOf(alone), "scores", title, chance ? `for ${target}` : ""),
      subtitle: verdict,
      ...withCut(rows, alone),
      ...columns,
      shown: ROWS_SHOWN,
    }),
    report: () => [describeGame(alone), verdict, withExact(rows, "chance")],
  };
}
