import { useState } from "preact/hooks";

const kept = new Map<string, unknown>();

/** State that outlasts a visit to another view. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(kept.has(key) ? kept.get(key) as T : initial);
  const keep = (next: T): void => {
    kept.set(key, next);
    setValue(next);
  };
  return [value, keep];
}
