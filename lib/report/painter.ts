/**
 * Makes the PNGs of all the notebooks on one thread. The renderer takes longer to warm up than to
 * draw one notebook's charts, so the kernels leave it alone.
 */
import { pathToFileURL } from "node:url";
import { ourModule } from "../files/project.ts";
import type { PngJob } from "./png_worker.ts";

/** Jobs are done in turn. After one fails, so do the rest. */
export type Paint = (job: PngJob) => Promise<void>;

export async function withPainter<T>(use: (paint: Paint) => Promise<T>): Promise<T> {
  const module = pathToFileURL(ourModule("report", "png_worker.ts"));
  const worker = new Worker(module, { type: "module" });
  const failure = new Promise<Error>((resolve) => {
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(new Error(event.message));
    };
  });
  const paintNow: Paint = async (job) => {
    const reply = new Promise((resolve) => worker.onmessage = resolve);
    worker.postMessage(job);
    const result = await Promise.race([failure, reply]);
    if (result instanceof Error) throw result;
  };
  let queue = Promise.resolve();
  try {
    return await use((job) => queue = queue.then(() => paintNow(job)));
  } finally {
    worker.terminate();
  }
}
