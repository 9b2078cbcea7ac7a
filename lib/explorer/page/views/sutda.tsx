import type { VNode } from "preact";
import { SCREEN } from "../../words.ts";
import { WORDS as SUTDA_WORDS } from "../../../answers/sutda/words.ts";
import { nameInWords } from "../../../common/phrases.ts";
import { CARD_NAMES } from "../../../games/sutda/cards.ts";
import { canBet, EXAMPLES, HOUSE_RULES, itemsOf, numbersTo } from "../../question.ts";
import { binder, Fold, Select, Ticks, toggled, type ViewProps } from "../controls.tsx";
import { Verdict } from "../verdict.tsx";
import { BettingControls, BettingTurn } from "./betting.tsx";

const MAX_HELD = 3;
/** The opponents that can be solved, with two cards each and with three. */
const MAX_OPPONENTS = { two: 9, three: 4 };

const KINDS = { b: "광", a: "열", r: "띠" };

export function SutdaView(props: ViewProps<"sutda">): VNode {
  const { explorer, question, change } = props;
  const { hand, shown, opponents, rules, house } = question;
  const bind = binder(props);
  const { isOwnHand, addedOpponents = 0 } = explorer.notesOn(question);
  const isExample = !isOwnHand && hand === EXAMPLES.sutda.hand;
  const most = MAX_OPPONENTS[itemsOf(hand).length === MAX_HELD ? "three" : "two"];

  const prompt = itemsOf(hand).length === 2 ? SCREEN.clearForNext() : SCREEN.yourCards();

  const setTable = (held: string[], seen: string[], isOwnHand?: boolean): void => {
    const chosen = Math.max(1, Number(opponents) - addedOpponents);
    const needed = Math.max(chosen, seen.length);
    const table = { hand: held.join(" "), shown: seen.join(" "), opponents: `${needed}` };
    // With a round after each card, the betting goes on for as long as the first card stays.
    const goesOn = question.rounds === "2" && held[0] === itemsOf(hand)[0] && !isExample &&
      canBet({ ...question, ...table });
    change({ ...table, history: goesOn ? question.history : "" }, "cards", {
      isOwnHand,
      addedOpponents: needed - chosen,
    });
  };
  const hold = (card: string): void => {
    // The example is nobody's hand, and a fourth card can only start the next deal.
    const cards = isExample ? [card] : toggled(hand, card);
    if (cards.length > MAX_HELD) setTable([card], [], true);
    else setTable(cards, itemsOf(shown), true);
  };
  const show = (card: string): void =>
    setTable(itemsOf(hand), toggled(shown, card).slice(-most), isOwnHand);
  const pickOpponents = (opponents: string): void =>
    change({ opponents, history: "" }, undefined, { addedOpponents: 0 });
  return (
    <>
      <fieldset>
        <legend>{isExample ? SCREEN.exampleCards() : prompt}</legend>
        <Cards picked={hand} taken={shown} onPick={hold} />
      </fieldset>
      <div class="row">
        <Select
          label={SCREEN.opponents()}
          value={opponents}
          choices={numbersTo(most, Math.max(1, Math.min(most, itemsOf(shown).length)))}
          onPick={pickOpponents}
        />
        {canBet(question) && (
          <Select
            label={SCREEN.youBet()}
            {...bind("seat", { history: "" })}
            nameOf={(seat) => SCREEN[`seat:${seat}`]()}
          />
        )}
        <button
          type="button"
          disabled={hand === "" && shown === ""}
          onClick={() => setTable([], [], true)}
        >
          {SCREEN.clear()}
        </button>
      </div>
      <Verdict sections={explorer.sectionsOf("showdown")} onChoose={change} />
      <BettingTurn {...props} />
      <Fold id="shown-cards" title={SCREEN.shownCards()} startsOpen={shown !== ""}>
        <Cards picked={shown} taken={hand} onPick={show} />
      </Fold>
      <Fold id="sutda-rules" title={SCREEN.rules()}>
        <p>{SUTDA_WORDS[`aboutSutda:${rules as "full" | "simple"}`]()} {SUTDA_WORDS.kinds()}</p>
        <div class="row">
          <Select
            label={SCREEN.sutdaRules()}
            {...bind("rules")}
            nameOf={(name) => SCREEN[`rules:${name}`]()}
          />
        </div>
        {rules === "full" && (
          <>
            <p>{SCREEN.specialHands()}</p>
            <Ticks
              list={house}
              items={HOUSE_RULES}
              nameOf={(rule) => SCREEN[`house:${rule}`]()}
              onPick={(list) => change({ house: withoutClash(itemsOf(list)) })}
            />
          </>
        )}
        <BettingControls {...props} />
      </Fold>
    </>
  );
}

/** The other house rules need the special hands, so the newest tick stands. */
function withoutClash(rules: readonly string[]): string {
  const [plain] = HOUSE_RULES;
  return rules.at(-1) === plain ? plain : rules.filter((rule) => rule !== plain).join(" ");
}

interface CardsProps {
  picked: string;
  /** Those that are elsewhere on the table. */
  taken: string;
  onPick(card: string): void;
}

function Cards({ picked, taken, onPick }: CardsProps): VNode {
  return (
    <div class="cards">
      {CARD_NAMES.map((card) => {
        const kind = card.at(-1) as keyof typeof KINDS;
        const isPicked = itemsOf(picked).includes(card);
        const name = nameInWords(card);
        return (
          <button
            key={card}
            type="button"
            class={`card kind-${kind}`}
            title={SCREEN[`card:${kind}`]({ card: name, month: parseInt(card) })}
            aria-pressed={isPicked}
            disabled={itemsOf(taken).includes(card) && !isPicked}
            onClick={() => onPick(card)}
          >
            <b>{name.replace(KINDS[kind], "")}</b>
            <span lang="ko">{KINDS[kind]}</span>
          </button>
        );
      })}
    </div>
  );
}
