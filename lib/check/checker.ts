/** Tries a program on a problem's cases, and makes the first failure simple. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Passage } from "../answers/answer.ts";
import type { SlipName } from "./words.ts";
import type { OnProgress } from "../common/progress.ts";
import { range } from "../exact/integers.ts";
import type { Learner, LearnerRun } from "./learner.ts";
import type { Problem } from "./problem.ts";

/** Shrinking stops at the first of these, so that a slow program still gets its report. */
const MAX_SHRINKING = { runs: 150, milliseconds: 30_000 };

export interface CheckOptions {
  /** How many random cases follow the chosen ones. */
  cases: number;
  seed: number;
  onProgress?: OnProgress;
}

export interface CheckResult {
  /** How many were tried, up to the first failure. */
  cases: number;
  failure?: CheckFailure;
}

interface CheckFailure extends Omit<LearnerRun, "fault"> {
  fault: NonNullable<LearnerRun["fault"]> | "wrong";
  input: string;
  expected: string;
  /** A slip that gives the same as the program on all the cases that it `answered`. */
  slip?: SlipName;
  answered: number;
  explanation: Passage[];
}

interface Trial<Case> {
  each: Case;
  run: LearnerRun;
  fault?: CheckFailure["fault"];
}

export async function checkProgram<Case>(
  problem: Problem<Case>,
  program: Learner,
  { cases, seed, onProgress = () => {} }: CheckOptions,
): Promise<CheckResult> {
  const all = [...problem.chosen, ...randomCases(problem, cases, seed)];
  const trials = new Trials(problem, program);
  try {
    for (const [i, each] of all.entries()) {
      onProgress(i / all.length);
      const trial = await trials.run(each);
      if (!trial.fault) continue;
      if (trial.fault === "wrong") await trials.testSuspects(all.slice(i + 1));
      return { cases: i + 1, failure: trials.failureOf(await trials.shrink(trial)) };
    }
    return { cases: all.length };
  } finally {
    onProgress(1);
  }
}

export function randomCases<Case>({ random }: Problem<Case>, count: number, seed: number): Case[] {
  if (!random) return [];
  const generator = mersenne(seed);
  return range(1, count).map(() => random((least, most) => uniformInt(generator, least, most)));
}

/** The runs of one program, and the slips that they have not ruled out. */
class Trials<Case> {
  readonly #byInput = new Map<string, Trial<Case>>();
  #suspects: SlipName[];
  #answered = 0;

  constructor(readonly problem: Problem<Case>, readonly program: Learner) {
    this.#suspects = Object.keys(problem.slips) as SlipName[];
  }

  async run(each: Case): Promise<Trial<Case>> {
    const input = this.problem.input(each);
    if (!this.#byInput.has(input)) {
      this.#byInput.set(input, this.#judged(each, await this.program(input, this.problem.judged)));
    }
    return this.#byInput.get(input)!;
  }

  /** A simpler case that fails in the same way. Each try at a timeout would take the whole limit. */
  async shrink(trial: Trial<Case>): Promise<Trial<Case>> {
    if (trial.fault === "timeout") return trial;
    const lastRun = this.#byInput.size + MAX_SHRINKING.runs;
    const deadline = performance.now() + MAX_SHRINKING.milliseconds;
    const firstSimpler = async ({ each }: Trial<Case>): Promise<Trial<Case> | undefined> => {
      for (const candidate of this.problem.simpler(each)) {
        if (this.#byInput.size >= lastRun || performance.now() > deadline) break;
        const tried = await this.run(candidate);
        if (tried.fault !== trial.fault) continue;
        const hidesSlip = this.#suspectMayBeRight(candidate) && !this.#suspectMayBeRight(each);
        if (!hidesSlip) return tried;
      }
    };
    let simplest = trial;
    for (let next = await firstSimpler(trial); next; next = await firstSimpler(next)) {
      simplest = next;
    }
    return simplest;
  }

  /** One wrong answer can match a slip by chance, so the rest are tried while any slip fits. */
  async testSuspects(cases: readonly Case[]): Promise<void> {
    for (const each of cases) {
      if (this.#suspects.length === 0 || (await this.run(each)).run.fault) return;
    }
  }

  failureOf({ each, run, fault }: Trial<Case>): CheckFailure {
    const { problem } = this;
    const isWrong = fault === "wrong";
    return {
      ...run,
      fault: fault!,
      input: problem.input(each),
      expected: problem.answer(each),
      slip: isWrong ? this.#suspects[0] : undefined,
      answered: this.#answered,
      explanation: isWrong ? problem.explain(each, problem.tidy(run.output)) : [],
    };
  }

  /** Where the slip could also be right, as with equal means, it looks like a wrong tie-break. */
  #suspectMayBeRight(each: Case): boolean {
    const [suspect] = this.#suspects;
    return suspect !== undefined && this.problem.slips[suspect]!(each, this.problem.answer(each));
  }

  #judged(each: Case, run: LearnerRun): Trial<Case> {
    if (run.fault) return { each, run, fault: run.fault };
    const { tidy, slips, answer } = this.problem;
    const output = tidy(run.output);
    this.#answered++;
    this.#suspects = this.#suspects.filter((name) => slips[name]!(each, output));
    return { each, run, fault: output === answer(each) ? undefined : "wrong" };
  }
}
