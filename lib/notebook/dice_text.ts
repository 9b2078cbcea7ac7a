/** Dice files that show themselves. */
import { sentences } from "../answers/answer.ts";
import { diceTable } from "../answers/teams/dice.ts";
import { type DiceFile, parseDice as readDiceText } from "../input/dice_file/mod.ts";
import { showable } from "../output/showable.ts";

/** Reads dice from text or bytes. Given a `sheet`, it reads a workbook, and returns a promise. */
export const parseDice = ((...args: Parameters<typeof readDiceText>) => {
  const file: DiceFile | Promise<DiceFile> = readDiceText(...args);
  return file instanceof Promise ? file.then(showingDice) : showingDice(file);
}) as typeof readDiceText;

export function showingDice(file: DiceFile): DiceFile {
  return showable(file, () => {
    const table = diceTable(file.dice);
    return { ...table, subtitle: sentences(file.summary, table.subtitle) };
  });
}
