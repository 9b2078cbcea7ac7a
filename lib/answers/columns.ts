/** What each column holds, what it is called, and how its cells are printed. */
import { inLanguage, nameInWords } from "../common/phrases.ts";
import { printable } from "../common/text.ts";
import { Fraction, isChance } from "../exact/fraction.ts";
import { cellText, fractionText, isFromZeroToOne } from "./cells.ts";
import { KNOWN_COLUMNS } from "./known_columns.ts";
import { type Cell, columnsOf, type Holds, type Row, type Style } from "./table.ts";
import { WORDS } from "./words.ts";

/** In anyone's rows these say that a fraction is a chance, where `win` or `loss` may be money. */
const CHANCE_KEY = /(chance|probability)$/i;

/** The columns that hold our own names for things. A CSV keeps those in English. */
const NAME_KEYS = new Set("outcome action category opening answer box seat play you".split(" "));

/** The columns of one of our tables: the one that decides, and any that hold something unusual. */
export function decidedBy(decides: string, holds: Style["holds"] = {}): Style {
  return { decides, holds };
}

export interface Column {
  key: string;
  label: string;
  holds: Holds;
  decides: boolean;
  /** Numbers line up on the right. */
  numeric: boolean;
  textOf(row: Row): string;
}

/** The columns of `rows`. */
export function layOut(rows: readonly Row[], style: Style = {}): Column[] {
  const { exact = [], amounts = [] } = style;
  return columnsOf(rows).map((key) => {
    const cells = rows.map((row) => row[key]);
    const found = holdingOf(key, cells);
    const [usual = found, korean] = KNOWN_COLUMNS.get(key) ?? [];
    const declared = style.holds && (style.holds[key] ?? usual);
    const holds = amounts.includes(key) ? "amount" : declared ?? found;
    return {
      key,
      label: inLanguage(printable(spellOut(key)), korean),
      holds,
      decides: key === style.decides,
      numeric: found !== "faces" && found !== "text",
      textOf(row: Row): string {
        const cell = row[key] ?? "";
        if (cell instanceof Fraction) {
          return fractionText(cell, exact.includes(key), holds === "chance");
        }
        // Our own tables use true only to pick out a row.
        if (typeof cell === "boolean" && (declared || key === "best")) {
          return cell ? WORDS.yes() : "";
        }
        return cellText(NAME_KEYS.has(key) ? inWords(cell) : cell);
      },
    };
  });
}

function inWords(cell: Cell): Cell {
  if (Array.isArray(cell)) return cell.map((name) => nameInWords(`${name}`));
  return typeof cell === "string" ? nameInWords(cell) : cell;
}

function holdingOf(key: string, cells: readonly (Cell | undefined)[]): Holds {
  const fractions = cells.filter((cell) => cell instanceof Fraction);
  if (fractions.length > 0) {
    return fractions.every(CHANCE_KEY.test(key) ? isFromZeroToOne : isChance) ? "chance" : "amount";
  }
  if (cells.some((cell) => typeof cell === "bigint")) return "count";
  const numbers = cells.filter((cell) => typeof cell === "number");
  if (numbers.length > 0) return numbers.every(Number.isInteger) ? "count" : "amount";
  return cells.some(Array.isArray) ? "faces" : "text";
}

/** `bestKeep` as `best keep`, and `aHigher` as `A higher`. */
export function spellOut(key: string): string {
  return key.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^[ab]\b/, (player) => player.toUpperCase());
}
