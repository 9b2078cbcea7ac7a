/** Remembers the last result, so that the same question is not solved twice in a row. */
export function lastResult<T>(): (key: unknown, work: () => T) => T {
  let last: { key: string; result: T } | undefined;
  return (key, work) => {
    if (last?.key !== JSON.stringify(key)) last = { key: JSON.stringify(key), result: work() };
    return last.result;
  };
}
