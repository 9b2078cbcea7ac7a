/** A Jupyter notebook as it is stored. */
import { Buffer } from "node:buffer";

export interface Output {
  output_type: string;
  name?: string;
  text?: string | string[];
  data?: Record<string, unknown>;
  /** Names an output that a later one may replace. */
  transient?: { display_id?: string };
  ename?: string;
  evalue?: string;
  execution_count?: number | null;
}

export interface NotebookCell {
  cell_type: string;
  source: string | string[];
  metadata?: { tags?: string[] };
  /** The pictures that were pasted into its Markdown, by name and media type. */
  attachments?: Record<string, Record<string, unknown>>;
  outputs?: Output[];
  execution_count?: number | null;
}

export interface Notebook {
  cells: NotebookCell[];
  metadata: object;
}

/** A notebook stores text whole or as a list of lines. */
export function joined(text: unknown): string {
  if (Array.isArray(text)) return text.join("");
  return typeof text === "string" ? text : JSON.stringify(text ?? "");
}

/** The first heading. */
export function titleOf({ cells }: Notebook): string {
  return /^# (.*)/.exec(withoutComments(joined(cells[0]?.source)))?.[1]?.trim() ?? "";
}

/** Markdown without its HTML comments, which Jupyter hides and so may hold an answer. Code keeps them. */
export function withoutComments(text: string): string {
  return text.replace(/(^```[^]*?^```|`[^`\n]*`)|<!--[^]*?(?:-->|(?![^]))/gm, "$1");
}

export function isSkipped({ metadata }: NotebookCell): boolean {
  return metadata?.tags?.includes("skip-execution") ?? false;
}

export function isRun(cell: NotebookCell): boolean {
  return cell.cell_type === "code" && !isSkipped(cell);
}

export function mayFail({ metadata }: NotebookCell): boolean {
  return metadata?.tags?.includes("raises-exception") ?? false;
}

/** The pictures among its saved outputs. */
export function savedPngs({ cells }: Notebook): Uint8Array[] {
  const outputs = cells.flatMap(({ outputs }) => Array.isArray(outputs) ? outputs : []);
  return outputs.map((output) => output?.data?.["image/png"]).filter(Boolean)
    .map((base64) => Buffer.from(joined(base64), "base64"));
}
