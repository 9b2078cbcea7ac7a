import type { VNode } from "preact";
import { SCREEN } from "../../words.ts";
import { Fold, TextField, type ViewProps } from "../controls.tsx";
import { Verdict } from "../verdict.tsx";

export function RollView({ explorer, question, change }: ViewProps<"roll">): VNode {
  return (
    <>
      <TextField
        label={SCREEN.rollsLabel()}
        rows={3}
        value={question.rolls}
        onType={(rolls) => change({ rolls }, "typing")}
      />
      <div class="row">
        <TextField
          label={SCREEN.target()}
          placeholder={SCREEN.anyTarget()}
          value={question.target}
          onType={(target) => change({ target }, "typing")}
        />
      </div>
      <Verdict sections={explorer.sectionsOf("roll")} onChoose={change} />
      <Fold id="roll-help" title={SCREEN.howToRoll()}>
        <p>{SCREEN.rollHelp()}</p>
      </Fold>
    </>
  );
}
