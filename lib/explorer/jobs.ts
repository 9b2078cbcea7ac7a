/** The work that a question needs. Each job has a worker, so a quick one waits for no slow one. */
import { type DiceRules, rulesIn } from "./dice_game.ts";
import { canBet, isUnfinished, type Question, type QuestionOf } from "./question.ts";
import { rulesKey } from "./yacht_card.ts";

export type MapQuestion = DiceRules & { player: string };

/** What each job is given. */
export interface JobInputs {
  keeps: QuestionOf<"dice">;
  map: MapQuestion;
  yacht: QuestionOf<"yacht">;
  showdown: QuestionOf<"sutda">;
  betting: QuestionOf<"sutda">;
  teams: QuestionOf<"teams">;
  roll: QuestionOf<"roll">;
}

export type JobName = keyof JobInputs;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: JobInputs[Name];
  /** What its long solve depends on. While that stays the same, the solve is left to finish. */
  solves: unknown;
}

export function jobsFor(question: Question): Job[] {
  switch (question.view) {
    case "dice": {
      const rules = rulesIn(question);
      return [
        { name: "keeps", input: question, solves: question },
        { name: "map", input: { ...rules, player: question.player }, solves: rules },
      ];
    }
    case "sutda": {
      const { rules, house, bets, cap, rounds } = question;
      // The rounds decide only whether one card is enough to begin.
      const unused = {
        bets: "",
        cap: "",
        seat: "",
        history: "",
        ...!isUnfinished(question) && { rounds: "" },
      };
      const showdown = { ...question, ...unused };
      const betting = { input: question, solves: [rules, house, bets, cap, rounds] };
      return [
        { name: "showdown", input: showdown, solves: showdown },
        ...canBet(question) ? [{ name: "betting" as const, ...betting }] : [],
      ];
    }
    case "yacht":
      return [{ name: "yacht", input: question, solves: rulesKey(question) }];
    case "teams":
      return [{ name: "teams", input: question, solves: question }];
    case "roll":
      return [{ name: "roll", input: question, solves: question.rolls }];
  }
}
