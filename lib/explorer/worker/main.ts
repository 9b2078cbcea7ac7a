/** The explorer's worker. All the solving and drawing happens here, so the page never freezes. */
import "./buffer.ts";
import type { Table } from "../../answers/table.ts";
import { InputError } from "../../common/input_error.ts";
import type { OnProgress } from "../../common/progress.ts";
import { csvChunks } from "../../output/csv.ts";
import type { Reply, Request } from "../messages.ts";
import type { Question } from "../question.ts";
import { answerDice } from "./dice.ts";
import { FieldError, fileName, type Part } from "./sections.ts";
import { answerSutda } from "./sutda.ts";
import { answerTeams, sheetsIn } from "./teams.ts";

const PROGRESS_MILLISECONDS = 100;

/** The rows behind the sections of the last answer. */
const tables = new Map<string, Table>();

function reply(message: Reply): void {
  postMessage(message);
}

function partsOf(question: Question, onProgress: OnProgress): Iterable<Part> {
  if (question.view === "dice") return answerDice(question, onProgress);
  if (question.view === "sutda") return answerSutda(question, onProgress);
  return answerTeams(question, onProgress);
}

function answer(question: Question): void {
  let due = 0;
  const onProgress = (progress: number): void => {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_MILLISECONDS;
    reply({ progress });
  };
  tables.clear();
  try {
    for (const { section, table } of partsOf(question, onProgress)) {
      if (table) tables.set(section.id, table);
      reply({ section });
    }
    reply({ done: true });
  } catch (error) {
    const field = error instanceof FieldError ? error.field : undefined;
    reply({ error: messageOf(error), field });
  }
}

function messageOf(error: unknown): string {
  if (error instanceof InputError) return InputError.worded(error);
  return error instanceof FieldError ? error.message : `Oddsbook failed: ${error}`;
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  if ("question" in data) return answer(data.question);
  if ("file" in data) {
    const refusal = (error: unknown): Reply => ({ error: messageOf(error) });
    return reply(await sheetsIn(data.file).then((sheets) => ({ sheets }), refusal));
  }
  const table = tables.get(data.csvOf);
  if (table) reply({ csv: [...csvChunks(table.rows)].join(""), name: fileName(table) });
};
