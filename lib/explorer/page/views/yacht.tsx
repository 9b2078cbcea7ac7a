import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SCREEN } from "../../words.ts";
import { nameInWords } from "../../../common/phrases.ts";
import { CARD_SCORING, SCORECARDS } from "../../../games/scorecards.ts";
import { EXAMPLES } from "../../question.ts";
import { type CardName, cardOf, holdsFiveAlike, type YachtChanges } from "../../yacht_card.ts";
import { binder, Fold, Select, Tick, type ViewProps } from "../controls.tsx";
import { HandPicker } from "../hands.tsx";
import { keepIn, sectionIn, Verdict, type VerdictProps } from "../verdict.tsx";
import { afterAction, questionIn, undone, type YachtGame } from "../yacht_game.ts";
import { OpponentsCard } from "./opponent.tsx";
import { CardTable } from "./scorecard.tsx";

export function YachtView({ explorer, question }: ViewProps<"yacht">): VNode {
  const { card, fiveAlike, filled, dice, left } = question;
  const sections = explorer.sectionsOf("yacht");
  const [undos, setUndos] = useState(0);
  const { game = { start: question, actions: [] } } = explorer.notesOn(question);
  const goOn = (game: YachtGame, topic?: string): void =>
    explorer.ask(questionIn(game), topic, { game });
  const play = (changes: YachtChanges, field?: string): void =>
    goOn(afterAction(game, changes, field), field);
  const startGame = (card: string): void => play({ ...EXAMPLES.yacht, card, fiveAlike });
  const undo = (): void => {
    setUndos(undos + 1);
    goOn(undone(game), "undo");
  };
  const props = { explorer, question, change: play };
  const bind = binder(props);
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
          onPick={startGame}
        />
        <Select label={SCREEN.rerollsLeft()} {...bind("left")} />
        <button type="button" disabled={game.actions.length === 0} onClick={undo}>
          {SCREEN.undo()}
        </button>
      </div>
      <HandPicker
        key={[card, filled, left, undos].join()}
        kit={{ faces, read: (hand) => reader.read(hand).map((place) => faces[place]!) }}
        hands={[{
          ...own,
          onSet: (dice, typing) => goOn(afterAction(game, { dice }, typing), "dice"),
        }]}
      />
      <Verdict sections={sections} onChoose={play} />
      <OtherKeeps sections={sections} onChoose={play} />
      <OpponentsCard {...props} />
      <CardTable {...props} />
      <div class="row">
        <button type="button" onClick={() => startGame(card)}>
          {SCREEN.newGame()}
        </button>
      </div>
      <Fold id="yacht-rules" title={SCREEN.rules()}>
        <p>{SCREEN.cardRules()} {CARD_SCORING[card as CardName]()}</p>
        {card === "yacht" && (
          <Tick
            label={SCREEN.fiveAlike()}
            checked={fiveAlike === "yes"}
            disabled={holdsFiveAlike(question)}
            onToggle={() => play({ fiveAlike: fiveAlike === "yes" ? "no" : "yes" })}
          />
        )}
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
