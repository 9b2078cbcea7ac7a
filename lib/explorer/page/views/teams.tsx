import type { VNode } from "preact";
import { SCREEN } from "../../words.ts";
import { TERMS as INPUT_TERMS } from "../../../input/errors.ts";
import { binder, Fold, Select, TextField, type ViewProps } from "../controls.tsx";
import { ErrorLine, Verdict } from "../verdict.tsx";

const UNCHOSEN = { layout: "", columns: "" };

export function TeamsView(props: ViewProps<"teams">): VNode {
  const { explorer, question: { dice, columns }, change } = props;
  const { sheets, error } = explorer.file;
  const sheet = sheets.find(({ text }) => text === dice);
  const pickSheet = (wanted: string): void =>
    change({ dice: sheets.find(({ name }) => name === wanted)!.text, ...UNCHOSEN });
  // A way to read one table says nothing of the next, but outlasts the mending of a slip.
  const type = (text: string, wasPasted: boolean): void =>
    change({ dice: text, ...(wasPasted || !isOneEdit(dice, text)) && UNCHOSEN }, "typing");
  const takeFile = (input: HTMLInputElement): void => {
    if (input.files?.[0]) explorer.openFile(input.files[0]);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  };
  return (
    <>
      <TextField label={SCREEN.poolLabel()} rows={4} value={dice} onType={type} />
      <div class="row">
        <label class="button">
          {SCREEN.openFile()}
          <input type="file" onChange={({ currentTarget }) => takeFile(currentTarget)} />
        </label>
        {sheet && sheets.length > 1 && (
          <Select
            label={SCREEN.sheet()}
            value={sheet.name}
            choices={sheets.map(({ name }) => name)}
            onPick={pickSheet}
          />
        )}
      </div>
      {error && <ErrorLine text={error} />}
      <Verdict sections={explorer.sectionsOf("teams")} onChoose={change} />
      <Fold id="teams-rules" title={SCREEN.howToWrite()}>
        <p>{SCREEN.teamGame()} {SCREEN.poolHelp()}</p>
        <div class="row">
          <Select
            label={SCREEN.layout()}
            {...binder(props)("layout")}
            nameOf={(layout) => layout ? `${INPUT_TERMS[layout]()}` : SCREEN.layoutByItself()}
          />
          <TextField
            label={SCREEN.columns()}
            placeholder={SCREEN.allColumns()}
            value={columns}
            onType={(columns) => change({ columns }, "typing")}
          />
        </div>
      </Fold>
    </>
  );
}

/** Whether one letter was added, removed or replaced, and something is left. */
function isOneEdit(before: string, after: string): boolean {
  const longest = Math.max(before.length, after.length);
  let start = 0;
  while (start < longest && before[start] === after[start]) start++;
  const tail = Math.max(0, longest - start - 1);
  return after !== "" && before.slice(before.length - tail) === after.slice(after.length - tail) &&
    Math.abs(before.length - after.length) <= 1;
}
