import type { VNode } from "preact";
import { SCREEN } from "../words.ts";
import type { ChartSection, TableSection } from "../messages.ts";
import { download, pngOf } from "./download.ts";

/** A button for each form of a section. Each is made from what is on the page already. */
export function Downloads({ section }: { section: ChartSection | TableSection }): VNode {
  const { name, title, csv } = section;
  const formats: Record<string, () => Blob | Promise<Blob>> = {
    ...section.kind === "chart" && {
      SVG: () => new Blob([section.svg], { type: "image/svg+xml" }),
      PNG: () => pngOf(section.svg),
    },
    ...csv !== undefined && { CSV: () => new Blob([csv], { type: "text/csv" }) },
  };
  return (
    <div class="row downloads">
      {Object.entries(formats).map(([format, make]) => (
        <button
          key={format}
          type="button"
          aria-label={SCREEN.download({ format, title })}
          onClick={async () => download(`${name}.${format.toLowerCase()}`, await make())}
        >
          {format}
        </button>
      ))}
    </div>
  );
}
