/** The browser's history, with an entry for each question and not for each tap or key. */
import { isUnfinished, type Question } from "../question.ts";
import type { YachtGame } from "./yacht_game.ts";

/** What the page knows of a question beyond its address. Back and reload bring it back too. */
export interface Notes {
  /** Whether the Sutda hand is the reader's, and not the example. */
  isOwnHand?: boolean;
  /** The opponents that shown cards have added, which go again with those cards. */
  addedOpponents?: number;
  /** The actions that led to a Yacht question. */
  game?: YachtGame;
}

export interface Asked {
  question: Question;
  notes: Notes;
}

/** After this long a pause, more of the same is a new question. */
const PAUSE_MILLISECONDS = 4000;
/** Safari refuses a page that rewrites its address a hundred times in a few seconds. */
const REWRITE_MILLISECONDS = 350;

export class QuestionHistory {
  #last?: { topic?: string; time: number; question: Question };
  #pending?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  /** Changes on one `topic`, such as the dice of a hand, share an entry. */
  record(asked: Asked, address: string, topic?: string): void {
    const last = this.#last;
    const time = performance.now();
    this.#last = { topic, time, question: asked.question };
    const isMoreOfSame = last && topic !== undefined && topic === last.topic &&
      time - last.time < PAUSE_MILLISECONDS;
    const isFinishing = last && topic !== undefined && isUnfinished(last.question);
    if (isMoreOfSame || isFinishing) return this.rewrite(asked, address);
    this.#flush();
    history.pushState(asked, "", address);
  }

  /** The entry holds the question too, since an address cannot hold a long one. */
  rewrite(asked: Asked, address: string): void {
    clearTimeout(this.#timer);
    this.#pending = () => history.replaceState(asked, "", address);
    this.#timer = setTimeout(() => this.#flush(), REWRITE_MILLISECONDS);
  }

  /** Call it when the reader has gone to another entry. Gives what that entry holds. */
  arrive(): Partial<Asked> {
    this.#last = this.#pending = undefined;
    return history.state ?? {};
  }

  #flush(): void {
    this.#pending?.();
    this.#pending = undefined;
  }
}
