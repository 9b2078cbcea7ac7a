/** Which cells a change reaches. Any word may be a name, so this errs towards too many. */

const DECLARATION = /^(?:import ([^;]*?) from|(?:const|let) ([^=]*)=|(?:async )?function (\w+))/gm;

const wordsIn = (code: string): string[] => code.match(/\w+/g) ?? [];

const namesDeclaredIn = (source: string) =>
  [...source.matchAll(DECLARATION)].flatMap(([, ...names]) => wordsIn(names.join(" ")));

/** The changed cells, those that build on them, and those that any of these need, in order. */
export function cellsReached(sources: string[], isChanged: (source: string) => boolean) {
  const declared = sources.map(namesDeclaredIn);
  const needs = sources.map((source, i) =>
    wordsIn(source).filter((word) => !declared[i]!.includes(word))
      .map((word) => declared.slice(0, i).findLastIndex((names) => names.includes(word)))
  );
  const reached = new Set<number>();
  for (const [i, source] of sources.entries()) {
    if (isChanged(source) || needs[i]!.some((cell) => reached.has(cell))) reached.add(i);
  }
  for (const i of reached) for (const cell of needs[i] ?? []) reached.add(cell);
  return sources.filter((_, i) => reached.has(i));
}
