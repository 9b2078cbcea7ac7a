/** The `game` command, for a whole game. */
import type { Passage } from "../answers/answer.ts";
import { closenessSentence, secretsAnswer, turnAnswer } from "../answers/secrets/position.ts";
import { everyMoveRow } from "../answers/secrets/rows.ts";
import { endingsTable, playReport } from "../answers/states/play.ts";
import { stateAnswer } from "../answers/states/position.ts";
import { everyStateRow } from "../answers/states/rows.ts";
import { WORDS as STATES_WORDS } from "../answers/states/words.ts";
import { attempt, InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { quoted } from "../dice/outcome.ts";
import type { GameEndings } from "../engines/states/endings.ts";
import { gameFrom } from "../engines/states/solve.ts";
import type { Closeness } from "../exact/equilibrium.ts";
import { loadModule } from "../files/module.ts";
import { playGame, solveGame } from "../games/whole_games.ts";
import type { GameHabit } from "../graph/habit.ts";
import { stateText } from "../graph/routes.ts";
import { checkWholeGame, type SecretGame, type WholeGame } from "../graph/rules.ts";
import { csvChunks } from "../output/csv.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type Formats, print, printJson, printReport, progressBar } from "./terminal.ts";

interface WholeGameFlags extends Formats, Closeness {
  state?: string;
  habits?: string;
  set?: object;
}

export function answerWholeGame(
  written: WholeGame<unknown>,
  words: string[],
  flags: WholeGameFlags,
): Promise<void> {
  const { habits, accuracy, timeLimit, csv, json, set = {} } = flags;
  if (words.length > 0) throw ERRORS.noHands({ found: words.join(" ") });
  const game = checkWholeGame(written);
  const state = flags.state === undefined ? undefined : readState(flags.state, game.start);
  const fields = Object.entries(set).map(([key, value]) => `${printable(key)} ${quoted(value)}`);
  const heading = fields.length > 0 ? [STATES_WORDS.heldAt({ fields })] : [];
  const options = { accuracy, timeLimit, onProgress: progressBar("Solving") };
  // Starting from a state would show its secrets to everyone.
  if (game.sees && state !== undefined && (habits !== undefined || csv)) {
    throw ERRORS.stateWithSecrets();
  }
  const asked = game.sees || state === undefined
    ? game
    : gameFrom(game, state, progressBar("Finding the state"));
  if (habits !== undefined) {
    if (accuracy !== undefined || timeLimit !== undefined) throw ERRORS.closenessWithHabits();
    const from = state === undefined
      ? []
      : [STATES_WORDS.startingAt({ state: stateText(asked.start) })];
    return answerHabits(asked, habits, flags, [...heading, ...from]);
  }
  if (game.sees) {
    const solved = solveGame(game as SecretGame<unknown, unknown>, options);
    const advice = state === undefined ? undefined : solved.advise(state);
    if (csv) return print(csvChunks(everyMoveRow(solved).rows));
    if (json) return printJson(advice ? { ...advice, converged: solved.converged } : solved);
    const passages = advice
      ? [...turnAnswer(advice).report(), closenessSentence(solved)].filter(Boolean)
      : secretsAnswer(solved).report();
    return printReport([...heading, ...passages]);
  }
  const solved = solveGame(asked as WholeGame<unknown>, options);
  if (csv) return print(csvChunks(everyStateRow(solved)));
  if (json) return printJson(solved);
  return printReport([...heading, ...stateAnswer(solved).report()]);
}

async function answerHabits(
  game: WholeGame<unknown>,
  file: string,
  { csv, json }: Formats,
  heading: Passage[],
): Promise<void> {
  const habits = await loadModule<GameHabit<unknown>[]>(TERMS.theHabits(), file);
  const played = playGame(game, habits, { onProgress: progressBar("Playing") });
  // Without them, the payoffs are still worth having.
  const endings = attempt(() =>
    played.endings({ onProgress: progressBar("Counting the endings") })
  );
  if (csv && endings instanceof InputError) throw endings;
  if (csv) return print(csvChunks(endingsTable(endings as GameEndings).rows));
  if (json) return printJson({ ...played, ...!(endings instanceof InputError) && endings });
  return printReport([...heading, ...playReport(played, endings)]);
}

function readState(text: string, start: unknown): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw ERRORS.stateNotJson({
      example: `'${printable(`${JSON.stringify(start)}`)}'`,
      found: text,
    });
  }
}
