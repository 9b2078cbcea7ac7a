/** The answers for a game with secrets: what it is worth, and what one player should do. */
import { printable } from "../../common/text.ts";
import type { SecretAdvice } from "../../engines/secrets/advice.ts";
import { outward } from "../../exact/bounds.ts";
import type { SolvedSecrets } from "../../games/whole_games.ts";
import type { GameFacts } from "../../graph/results.ts";
import { stateText } from "../../graph/routes.ts";
import { type Answer, sentences, tableAnswer } from "../answer.ts";
import { percent } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import {
  mixesAnswer,
  mixSentence,
  payoffSentence,
  playerRows,
  stabilitySentence,
} from "../states/position.ts";
import { describeWholeGame, gameFileName, worthStyle, worthText } from "../states/subject.ts";
import { WORDS as STATES_WORDS } from "../states/words.ts";
import { WORDS } from "./words.ts";

const MOVES_SHOWN = 12;
const BELIEFS_SHOWN = 6;
/** A mix is proven only as far as it changes the game's value, so a rare turn's may be poor. */
const RARE = 1e-4;

export function describeSecrets(facts: GameFacts): string {
  return WORDS.withSecrets({ game: describeWholeGame(facts) });
}

export function closenessSentence(solved: SolvedSecrets): string {
  return sentences(
    stabilitySentence(solved),
    !solved.converged && !solved.isOneOfMany && WORDS.timedOut(),
  );
}

export function secretsAnswer(solved: SolvedSecrets): Answer {
  const assumed = describeSecrets(solved);
  const worth = solved.value ? solved : { ...solved, ...outward(solved) };
  const payoff = sentences(payoffSentence(worth), closenessSentence(solved));
  if (solved.mixes) return mixesAnswer(solved, solved.mixes, assumed, payoff);
  const verdict = sentences(solved.moves && mixSentence(solved.moves, solved.player!), payoff);
  return tableAnswer(assumed, verdict, {
    name: gameFileName(solved, "payoffs"),
    title: STATES_WORDS.payoffsTitle(),
    rows: playerRows(solved),
    ...worthStyle(solved, solved.value !== undefined && !solved.isOneOfMany),
  });
}

function reachedSentence({ reached, explained }: SecretAdvice): string {
  if (!explained) return WORDS.turnUnexplained();
  if (reached!.numerator === 0n) return WORDS.turnAvoided();
  return reached!.compare(RARE) < 0
    ? WORDS.turnRare()
    : WORDS.turnReached({ chance: percent(reached!) });
}

export function turnAnswer(advice: SecretAdvice): Answer {
  const game = describeSecrets(advice);
  const { mixes, moves, player, beliefs } = advice;
  if (mixes) {
    const value = worthText({ ...advice, value: undefined }, advice.areChances);
    return mixesAnswer(advice, mixes, game, WORDS.firstExpects({ value }));
  }
  const view = stateText(advice.view);
  const assumed = WORDS.seeing({ game, player, view });
  const verdict = sentences(mixSentence(moves!, player!), reachedSentence(advice));
  const answer = tableAnswer(assumed, verdict, {
    name: gameFileName(advice, "moves", `${player}`, view),
    title: STATES_WORDS.movesTitle({ player }),
    rows: moves!.map(({ name, chance, lower, cost }) => ({
      move: printable(name),
      chance,
      ...advice.explained && { value: lower, givesAway: cost.upper },
    })),
    ...worthStyle(advice, false),
    decides: "chance",
    shown: MOVES_SHOWN,
  });
  const likeliest = beliefs!.slice(0, BELIEFS_SHOWN).map(({ state, chance }) => ({
    state: stateText(state),
    chance,
  }));
  const belief = [WORDS.believes(), { rows: likeliest, ...decidedBy("chance") }];
  return advice.explained ? { ...answer, report: () => [...answer.report(), ...belief] } : answer;
}
