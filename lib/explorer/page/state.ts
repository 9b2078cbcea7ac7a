/** The question, which follows the address, and the answer, which follows the question. */
import { SCREEN } from "../words.ts";
import { type LanguageCode, speak } from "../../common/phrases.ts";
import { attempt, InputError } from "../../common/input_error.ts";
import { MAX_INPUT_BYTES } from "../../input/input_text.ts";
import { addressOf, addressParts, fitsAddress, languageIn, readAddress } from "../address.ts";
import { type JobName, jobsFor } from "../jobs.ts";
import type { FileReply, Sheets } from "../messages.ts";
import { canBet, EXAMPLES, type Question, type View, VIEWS } from "../question.ts";
import { type Notes, QuestionHistory } from "./history.ts";
import { readInWorker, type Shown, Solver } from "./solver.ts";
import { recalled, reloaded, remember } from "./tab_memory.ts";

export class Explorer {
  /** None if the address is damaged. */
  question?: Question;
  damage?: InputError;
  /** The last file that was opened, or why it could not be. */
  file: { sheets: Sheets; error?: string; isReading?: boolean } = { sheets: [] };
  #chosenLanguage?: LanguageCode;
  /** The width that charts have. Nothing is asked until it is known. */
  #room?: number;
  readonly #lastAsked = new Map<View, Question>();
  readonly #notes = new Map<View, Notes>();
  readonly #solvers = new Map<JobName, Solver>();
  readonly #history = new QuestionHistory();

  constructor(readonly onChange: () => void) {}

  get language(): LanguageCode {
    return this.#chosenLanguage ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en");
  }

  /** From 0 to 1, while any of this view's work is in hand. */
  get progress(): number | undefined {
    if (this.file.isReading || this.#room === undefined) return 0;
    const shares = this.#jobs.flatMap((name) => this.#solver(name).progress ?? []);
    return shares.length > 0 ? Math.min(...shares) : undefined;
  }

  /** The sections of one job, or of all this view's. */
  sectionsOf(job?: JobName): Shown[] {
    return (job ? [job] : this.#jobs).flatMap((name) => this.#solver(name).sections);
  }

  /** What `view` was last asked, or its example. */
  questionOf(view: View): Question {
    return this.#lastAsked.get(view) ?? EXAMPLES[view];
  }

  notesOn({ view }: Question): Notes {
    return this.#notes.get(view) ?? {};
  }

  addressOf(question: Question): string {
    return addressOf(question, this.#chosenLanguage);
  }

  get fitsLink(): boolean {
    return this.question !== undefined && fitsAddress(this.question, this.#chosenLanguage);
  }

  /** Once, when the page opens. */
  start(): void {
    for (const { question, notes } of VIEWS.flatMap((view) => recalled(view) ?? [])) {
      this.#lastAsked.set(question.view, question);
      this.#notes.set(question.view, notes);
    }
    const asked = reloaded();
    if (asked) {
      history.replaceState(asked, "", addressOf(asked.question, languageIn(location.hash)));
    }
    this.followAddress();
  }

  followAddress(): void {
    const { question: remembered, notes } = this.#history.arrive();
    this.#chosenLanguage = languageIn(location.hash) ?? this.#chosenLanguage;
    const isTooLong = remembered && !fitsAddress(remembered, this.#chosenLanguage);
    const question = isTooLong ? remembered : attempt(() => readAddress(location.hash));
    if (question instanceof InputError) {
      this.damage = question;
      return this.#show(undefined);
    }
    const isOwnHand = addressParts(location.hash).has("hand");
    this.#notes.set(question.view, notes ?? { isOwnHand });
    this.#show(question);
  }

  /** Changes on one `topic` that follow each other share an entry in the history. */
  ask(question: Question, topic?: string, newNotes: Notes = {}): void {
    const notes = { ...this.notesOn(question), ...newNotes };
    this.#notes.set(question.view, notes);
    this.#history.record({ question, notes }, this.addressOf(question), topic);
    this.file.error = undefined;
    this.#show(question);
  }

  chooseLanguage(code: LanguageCode): void {
    this.#chosenLanguage = code;
    const { question } = this;
    if (question) {
      this.#history.rewrite({ question, notes: this.notesOn(question) }, this.addressOf(question));
    }
    this.#show(question);
  }

  resize(room: number): void {
    if (room === this.#room) return;
    this.#room = room;
    this.#show(this.question);
  }

  async openFile(file: File): Promise<void> {
    const reading = this.file = { sheets: [], isReading: true };
    this.onChange();
    const reply = await this.#read(file);
    if (this.file !== reading) return;
    if ("error" in reply) {
      this.ask(this.questionOf("teams"));
      this.file = { sheets: [], error: reply.error };
      return this.onChange();
    }
    this.file = reply;
    this.ask({ ...EXAMPLES.teams, dice: reply.sheets[0]!.text });
  }

  async #read(file: File): Promise<FileReply> {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer().catch(() => undefined);
    if (!bytes) return { error: SCREEN.unreadable() };
    return readInWorker({ file: new Uint8Array(bytes), language: this.language });
  }

  get #jobs(): readonly JobName[] {
    return this.question ? jobsFor(this.question).map(({ name }) => name) : [];
  }

  #solver(name: JobName): Solver {
    if (!this.#solvers.has(name)) this.#solvers.set(name, new Solver(this.onChange));
    return this.#solvers.get(name)!;
  }

  #show(question?: Question): void {
    const { language } = this;
    const room = this.#room;
    speak(language);
    this.question = question;
    if (question) this.#lastAsked.set(question.view, question);
    remember(question && { question, notes: this.notesOn(question) });
    for (const [name, solver] of this.#solvers) {
      if (!this.#jobs.includes(name)) solver.stop();
    }
    if (question && room !== undefined) {
      for (const job of jobsFor(question)) this.#solver(job.name).ask({ job, language, room });
      if (question.view === "sutda" && !canBet(question)) this.#solver("betting").clear();
    }
    this.onChange();
  }
}
