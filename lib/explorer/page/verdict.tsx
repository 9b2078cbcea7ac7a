/** What to do, and the buttons that do it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SCREEN } from "../words.ts";
import { capitalised } from "../../common/text.ts";
import type { Choice, Section } from "../messages.ts";
import type { Shown } from "./solver.ts";

/** A second tap this soon is a slip, and would land on the next move's button. */
const DOUBLE_TAP_MILLISECONDS = 400;

/** The section of that kind, and if it matters that `id`. */
export function sectionIn<Kind extends Section["kind"]>(
  sections: readonly Shown[],
  kind: Kind,
  id?: string,
): Shown<Extract<Section, { kind: Kind }>> | undefined {
  const found = sections.find((each) => each.kind === kind && (!id || each.id === id));
  return found as Shown<Extract<Section, { kind: Kind }>> | undefined;
}

/** The dice that the verdict keeps, once it is for the dice on the page. */
export function keepIn(sections: readonly Shown[]): string[] | undefined {
  const verdict = sectionIn(sections, "verdict");
  return verdict?.stale ? undefined : verdict?.keep;
}

export function ErrorLine({ text }: { text: string }): VNode {
  return <p class="error" role="alert">{capitalised(text).replace(/\.?$/, ".")}</p>;
}

export interface VerdictProps {
  /** Those of one job. */
  sections: readonly Shown[];
  onChoose(changes: Choice["changes"]): void;
}

export function Verdict({ sections, onChoose }: VerdictProps): VNode {
  const verdict = sectionIn(sections, "verdict");
  const error = sectionIn(sections, "error");
  const { choices = [], steps = [], stale } = sectionIn(sections, "choices", "choices") ?? {};
  const [isResting, setResting] = useState(false);
  const choose = (changes: Choice["changes"]): void => {
    if (stale || isResting) return;
    setResting(true);
    setTimeout(() => setResting(false), DOUBLE_TAP_MILLISECONDS);
    onChoose(changes);
  };
  return (
    <div class="answer">
      {steps.length > 0 && (
        <ol class="steps" aria-busy={stale}>
          {steps.map(({ by, move }, i) => <li key={i} data-by={by}>{`${move} `}</li>)}
        </ol>
      )}
      <div aria-live="polite" aria-busy={(verdict ?? error)?.stale}>
        {error && <ErrorLine text={error.text} />}
        {verdict && <p class="verdict">{verdict.text}</p>}
        {verdict && <p class="hint">{verdict.notes.join(" ")}</p>}
      </div>
      <div class="choices" aria-busy={stale}>
        {choices.map(({ label, detail, share, recommended, changes }, i) => (
          <button
            key={i}
            type="button"
            class={recommended ? "recommended" : ""}
            aria-disabled={stale || isResting}
            onClick={() => choose(changes)}
          >
            <span>
              <b>{label}</b> {recommended && <mark>{SCREEN.recommended()}</mark>}
              {detail && <small>{detail}</small>}
            </span>
            {share && <b>{share}</b>}
          </button>
        ))}
      </div>
    </div>
  );
}
