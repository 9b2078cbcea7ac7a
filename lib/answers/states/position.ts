/** The answer for one state of a whole game. */
import { printable } from "../../common/text.ts";
import { quoted } from "../../dice/outcome.ts";
import type { GameAdvice } from "../../engines/states/advice.ts";
import { greatestBy } from "../../exact/fraction.ts";
import type { GameFacts, GameWorth, MixedMove } from "../../graph/results.ts";
import { stateText } from "../../graph/routes.ts";
import { middleOf } from "../../exact/bounds.ts";
import { type Answer, sentences, tableAnswer } from "../answer.ts";
import { boundsSentence } from "../bounds.ts";
import { fractionText, percent } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { type Row, ROWS_SHOWN, shownPart, type Table } from "../table.ts";
import { describeWholeGame, gameFileName, worthColumns, worthStyle, worthText } from "./subject.ts";
import { WORDS } from "./words.ts";

const MOVES_SHOWN = 10;

type Regretful = GameWorth & GameFacts & Pick<GameAdvice, "regrets">;

export function payoffSentence(worth: GameWorth & GameFacts): string {
  const value = worthText(worth, worth.areChances);
  const said = worth.players === 1 ? WORDS.meanPayoff({ value }) : WORDS.firstPlayerGets({ value });
  const others = worth.bounds.slice(1).map((each) => worthText(each, worth.areChances));
  const rest = (worth.players > 2 || worth.isOneOfMany) && others.length > 0 &&
    WORDS.othersGet({ values: others });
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
  { regrets, converged, areChances, isOneOfMany }: Regretful,
): string {
  if (!isOneOfMany) return "";
  const most = greatestBy(regrets, (regret) => regret);
  // Rounded up, so that it is still a bound.
  const rough = Number((1.05 * most.toNumber()).toPrecision(2));
  const isShort = `${most}`.length <= 12 && most.compare(0.001) >= 0;
  const regret = isShort ? fractionText(most, true, areChances) : `${rough}`;
  return converged
    ? WORDS.stablePlay({ regret })
    : WORDS.noStablePlay({ player: regrets.indexOf(most), regret });
}

/** Such as `"rock" 50.00%, "paper" 50.00%`. */
export function mixSentence(moves: readonly MixedMove[], player: number): string {
  const played = moves.filter(({ chance }) => chance.numerator > 0n).sort((x, y) =>
    y.chance.compare(x.chance)
  );
  const mix = played.slice(0, MOVES_SHOWN).map(({ name, chance }) =>
    `${quoted(name)} ${percent(chance)}`
  );
  if (played.length === 1) return WORDS.shouldChoose({ player, move: quoted(played[0]!.name) });
  return WORDS.shouldMix({ player, mix: played.length > MOVES_SHOWN ? [...mix, "..."] : mix });
}

/** The answer where two players move together. */
export function mixesAnswer(
  facts: GameFacts,
  mixes: MixedMove[][],
  assumed: string,
  payoff: string,
): Answer {
  return tableAnswer(assumed, sentences(...mixes.map(mixSentence), payoff), {
    name: gameFileName(facts, "mixes"),
    title: WORDS.mixesTitle(),
    rows: mixes.flatMap((moves, player) =>
      moves.map(({ name, chance }) => ({ player, move: printable(name), chance }))
    ),
    ...decidedBy("chance", { player: "amount" }),
    exact: mixes.flat().every(({ chance }) => chance.denominator < 1e9) ? ["chance"] : [],
    shown: 2 * ROWS_SHOWN,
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
  if (advice.mixes) return mixesAnswer(advice, advice.mixes, assumed, verdict);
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
    table: () => ({ ...table, ...moves && { shown: MOVES_SHOWN } }),
    report: () => [
      assumed,
      verdict,
      ...moves && players > 1 ? [`${table.title}:`] : [],
      ...moves || players > 1 ? [shownPart(table)] : [],
    ],
  };
}
