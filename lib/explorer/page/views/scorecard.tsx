/** The card of the Yacht view: what is written in each box, and what this roll would score. */
import type { VNode } from "preact";
import { SCREEN } from "../../words.ts";
import { nameInWords } from "../../../common/phrases.ts";
import { capitalised } from "../../../common/text.ts";
import type { CheckedCard } from "../../../engines/scorecard/card.ts";
import { range } from "../../../exact/integers.ts";
import {
  cardOf,
  extraFor,
  possibleIn,
  readWritten,
  scoring,
  totalsOf,
  writtenText,
} from "../../yacht_card.ts";
import type { ViewProps } from "../controls.tsx";
import { sectionIn } from "../verdict.tsx";

/** The points that each line of the card can hold. */
function linesOf(card: CheckedCard): { box: string; possible: string[] }[] {
  const { rules: { boxes }, wild } = card;
  const lines = boxes.map((box) => ({ box, possible: possibleIn(card, box) }));
  if (!wild) return lines;
  const possible = range(1, boxes.length - 1).map((count) => `${wild.extra.times(count)}`);
  return [...lines, { box: "extra", possible }];
}

export function CardTable({ explorer, question, change }: ViewProps<"yacht">): VNode {
  const card = cardOf(question);
  const bonus = card.rules.bonus!;
  const written = readWritten(question.filled);
  const { upper, total } = totalsOf(question);
  const offers = sectionIn(explorer.sectionsOf("yacht"), "choices", "boxes");
  const write = (box: string, points: string): void => {
    const { [box]: before, ...others } = written;
    if (before === undefined && box !== "extra") {
      return change(
        scoring(question, box, Number(points), extraFor(question, box, Number(points))),
      );
    }
    // To mend a box that is filled is no turn.
    change({ filled: writtenText(points === "" ? others : { ...others, [box]: Number(points) }) });
  };
  const offerFor = (box: string): VNode | undefined => {
    const offer = offers?.choices.find((choice) => choice.box === box);
    return offer && (
      <button
        type="button"
        class={offer.recommended ? "recommended" : ""}
        aria-label={`${offer.detail}: ${offer.label}`}
        disabled={offers!.stale}
        onClick={() => change(offer.changes)}
      >
        {offer.detail}
      </button>
    );
  };
  const boxRows = linesOf(card).map(({ box, possible }) => (
    <tr key={box} class={box in written ? "filled" : ""}>
      <th scope="row">{capitalised(nameInWords(box))}</th>
      <td>
        <select
          aria-label={SCREEN.pointsIn({ box: nameInWords(box) })}
          value={written[box] ?? ""}
          onChange={({ currentTarget }) =>
            write(box, currentTarget.value)}
        >
          <option value="">–</option>
          {possible.map((points) => <option key={points} value={points}>{points}</option>)}
        </select>
      </td>
      <td>{offerFor(box)}</td>
    </tr>
  ));
  return (
    <section id="scorecard">
      <p class="hint">{SCREEN.scorecardHelp()}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{SCREEN.scorecard()}</th>
            <th scope="col">{SCREEN.written()}</th>
            <th scope="col">{SCREEN.thisRoll()}</th>
          </tr>
        </thead>
        <tbody>
          {boxRows.slice(0, bonus.boxes.length)}
          <tr>
            <th scope="row">{SCREEN.bonusRow(bonus)}</th>
            <td colSpan={2}>{SCREEN.soFar({ sum: upper, at: bonus.at })}</td>
          </tr>
          {boxRows.slice(bonus.boxes.length)}
          <tr class="total">
            <th scope="row">{SCREEN.total()}</th>
            <td colSpan={2}>{total}</td>
          </tr>
        </tbody>
      </table>
    </section>
  );
}
