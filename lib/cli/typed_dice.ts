/** Dice as they are typed after a command. */
import { printable } from "../common/text.ts";
import { ERRORS } from "./errors.ts";

/** The words of AnyDice or of a chat command, which are one roll however many they are. */
const PASTED = /^(output$|[/!]r(oll)?$|\[(highest|lowest|explode|count))/i;
const CARRIES_ON = /^(k[hl]?\d*|!=.*|[-+*/<>=][^,]*)$/i;
const WAITS_FOR_MORE = /[\w!)}%][-+*/<>=]+$/;

/** The shell cuts an unquoted `d6 + 1` into three words. */
export function rejoined(words: readonly string[]): string[] {
  if (PASTED.test(words[0] ?? "")) return [words.join(" ")];
  const dice: string[] = [];
  for (const word of words) {
    const last = dice.at(-1) ?? "";
    if (/^\d+$/.test(last) && /^d/i.test(word)) {
      throw ERRORS.oneDieOrTwo({ found: `${last} ${word}`, count: last });
    }
    const continues = /d/i.test(last) && (CARRIES_ON.test(word) || WAITS_FOR_MORE.test(last));
    dice.push(continues ? dice.pop() + word : word);
  }
  return dice;
}

/** As it must be typed for the shell to pass it on whole. */
export function shellWord(word: string): string {
  return /^[\w+,=-]+$/.test(word) ? word : `'${printable(word)}'`;
}
