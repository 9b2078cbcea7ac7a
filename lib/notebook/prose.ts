/** Sentences with computed values in them, and checks on what the text claims. */
import { cellText } from "../answers/cells.ts";
import type { Cell } from "../answers/table.ts";
import { display } from "./audience.ts";

/**
 * Shows a paragraph of Markdown with computed values in it. Fractions appear as percentages, and
 * text stays text.
 */
export function say(words: TemplateStringsArray, ...values: Cell[]): Promise<void> {
  const prose = words.map((part) => part.replace(/\s*\n\s*/g, " "));
  const fill = (escape: (text: string) => string): string =>
    prose.reduce((text, part, i) => text + escape(cellText(values[i - 1]!)) + part).trim();
  return display({ "text/markdown": fill(escapeMarkdown), "text/plain": fill((text) => text) });
}

/** Text that Markdown, and Jupyter's maths, leave as it is. */
export function escapeMarkdown(text: string): string {
  // A maths delimiter in an element of its own cannot pair up with another.
  return text.replace(/[&<>*_`[\]~#|@$\\]|:(?=\/)|(?<=www)\./g, (mark) => {
    const entity = `&#${mark.charCodeAt(0)};`;
    return "$\\".includes(mark) ? `<span>${entity}</span>` : entity;
  });
}

/** Throws if a claim made in the prose is false. The kernel still runs the cells after it. */
export function check(claim: string, holds: boolean): void {
  if (holds !== true) throw new Error(`This claim does not hold: ${claim}`);
}
