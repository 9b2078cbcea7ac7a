/** The `game` command, for a whole game. */
import { endingsTable, playReport } from "../answers/states/play.ts";
import { stateAnswer } from "../answers/states/position.ts";
import { everyStateRow } from "../answers/states/rows.ts";
import { WORDS as STATES_WORDS } from "../answers/states/words.ts";
import { printable } from "../common/text.ts";
import { quoted } from "../dice/outcome.ts";
import type { GameHabit } from "../engines/states/play.ts";
import { gameFrom, playGame, solveGame, type WholeGame } from "../engines/states/solve.ts";
import { loadModule } from "../files/module.ts";
import { csvChunks } from "../output/csv.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type Formats, print, printJson, printReport, progressBar } from "./terminal.ts";

interface WholeGameFlags extends Formats {
  state?: string;
  habits?: string;
  set?: object;
}

export async function answerWholeGame(
  game: WholeGame<unknown>,
  words: string[],
  flags: WholeGameFlags,
): Promise<void> {
  const { state, habits, csv, json, set = {} } = flags;
  if (words.length > 0) throw ERRORS.noHands({ found: words.join(" ") });
  const asked = state === undefined
    ? game
    : gameFrom(game, readState(state, game.start), progressBar("Finding the state"));
  const fields = Object.entries(set).map(([key, value]) => `${printable(key)} ${quoted(value)}`);
  const heading = fields.length > 0 ? [STATES_WORDS.heldAt({ fields })] : [];
  if (habits !== undefined) {
    const list = await loadModule<GameHabit<unknown>[]>(TERMS.theHabits(), habits);
    const played = playGame(asked, list, { onProgress: progressBar("Playing") });
    const endings = played.endings({ onProgress: progressBar("Counting the endings") });
    if (csv) return print(csvChunks(endingsTable(endings).rows));
    if (json) return printJson({ ...played, ...endings });
    return printReport([...heading, ...playReport(played, endings)]);
  }
  const solved = solveGame(asked, { onProgress: progressBar("Solving") });
  if (csv) return print(csvChunks(everyStateRow(solved)));
  if (json) return printJson(solved);
  return printReport([...heading, ...stateAnswer(solved).report()]);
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
