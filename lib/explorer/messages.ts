/** What the page and its worker say to each other. */
import type { Chosen, PlacedGrid } from "../output/pointer.ts";
import type { Question } from "./question.ts";

interface Titled {
  /** The same for the same part of the next answer. */
  id: string;
  title: string;
  /** The name of its files. */
  name: string;
}

export interface TableSection extends Titled {
  kind: "table";
  subtitle?: string;
  headings: { text: string; numeric: boolean }[];
  rows: { best: boolean; cells: { text: string; exact?: string }[] }[];
}

export interface ChartSection extends Titled {
  kind: "chart";
  svg: string;
  width: number;
  /** For a deal map: its cells, the hand along either side, and the deal that was asked about. */
  map?: { grids: PlacedGrid[]; hands: string[]; marked: Chosen };
}

/** A turn of the betting, with the history that each action leads to. */
export interface TurnSection extends Omit<Titled, "name"> {
  kind: "turn";
  actions: { label: string; history: string }[];
}

type NoteSection = { kind: "note"; id: string; text: string };

export type Section = TableSection | ChartSection | TurnSection | NoteSection;

/** The group of inputs that an error stands beside. */
export type Field = "hands" | "rules" | "betting" | "dice";

/** The text of a dice file, or of each sheet of a workbook. */
export type Sheets = { name: string; text: string }[];

export type Request = { question: Question } | { csvOf: string } | { file: Uint8Array };

export type Reply =
  | { section: Section }
  | { progress: number }
  | { error: string; field?: Field }
  | { done: true }
  | { csv: string; name: string }
  | { sheets: Sheets };
