/** The shell splits an unquoted `3 3 1 2 4` into five words, so lone dice are gathered again. */
export function handsIn(
  words: readonly string[],
  sizeOf: (seat: number) => number,
  isFace: (word: string) => boolean,
): string[] {
  const isDie = (word: string): boolean => isFace(word.replace(/,$/, ""));
  const hands: string[][] = [];
  for (const word of words) {
    const last = hands.at(-1);
    if (last && last.length < sizeOf(hands.length - 1) && isDie(last[0]!) && isDie(word)) {
      last.push(word);
    } else hands.push([word]);
  }
  return hands.map((dice) => dice.join(","));
}
