import { checkOptions, notAFunction } from "./checks.ts";

/** Hears how much of a long job is done, from 0 to 1. The last call is 1. */
export type OnProgress = (done: number) => void;

/** Options of every solver that can take long. */
export interface ProgressOptions {
  /** Called now and then during the work. */
  onProgress?: OnProgress;
}

/** The listener in `options`, or one that does nothing. */
export function progressOf({ onProgress = () => {} }: ProgressOptions): OnProgress {
  if (typeof onProgress === "function") return onProgress;
  throw notAFunction("onProgress", onProgress);
}

/** A listener for step `index` of a job made of `count` equal steps. */
export function stepOf(onProgress: OnProgress, index: number, count: number): OnProgress {
  return (done) => onProgress((index + done) / count);
}

/** A listener for a job that may start again, whose reports must still never fall. */
export function rising(onProgress: OnProgress): OnProgress {
  let most = 0;
  return (done) => onProgress(most = Math.max(most, done));
}

/** A listener that passes on at most ten reports a second. */
export function nowAndThen(onProgress: OnProgress): OnProgress {
  let due = 0;
  return (done) => {
    if (performance.now() < due) return;
    due = performance.now() + 100;
    onProgress(done);
  };
}

/** The listener in options that may hold nothing else. */
export function progressIn(options: ProgressOptions = {}): OnProgress {
  checkOptions(options, ["onProgress"]);
  return progressOf(options);
}

/** Hears how much is done, and what begins now if anything does. */
export type OnStep = (done: number, step?: string) => void;
