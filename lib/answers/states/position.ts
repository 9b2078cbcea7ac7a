/** The answer for one state of a whole game. */
import { printable } from "../../common/text.ts";
import { quoted } from "../../dice/outcome.ts";
import type { GameAdvice, GameFacts } from "../../engines/states/advice.ts";
import type { GameWorth } from "../../engines/states/payoffs.ts";
import { greatestBy } from "../../exact/fraction.ts";
import { stateText } from "../../graph/routes.ts";
import { middleOf } from "../../exact/bounds.ts";
import { type Answer, sentences } from "../answer.ts";
import { boundsSentence } from "../bounds.ts";
import { fractionText } from "../cells.ts";
import { type Row, shownPart, type Table } from "../table.ts";
import { describeWholeGame, gameFileName, worthColumns, worthStyle, worthText } from "./subject.ts";
import { WORDS } from "./words.ts";

const MOVES_SHOWN = 10;

export function payoffSentence(worth: GameWorth & GameFacts): string {
  const value = worthText(worth, worth.areChances);
  const said = worth.players === 1 ? WORDS.meanPayoff({ value }) : WORDS.firstPlayerGets({ value });
  const others = worth.bounds.slice(1).map((each) => worthText(each, worth.areChances));
  const rest = (worth.players > 2 || worth.isOneOfMany) && WORDS.othersGet({ values: others });
  return sentences(said, boundsSentence(worth), rest);
}

export function playerRows(
  { bounds, converged, regrets }: GameWorth & Partial<Pick<GameAdvice, "regrets">>,
): Row[] {
  return bounds.map((worth, player) => (
    { player, ...worthColumns(worth), ...regrets && !converged && { regret: regrets[player]! } }
  ));
}

/** What the payoffs are worth as an answer, where a game has no single value. */
export function stabilitySentence(
  { regrets, converged, areChances, isOneOfMany }: GameAdvice,
): string {
  if (!isOneOfMany) return "";
  const most = greatestBy(regrets, (regret) => regret);
  if (converged) {
    return WORDS.stablePlay({
      regret: most.numerator === 0n ? "0" : most.toNumber().toPrecision(1),
    });
  }
  return WORDS.noStablePlay({
    player: regrets.indexOf(most),
    regret: fractionText(most, false, areChances),
  });
}

function moveSentence({ moves, player, players, value, converged }: GameAdvice): string {
  if (!moves) return "";
  const [move, ...equals] = moves.filter(({ best }) => best).map(({ name }) => quoted(name));
  if (!converged) return WORDS.foundMove({ player, move });
  const should = players === 1
    ? WORDS.youShouldChoose({ move })
    : WORDS.shouldChoose({ player, move });
  const likeness = value ? WORDS.asGoodAs : WORDS.cannotSeparate;
  return sentences(
    should,
    equals.length > 0 && likeness({ moves: equals }),
    equals.length > 0 && players > 2 && WORDS.tiesMatter(),
  );
}

export function stateAnswer(advice: GameAdvice): Answer {
  const { moves, player, players } = advice;
  const state = stateText(advice.state);
  const verdict = sentences(
    moveSentence(advice),
    payoffSentence(advice),
    stabilitySentence(advice),
  );
  const assumed = WORDS.fromState({ game: describeWholeGame(advice), state });
  const style = worthStyle(advice, advice.value !== undefined);
  const rows = moves?.map((move) => {
    const { name, cost, best } = move;
    return { move: printable(name), ...worthColumns(move), givesAway: middleOf(cost), best };
  }) ?? playerRows(advice);
  const table: Table = {
    name: gameFileName(advice, moves ? "moves" : "payoffs", state),
    title: moves ? WORDS.movesTitle({ player }) : WORDS.payoffsTitle(),
    subtitle: sentences(`${assumed}.`, verdict),
    rows,
    ...style,
  };
  return {
    verdict,
    assumed,
    table: () => ({ ...table, ...moves && { shown: MOVES_SHOWN } }),
    report: () => [
      assumed,
      verdict,
      ...moves && players > 1 ? [`${table.title}:`] : [],
      ...moves || players > 1 ? [shownPart(table)] : [],
    ],
  };
}
