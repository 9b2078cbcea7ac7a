/** Like `{ ...original, ...changes }`, but a field that is made when it is read stays unmade. */
export function withChanges<T extends object>(original: T, changes: Partial<T>): T {
  const { defineProperties, getOwnPropertyDescriptors: partsOf } = Object;
  return defineProperties({}, { ...partsOf(original), ...partsOf(changes) }) as T;
}
