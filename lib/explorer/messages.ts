/** What the page and its workers say to each other. */
import type { LanguageCode } from "../common/phrases.ts";
import type { PlacedGrid } from "../output/pointer.ts";
import type { Job } from "./jobs.ts";

/** What to do, in a sentence. */
export interface VerdictSection {
  kind: "verdict";
  id: "verdict";
  text: string;
  notes: string[];
  /** The dice that it says to keep. */
  keep?: string[];
}

/** A button that changes the question. */
export interface Choice {
  label: string;
  detail?: string;
  /** How often to take it. */
  share?: string;
  recommended?: boolean;
  changes: Partial<Record<string, string>>;
}

export interface ChoicesSection {
  kind: "choices";
  id: "choices" | "keeps" | "boxes";
  choices: (Choice & { box?: string })[];
  /** The moves that led here. */
  steps?: { by: string; move: string }[];
}

/** Every section has the same `id` as the same part of the next answer. */
interface Saved {
  id: string;
  title: string;
  /** The name of its files. */
  name: string;
  /** It comes with the section, so that a download waits for no solve. */
  csv?: string;
}

export interface TableCell {
  text: string;
  exact?: string;
  /** The dice or cards that `text` lists. */
  items?: string[];
}

export interface TableSection extends Saved {
  kind: "table";
  subtitle?: string;
  headings: { text: string; numeric: boolean; decides: boolean }[];
  rows: { best: boolean; cells: TableCell[] }[];
}

export interface ChartSection extends Saved {
  kind: "chart";
  svg: string;
  /** For a deal map: its cells, and the hands along either side. */
  map?: { grids: PlacedGrid[]; hands: string[] };
}

export interface NoteSection {
  kind: "note";
  id: string;
  text: string;
}

interface ErrorSection {
  kind: "error";
  /** In place of the verdict, or beside it. */
  id: "verdict" | "slips";
  text: string;
}

export type Section =
  | VerdictSection
  | ErrorSection
  | ChoicesSection
  | TableSection
  | ChartSection
  | NoteSection;

/** The text of a dice file, or of each sheet of a workbook. */
export type Sheets = { name: string; text: string }[];

/** A job, and the width in pixels that its charts have. */
export interface JobRequest {
  job: Job;
  language: LanguageCode;
  room: number;
}

export type JobReply = { section: Section } | { progress: number } | { done: true };

export interface FileRequest {
  file: Uint8Array;
  language: LanguageCode;
}

export type FileReply = { sheets: Sheets } | { error: string };
