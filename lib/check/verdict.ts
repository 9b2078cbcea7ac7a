/** The result of a check, for a learner and for a program. */
import { type Passage, sentences } from "../answers/answer.ts";
import { printable } from "../common/text.ts";
import type { CheckResult } from "./checker.ts";
import { WORDS } from "./words.ts";

/** What a program wrote is cut to this, since it may be endless. */
const MAX_LINES = 24;
const MAX_LETTERS = 300;

/** The exit code of a shell that finds no such command. */
const NOT_FOUND = "127";

export function checkReport({ cases, failure }: CheckResult, seconds: number): Passage[] {
  if (!failure) return [WORDS.checkPassed({ cases })];
  const { fault, status, input, expected, output, errors, slip, answered } = failure;
  const neverStarted = status === NOT_FOUND && answered === 0;
  const block = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [[heading, ...lines].join("\n")];
  return [
    sentences(
      neverStarted ? WORDS.commandNotFound() : WORDS[`fault:${fault}`]({ status, seconds }),
      slip && WORDS[`slip:${slip}`](),
      slip && WORDS.slipFits({ cases: answered }),
    ),
    ...block(WORDS.inputHeading(), excerptOf(input)),
    ...block(WORDS.expectedHeading(), excerptOf(expected)),
    ...block(WORDS.outputHeading(), excerptOf(output)),
    ...block(WORDS.errorsHeading(), linesOf(errors).slice(-MAX_LINES)),
    ...failure.explanation,
  ];
}

export function checkJson({ cases, failure }: CheckResult): object {
  if (!failure) return { passed: true, cases };
  const { fault, slip, input, expected, output, errors } = failure;
  const got = output.slice(0, MAX_LINES * MAX_LETTERS).trimEnd();
  return { passed: false, cases, input, expected, got, fault, slip, errors };
}

function excerptOf(text: string): string[] {
  const lines = linesOf(text);
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "..."] : lines;
}

function linesOf(text: string): string[] {
  if (text.trim() === "") return [];
  return text.trimEnd().split(/\r?\n/).map((line) =>
    printable(line.length > MAX_LETTERS ? `${line.slice(0, MAX_LETTERS)}...` : line)
  );
}
