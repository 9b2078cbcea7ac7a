/** What a running program tells the page. The page believes none of it to be more than text. */
import type { Control } from "../output/controls.ts";
import type { PlacedGrid } from "../output/pointer.ts";

export type PlainFrame =
  | { title: string; svg: string; grids?: PlacedGrid[] }
  | {
    title: string;
    subtitle: string;
    headings: string[];
    numeric: boolean[];
    rows: { cells: string[]; best: boolean }[];
  };

export interface PlainExhibit {
  name: string;
  csv: string;
  controls: readonly Control[];
  frames: PlainFrame[];
}

export type ProgramNews =
  | { kind: "said" | "printed"; text: string }
  | { kind: "exhibit"; exhibit: PlainExhibit }
  | { kind: "progress"; done: number }
  | { kind: "failed"; text: string; line?: number }
  | { kind: "done" };

/** A loop that shows more than this would leave the page no time for its Stop button. */
export const MAX_OUTPUTS = 300;
