/** The `game` command, for a whole game. */
import { stateAnswer } from "../answers/states/position.ts";
import { everyStateRow } from "../answers/states/rows.ts";
import { WORDS as STATES_WORDS } from "../answers/states/words.ts";
import { printable } from "../common/text.ts";
import { quoted } from "../dice/outcome.ts";
import { gameFrom, solveGame, type WholeGame } from "../engines/states/solve.ts";
import { csvChunks } from "../output/csv.ts";
import { ERRORS } from "./errors.ts";
import { type Formats, print, printJson, printReport, progressBar } from "./terminal.ts";

export function answerWholeGame(
  game: WholeGame<unknown>,
  words: string[],
  { state, csv, json, set = {} }: Formats & { state?: string; set?: object },
): Promise<void> {
  if (words.length > 0) throw ERRORS.noHands({ found: words.join(" ") });
  const asked = state === undefined
    ? game
    : gameFrom(game, readState(state, game.start), progressBar("Finding the state"));
  const solved = solveGame(asked, { onProgress: progressBar("Solving") });
  if (csv) return print(csvChunks(everyStateRow(solved)));
  if (json) return printJson(solved);
  const fields = Object.entries(set).map(([key, value]) => `${printable(key)} ${quoted(value)}`);
  return printReport([
    ...fields.length > 0 ? [STATES_WORDS.heldAt({ fields })] : [],
    ...stateAnswer(solved).report(),
  ]);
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
