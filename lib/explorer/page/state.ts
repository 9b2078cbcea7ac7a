/** The question, which follows the address, and the answer, which follows the question. */
import { InputError } from "../../common/input_error.ts";
import { withCommas } from "../../common/text.ts";
import { MAX_INPUT_BYTES } from "../../input/input_text.ts";
import type { Reply, Section, Sheets } from "../messages.ts";
import { addressOf, EXAMPLES, MAX_TEXT, type Question, readAddress } from "../question.ts";
import type { Fault } from "./controls.tsx";
import { download } from "./download.ts";
import { Solver } from "./solver.ts";

/** How long typing must pause before it is answered. */
const TYPING_MILLISECONDS = 300;

export class Explorer {
  /** None if the address is damaged. */
  question?: Question;
  damage = "";
  /** The answer so far. */
  sections: Section[] = [];
  /** What is left of the answer before, which keeps the page from jumping. */
  stale: Section[] = [];
  fault?: Fault;
  /** From 0 to 1, while there is work in hand. */
  progress?: number;
  sheets: Sheets = [];
  readonly #solver: Solver;
  #typing = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(workerSource: string, readonly onChange: () => void) {
    this.#solver = new Solver(workerSource, (reply) => this.#hear(reply));
  }

  followAddress(): void {
    this.#typing = false;
    try {
      this.#ask(readAddress(location.hash), 0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#stop();
      this.question = undefined;
      this.damage = error.message;
      this.onChange();
    }
  }

  change(changes: Record<string, string | undefined>, typed: boolean = false): void {
    const question = { ...this.question, ...changes } as Question;
    if (Object.values(question).some(({ length }) => length > MAX_TEXT)) {
      if (typed) this.question = question;
      const limit = withCommas(MAX_TEXT);
      return this.#fail(
        `the explorer takes up to ${limit} characters; the command line takes more`,
      );
    }
    history[typed && this.#typing ? "replaceState" : "pushState"](null, "", addressOf(question));
    this.#typing = typed;
    this.#ask(question, typed ? TYPING_MILLISECONDS : 0);
  }

  async openFile(file: File): Promise<void> {
    if (this.question?.view !== "teams") this.question = EXAMPLES.teams;
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer().catch(() => undefined);
    if (!bytes) return this.#fail("that is not a file that can be read");
    this.#stop();
    this.progress = 0;
    this.#solver.send({ file: new Uint8Array(bytes) });
    this.onChange();
  }

  saveCsv(id: string): void {
    this.#solver.send({ csvOf: id });
  }

  #ask(question: Question, delay: number): void {
    const answered = new Set(this.sections.map(({ id }) => id));
    const before = [...this.sections, ...this.stale.filter(({ id }) => !answered.has(id))];
    const sameView = question.view === this.question?.view;
    this.#stop();
    this.stale = sameView ? before : [];
    this.question = question;
    this.progress = 0;
    this.#timer = setTimeout(() => this.#solver.send({ question }), delay);
    this.onChange();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#solver.cancel();
    this.sections = [];
    this.stale = [];
    this.fault = this.progress = undefined;
  }

  #fail(message: string): void {
    this.#stop();
    this.fault = { field: "dice", message };
    this.onChange();
  }

  #hear(reply: Reply): void {
    if ("csv" in reply) {
      return download(`${reply.name}.csv`, new Blob([reply.csv], { type: "text/csv" }));
    }
    if ("sheets" in reply) {
      this.sheets = reply.sheets;
      return this.change({ dice: reply.sheets[0]!.text, layout: "", columns: "" });
    }
    if ("progress" in reply) this.progress = reply.progress;
    else if ("section" in reply) this.sections.push(reply.section);
    else {
      this.stale = [];
      this.progress = undefined;
      const usual = this.question?.view === "teams" ? "dice" : "rules";
      if ("error" in reply) this.fault = { field: reply.field ?? usual, message: reply.error };
    }
    this.onChange();
  }
}
