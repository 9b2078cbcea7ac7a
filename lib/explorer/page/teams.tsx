import type { VNode } from "preact";
import type { Sheets } from "../messages.ts";
import { binder, Group, Select, type ViewProps } from "./controls.tsx";

const LAYOUT_NAMES = {
  "": "Work it out",
  "rows": "rows: a die to a row",
  "columns": "columns: a die to a column",
  "long": "long: a face to a row",
  "counts": "counts: faces, then a column for each die",
};

interface TeamsProps extends ViewProps<"teams"> {
  /** Those of the last file. */
  sheets: Sheets;
  onFile(file: File): void;
}

export function TeamsView({ question, change, fault, sheets, onFile }: TeamsProps): VNode {
  const { dice, columns } = question;
  const bind = binder<"teams">({ question, change });
  const sheet = sheets.find(({ text }) => text === dice);
  const sheetNames = sheets.map(({ name }) => name);
  const pickSheet = (wanted: string): void =>
    change({ dice: sheets.find(({ name }) => name === wanted)!.text, layout: "", columns: "" });
  const takeFile = (input: HTMLInputElement): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  };
  return (
    <Group legend="Your dice" field="dice" fault={fault}>
      <label class="select">
        <span>Type a die to a line, paste from a spreadsheet, or drop a file on this page</span>
        <textarea
          rows={7}
          spellcheck={false}
          value={dice}
          onInput={({ currentTarget }) => change({ dice: currentTarget.value }, true)}
        />
      </label>
      <p class="hint">
        A die is its faces, or notation: 2d6, d8+1, 4d6kh3, 4dF, or the loaded {"d{1:1,6:9}"}.
      </p>
      <div class="row">
        <label class="select">
          <span>CSV, text, JSON or Excel</span>
          <input type="file" onChange={({ currentTarget }) => takeFile(currentTarget)} />
        </label>
        {sheet && sheets.length > 1 && (
          <Select label="Sheet" value={sheet.name} choices={sheetNames} onPick={pickSheet} />
        )}
        <Select label="Layout" names={LAYOUT_NAMES} {...bind("layout")} />
        <label class="select">
          <span>Columns</span>
          <input
            type="text"
            placeholder="all"
            value={columns}
            onInput={({ currentTarget }) => change({ columns: currentTarget.value }, true)}
          />
        </label>
      </div>
    </Group>
  );
}
