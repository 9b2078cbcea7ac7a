/** The explorer's worker. All the solving and drawing happens here, so the page never freezes. */
import "./buffer.ts";
import { speak } from "../../common/phrases.ts";
import { nowAndThen } from "../../common/progress.ts";
import type { JobInputs, JobName } from "../jobs.ts";
import type { FileReply, FileRequest, JobReply, JobRequest, Section } from "../messages.ts";
import { answerBetting } from "./betting.ts";
import { answerMap } from "./deal_map.ts";
import { answerKeeps } from "./dice.ts";
import { errorText } from "./errors.ts";
import { sheetsIn } from "./files.ts";
import { answerRoll } from "./roll.ts";
import type { Screen } from "./sections.ts";
import { answerShowdown } from "./sutda.ts";
import { answerTeams } from "./teams.ts";
import { answerYacht } from "./yacht.ts";

type Answerer<Name extends JobName> = (input: JobInputs[Name], screen: Screen) => Iterable<Section>;

const ANSWERERS: { [Name in JobName]: Answerer<Name> } = {
  keeps: answerKeeps,
  map: answerMap,
  yacht: answerYacht,
  showdown: answerShowdown,
  betting: answerBetting,
  teams: answerTeams,
  roll: answerRoll,
};

function reply(message: JobReply | FileReply): void {
  postMessage(message);
}

function answer({ job, room }: JobRequest): void {
  const onProgress = nowAndThen((progress) => reply({ progress }));
  const answerer = ANSWERERS[job.name] as Answerer<JobName>;
  try {
    for (const section of answerer(job.input, { room, onProgress })) reply({ section });
  } catch (error) {
    reply({ section: { kind: "error", id: "verdict", text: errorText(error) } });
  }
  reply({ done: true });
}

onmessage = async ({ data }: MessageEvent<JobRequest | FileRequest>) => {
  speak(data.language);
  if ("job" in data) return answer(data);
  try {
    reply({ sheets: await sheetsIn(data.file) });
  } catch (error) {
    reply({ error: errorText(error) });
  }
};
