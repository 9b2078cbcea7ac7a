/** `@std/assert`, or the same few functions over `node:assert` where JSR cannot be reached. */
import nodeAssert from "node:assert/strict";

// deno-lint-ignore no-explicit-any
type ErrorClass = abstract new (...args: any[]) => Error;

interface Assertions {
  assert(value: unknown, message?: string): void;
  assertEquals<T>(actual: T, expected: T, message?: string): void;
  assertMatch(actual: string, expected: RegExp, message?: string): void;
  assertStringIncludes(actual: string, expected: string, message?: string): void;
  assertThrows(action: () => unknown, type: ErrorClass, includes?: string): unknown;
  assertRejects(
    action: () => Promise<unknown>,
    type: ErrorClass,
    includes?: string,
  ): Promise<unknown>;
}

function matching(type: ErrorClass, includes = "") {
  return (error: unknown) => {
    nodeAssert.ok(error instanceof type, `expected ${type.name}, found ${error}`);
    adapter.assertStringIncludes(error.message, includes);
    return true;
  };
}

const adapter: Assertions = {
  assert: (value, message = "expected a true value") => nodeAssert.ok(value, message),
  assertEquals: (actual, expected, ...message) =>
    nodeAssert.deepEqual(actual, expected, ...message),
  assertMatch: (actual, expected, ...message) => nodeAssert.match(actual, expected, ...message),
  assertStringIncludes: (actual, expected, message) =>
    nodeAssert.ok(actual.includes(expected), message ?? `expected "${expected}" in "${actual}"`),
  assertThrows: (action, type, includes) => nodeAssert.throws(action, matching(type, includes)),
  assertRejects: (action, type, includes) => nodeAssert.rejects(action, matching(type, includes)),
};

/** A failed download, as against a wrong version, a bad checksum or a broken module. */
export function isOutOfReach(error: unknown) {
  return /failed to load.*Import 'https?:[^']*' failed|not found in cache.*--cached-only/s
    .test(`${error}`);
}

let assertions: Assertions;
try {
  assertions = await import("@std/assert") as unknown as Assertions;
} catch (error) {
  if (!isOutOfReach(error)) throw error;
  console.warn("JSR is out of reach, so node:assert stands in for @std/assert.");
  assertions = adapter;
}

export const {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
  assertThrows,
} = assertions;
