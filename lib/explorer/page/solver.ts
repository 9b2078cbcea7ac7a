/** The page's side of the worker. */
import type { Reply, Request } from "../messages.ts";

export class Solver {
  readonly #url: string;
  #worker?: Worker;
  #busy = false;

  constructor(source: string, readonly onReply: (reply: Reply) => void) {
    this.#url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  /** Stops any work in hand. An idle worker is kept, with what it remembers. */
  cancel(): void {
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  /** A question or a file cancels what came before. A download waits its turn. */
  send(request: Request): void {
    if (!("csvOf" in request)) {
      this.cancel();
      this.#busy = true;
    }
    (this.#worker ??= this.#start()).postMessage(request);
  }

  #start(): Worker {
    const worker = new Worker(this.#url);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      // A stopped worker's last words may still be on their way.
      if (worker !== this.#worker) return;
      if ("done" in data || "error" in data || "sheets" in data) this.#busy = false;
      this.onReply(data);
    };
    worker.onerror = ({ message }) => {
      this.cancel();
      this.onReply({ error: `this browser could not run the solvers (${message})` });
    };
    return worker;
  }
}
