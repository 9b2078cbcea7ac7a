/** A pool of dice, as it was read. */
import { printable } from "../../common/text.ts";
import { facesText, type NamedDie } from "../../dice/listing.ts";
import { type DieInput, readDice } from "../../dice/read.ts";
import { cutKey } from "../../dice/roll.ts";
import { Weighted } from "../../dice/weighted.ts";
import type { DiceFile } from "../../input/dice_file/mod.ts";
import { sentences } from "../answer.ts";
import { decidedBy } from "../columns.ts";
import { cutNote } from "../rolls/notes.ts";
import { ROWS_SHOWN, type Table } from "../table.ts";
import { WORDS } from "./words.ts";

const MAX_LISTED_FACES = 12;
const MAX_ECHOED = 8;

/** The dice as a list. */
export function diceTable(dice: readonly DieInput[]): Table {
  const pool = readDice(dice);
  const anyLoaded = pool.some(({ weights }) => weights);
  const anyRead = pool.some(({ reading }) => reading);
  const rows = pool.map((die, i) => ({
    die: i + 1,
    name: die.name,
    faces: die.faces,
    mean: Number(Weighted.from(die).mean.toFixed(2)),
    ...anyLoaded && { weights: die.weights?.join(" ") ?? "" },
    ...anyRead && { reading: die.reading ?? "" },
    ...cutKey([die]),
  }));
  return {
    name: "team-dice/dice",
    title: WORDS.diceTitle(),
    subtitle: cutNote(pool),
    rows,
    ...decidedBy("mean"),
    shown: ROWS_SHOWN,
    omitted: ["cut"],
  };
}

/** The same for a narrow screen, with each die's faces and weights in one short cell. */
export function readingTable({ dice, summary }: DiceFile): Table {
  const table = diceTable(dice);
  return {
    ...table,
    title: WORDS.howRead(),
    subtitle: sentences(
      summary,
      dice.some(({ weights }) => weights) && WORDS.weightExample(),
      table.subtitle,
    ),
    rows: table.rows.map((row, i) => ({ ...row, faces: facesText(dice[i]!, MAX_LISTED_FACES) })),
    omitted: ["weights", "cut"],
  };
}

/** A die's number and name, so that no two dice look alike. */
export function numbered(number: number, name: string): string {
  return name === `#${number}` ? name : `#${number} ${printable(name)}`;
}

/** A die in a line, such as `#1 Red: 4 4 9` or `#2 2d6: roll two d6 and add them up`. */
export function dieLine(die: NamedDie, index: number): string {
  const name = numbered(index + 1, die.name);
  if (die.reading) return `${name}: ${die.reading}`;
  const line = `${name}: ${facesText(die, MAX_LISTED_FACES)}`;
  return die.weights ? WORDS.withWeights({ line }) : line;
}

/** The summary and the dice, in lines for the user to check. */
export function echo({ dice, summary }: DiceFile): string {
  const lines = dice.map(dieLine);
  const count = lines.length - MAX_ECHOED + 2;
  if (lines.length > MAX_ECHOED) lines.splice(MAX_ECHOED - 3, count, WORDS.moreDice({ count }));
  return [[summary, ...lines].join("\n  "), cutNote(dice)].filter(Boolean).join("\n");
}

/** Dice that came from no file. */
export function typedDice(dice: readonly DieInput[]): DiceFile {
  return { dice: readDice(dice), summary: WORDS.comparing({ count: dice.length }) };
}
