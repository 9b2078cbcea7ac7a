/** The page's side of the workers. */
import { SCREEN } from "../words.ts";
import type { FileReply, FileRequest, JobReply, JobRequest, Section } from "../messages.ts";

let workerUrl: string | undefined;

function startWorker(): Worker {
  const source = document.getElementById("worker")!.textContent!;
  return new Worker(
    workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
  );
}

/** A section that is `stale` answers the question before, and stays until its successor comes. */
export type Shown<S extends Section = Section> = S & { stale?: boolean };

/** One job: its worker, and its answer so far. */
export class Solver {
  sections: Shown[] = [];
  /** From 0 to 1, while there is work in hand. */
  progress?: number;
  #worker?: Worker;
  #wanted?: JobRequest;
  #running?: JobRequest;

  constructor(readonly onChange: () => void) {}

  /** A long solve that the new request needs too is left to finish, and any other is stopped. */
  ask(request: JobRequest): void {
    if (isSame(request, this.#wanted)) return;
    this.#wanted = request;
    this.sections = this.sections.map((section) => ({ ...section, stale: true }));
    this.progress = 0;
    if (this.#running && !isSame(request.job.solves, this.#running.job.solves)) this.#stopWorker();
    if (!this.#running) this.#run();
  }

  /** Ends any work in hand. A finished answer is kept. */
  stop(): void {
    if (this.#running) this.clear();
  }

  /** Drops the answer. An idle worker is kept, with what it remembers. */
  clear(): void {
    if (this.#running) this.#stopWorker();
    this.#wanted = this.progress = undefined;
    this.sections = [];
  }

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }

  #run(): void {
    this.#running = this.#wanted;
    (this.#worker ??= this.#start()).postMessage(this.#running);
  }

  #start(): Worker {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      // A stopped worker's last words may still be on their way.
      if (worker === this.#worker) this.#hear(data);
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.#worker) return;
      this.clear();
      this.sections = [{ kind: "error", id: "verdict", text: SCREEN.noWorker({ cause: message }) }];
      this.onChange();
    };
    return worker;
  }

  #hear(reply: JobReply): void {
    const isWanted = this.#running === this.#wanted;
    if ("progress" in reply) this.progress = reply.progress;
    else if ("section" in reply) {
      if (!isWanted) return;
      const others = this.sections.filter(({ id }) => id !== reply.section.id);
      this.sections = [...others, reply.section];
    } else if (isWanted) {
      this.sections = this.sections.filter(({ stale }) => !stale);
      this.#running = this.progress = undefined;
    } else this.#run();
    this.onChange();
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Reads a file in a worker of its own, since a large workbook takes a while. */
export function readInWorker(request: FileRequest): Promise<FileReply> {
  const worker = startWorker();
  worker.postMessage(request);
  return new Promise<FileReply>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: SCREEN.noWorker({ cause: message }) });
  }).finally(() => worker.terminate());
}
