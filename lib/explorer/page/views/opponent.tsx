/** The opponent's card in the Yacht view. */
import type { VNode } from "preact";
import { nameInWords } from "../../../common/phrases.ts";
import { capitalised } from "../../../common/text.ts";
import { SCREEN } from "../../words.ts";
import { cardOf, possibleIn, type YachtChanges } from "../../yacht_card.ts";
import {
  mayHaveExtras,
  needsUpper,
  theirBoxes,
  theirCard,
  theirScoring,
} from "../../yacht_opponent.ts";
import { binder, Fold, Select, TextField, Tick, type ViewProps } from "../controls.tsx";

export function OpponentsCard(props: ViewProps<"yacht">): VNode {
  const { question, change } = props;
  const { theirOpen, theirTotal, theirUpper, theirExtras } = question;
  const card = cardOf(question);
  const open = theirBoxes(question);
  const toggle = (box: string): YachtChanges => ({
    theirOpen: card.rules.boxes.filter((each) => open.includes(each) !== (each === box)).join(),
  });
  const sumField = (key: "theirTotal" | "theirUpper", value: string): VNode => (
    <TextField
      label={SCREEN[key]()}
      inputMode="numeric"
      value={value}
      onType={(text) => change({ [key]: text }, key)}
    />
  );
  const scoreIn = (box: string): VNode => (
    <Select
      key={box}
      label={SCREEN.theyScore({ box: nameInWords(box) })}
      value=""
      choices={["", ...possibleIn(card, box)]}
      nameOf={(points) => points || "–"}
      onPick={(points) => change(theirScoring(question, box, Number(points)))}
    />
  );
  return (
    <Fold id="opponent" title={SCREEN.theirCard()} startsOpen={theirOpen + theirTotal !== ""}>
      <fieldset class="chips">
        <legend>{SCREEN.theirOpen()}</legend>
        {card.rules.boxes.map((box) => (
          <button
            key={box}
            type="button"
            aria-pressed={open.includes(box)}
            onClick={() => change(toggle(box))}
          >
            {capitalised(nameInWords(box))}
          </button>
        ))}
      </fieldset>
      <div class="row">
        <Select
          label={SCREEN.youPlay()}
          {...binder(props)("player")}
          nameOf={(seat) => SCREEN[`playing:${seat}`]()}
        />
        {sumField("theirTotal", theirTotal)}
        {needsUpper(question) && sumField("theirUpper", theirUpper)}
      </div>
      {mayHaveExtras(question) && (
        <Tick
          label={SCREEN.theirExtras()}
          checked={theirExtras === "yes"}
          onToggle={() => change({ theirExtras: theirExtras === "yes" ? "no" : "yes" })}
        />
      )}
      {theirCard(question) && <div class="row">{open.map(scoreIn)}</div>}
    </Fold>
  );
}
