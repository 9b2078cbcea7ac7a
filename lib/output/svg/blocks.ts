/** Pieces of SVG with a size, and ways to put them together. */
import { textWidth } from "../../answers/charts/labels.ts";
import { MUTED } from "../../answers/charts/theme.ts";
import { printable } from "../../common/text.ts";
import { escapeHtml } from "../html.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Block {
  svg: string;
  width: number;
  height: number;
  /** Where the top left corner of each plot inside it lies. */
  origins?: Point[];
}

const TEXT_STYLES = {
  title: { size: 18, attributes: 'font-weight="bold"' },
  panelTitle: { size: 14, attributes: 'font-weight="bold"' },
  label: { size: 12, attributes: 'font-weight="bold"' },
  note: { size: 13, attributes: `fill="${MUTED}"` },
};

export type TextStyle = keyof typeof TEXT_STYLES;

/** Words wrapped to `width`. */
export function paragraph(text: string, style: TextStyle, width: number): Block {
  const { size, attributes } = TEXT_STYLES[style];
  return column(
    wrap(text, size, width).map((line) => ({
      svg: `<text y="${size}" font-size="${size}" ${attributes}>${escapeHtml(line)}</text>`,
      width: Math.ceil(textWidth(line, size)),
      height: size + 6,
    })),
  );
}

/** Blocks from the top down. */
export function column(blocks: readonly Block[], gap: number = 0): Block {
  let y = 0;
  return group(
    blocks.filter(({ height }) => height > 0).map((block) => {
      const placed = { block, x: 0, y };
      y += block.height + gap;
      return placed;
    }),
  );
}

/** Blocks from left to right, starting a new line rather than pass `width`. */
export function flow(blocks: readonly Block[], gap: number = 0, width: number = Infinity): Block {
  let x = 0;
  let y = 0;
  let bottom = 0;
  return group(
    blocks.filter(({ height }) => height > 0).map((block) => {
      if (x > 0 && x + block.width > width) [x, y] = [0, bottom];
      const placed = { block, x, y };
      x += block.width + gap;
      bottom = Math.max(bottom, y + block.height);
      return placed;
    }),
  );
}

/** A block with room around it. */
export function padded(block: Block, x: number, y: number): Block {
  return { ...group([{ block, x, y }]), width: block.width + 2 * x, height: block.height + 2 * y };
}

function group(parts: readonly (Point & { block: Block })[]): Block {
  return {
    svg: parts.map(({ block, x, y }) =>
      x === 0 && y === 0 ? block.svg : `<g transform="translate(${x},${y})">${block.svg}</g>`
    ).join("\n"),
    width: parts.reduce((most, { block, x }) => Math.max(most, x + block.width), 0),
    height: parts.reduce((most, { block, y }) => Math.max(most, y + block.height), 0),
    origins: parts.flatMap(({ block, x, y }) =>
      (block.origins ?? []).map((origin) => ({ x: x + origin.x, y: y + origin.y }))
    ),
  };
}

function wrap(text: string, size: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line, size) <= width;
  const lines: string[] = [];
  const add = (piece: string, joint: string): void => {
    const longer = `${lines.at(-1)}${joint}${piece}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  };
  for (const word of printable(text).split(" ").filter(Boolean)) {
    if (fits(word)) add(word, " ");
    else [...word].forEach((letter, i) => add(letter, i === 0 ? " " : ""));
  }
  return lines;
}
