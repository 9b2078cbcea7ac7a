import type { VNode } from "preact";
import { SCREEN } from "../../words.ts";
import { nameInWords } from "../../../common/phrases.ts";
import { CARD_SCORING, SCORECARDS } from "../../../games/scorecards.ts";
import { EXAMPLES, type QuestionOf } from "../../question.ts";
import { type CardName, cardOf } from "../../yacht_card.ts";
import { binder, Fold, Select, type ViewProps } from "../controls.tsx";
import { HandPicker } from "../hands.tsx";
import { keepIn, sectionIn, Verdict, type VerdictProps } from "../verdict.tsx";
import { CardTable } from "./scorecard.tsx";

/** More than the moves of a whole game. */
const MAX_UNDONE = 60;

export function YachtView(props: ViewProps<"yacht">): VNode {
  const { explorer, question, change } = props;
  const { card, filled, dice, left } = question;
  const bind = binder(props);
  const sections = explorer.sectionsOf("yacht");
  const { earlier = [] } = explorer.notesOn(question);
  const play = (changes: Partial<QuestionOf<"yacht">>): void =>
    change(changes, undefined, { earlier: [...earlier, question].slice(-MAX_UNDONE) });
  const undo = (): void =>
    explorer.ask(earlier.at(-1)!, undefined, { earlier: earlier.slice(0, -1) });
  const { rules, reader } = cardOf(question);
  const faces = rules.faces.map(String);
  const own = { label: SCREEN.yourDice(), dice, keep: keepIn(sections) };
  return (
    <>
      <div class="row">
        <Select
          label={SCREEN.game()}
          {...bind("card")}
          nameOf={(name) => nameInWords(SCORECARDS[name as CardName].name!)}
          onPick={(card) => play({ ...EXAMPLES.yacht, card })}
        />
        <Select label={SCREEN.rerollsLeft()} {...bind("left")} />
        <button type="button" disabled={earlier.length === 0} onClick={undo}>
          {SCREEN.undo()}
        </button>
      </div>
      <HandPicker
        key={[card, filled, left].join()}
        kit={{ faces, read: (hand) => reader.read(hand).map((place) => faces[place]!) }}
        hands={[{ ...own, onSet: (dice) => change({ dice }, "dice") }]}
      />
      <Verdict sections={sections} onChoose={play} />
      <OtherKeeps sections={sections} onChoose={play} />
      <CardTable {...props} change={play} />
      <div class="row">
        <button type="button" onClick={() => play({ ...EXAMPLES.yacht, card })}>
          {SCREEN.newGame()}
        </button>
      </div>
      <Fold id="yacht-rules" title={SCREEN.rules()}>
        <p>{SCREEN.cardRules()} {CARD_SCORING[card as CardName]()}</p>
        <p>{SCREEN.meanNotWins()}</p>
      </Fold>
    </>
  );
}

/** For a player who does not take the advice, so that the page still counts the reroll. */
function OtherKeeps({ sections, onChoose }: VerdictProps): VNode | null {
  const { choices = [], stale } = sectionIn(sections, "choices", "keeps") ?? {};
  if (choices.length === 0 || stale) return null;
  return (
    <div class="row">
      <Select
        label={SCREEN.otherKeep()}
        value=""
        choices={["", ...choices.map(({ label }) => label)]}
        nameOf={(label) => label || "–"}
        onPick={(picked) => onChoose(choices.find(({ label }) => label === picked)!.changes)}
      />
    </div>
  );
}
