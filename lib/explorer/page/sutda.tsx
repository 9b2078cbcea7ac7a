import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BETS, KOREAN } from "../../engines/betting/tree.ts";
import { CARD_NAMES } from "../../games/sutda/cards.ts";
import { canBet, EXAMPLES, type HOUSE_RULES, itemsOf, type QuestionOf } from "../question.ts";
import { binder, Group, Select, Ticks, toggled, type ViewProps } from "./controls.tsx";

const MAX_HELD = 3;
const MAX_SHOWN = 9;

const KINDS: Record<string, [korean: string, english: string]> = {
  b: ["광", "bright"],
  a: ["열", "animal"],
  r: ["띠", "ribbon"],
};

const HOUSE_NAMES: Record<typeof HOUSE_RULES[number], string> = {
  noSpecialHands: "No hunters or redeals",
  redealTenPair: "4a 9a redeals a pair of 10",
  anyThreeSeven: "Any 3 7 hunts pairs",
  brightHunterZero: "4a 7a counts as 0",
};

const RULE_NAMES = { full: "Full", simple: "Simple: pairs and sums" };
const BET_NAMES = Object.fromEntries(BETS.map((bet) => [bet, `${KOREAN[bet]} ${bet}`]));

export function SutdaView({ question, change, fault }: ViewProps<"sutda">): VNode {
  const { hand, shown, opponents, rules, house } = question;
  const bind = binder<"sutda">({ question, change });
  // The example is nobody's hand, so the first tap replaces it.
  const [isOwn, setIsOwn] = useState(false);
  const isExample = !isOwn && hand === EXAMPLES.sutda.hand;
  // The opponents before any card was shown, to go back to when those are taken away.
  const [chosen, setChosen] = useState<string>();
  const holding = (cards: readonly string[]): void => {
    setIsOwn(true);
    change({ hand: cards.slice(-MAX_HELD).join(" "), history: "" });
  };
  const hold = (card: string): void => holding(isExample ? [card] : toggled(hand, card));
  const show = (card: string): void => {
    const cards = toggled(shown, card).slice(-MAX_SHOWN);
    const wereAdded = chosen !== undefined && Number(opponents) === itemsOf(shown).length;
    const least = wereAdded ? chosen : opponents;
    setChosen(least);
    change({
      shown: cards.join(" "),
      opponents: `${Math.max(Number(least), cards.length)}`,
      history: "",
    });
  };
  return (
    <>
      <Group legend="Tap your two or three cards" field="hands" fault={fault}>
        <Cards picked={hand} taken={shown} onPick={hold} />
        <button type="button" disabled={hand === ""} onClick={() => holding([])}>Clear</button>
        <p class="hint">
          광 gwang is a bright (b), 열 yeol an animal (a), and 띠 tti a ribbon (r).
        </p>
      </Group>
      <Group legend="Tap any cards that opponents show, one each">
        <Cards picked={shown} taken={hand} onPick={show} />
      </Group>
      <Group legend="The table" field="rules" fault={fault}>
        <div class="row">
          <Select label="Opponents" {...bind("opponents")} />
          <Select label="Rules" names={RULE_NAMES} {...bind("rules")} />
        </div>
        {rules === "full" && (
          <details open={house !== ""}>
            <summary>House rules</summary>
            <Ticks list={house} names={HOUSE_NAMES} onPick={(house) => change({ house })} />
          </details>
        )}
      </Group>
    </>
  );
}

export function BettingControls({ question, change, fault }: ViewProps<"sutda">): VNode {
  const { bets, rounds, history } = question;
  if (!canBet(question)) {
    return (
      <p class="hint">
        To step through the betting, take two cards against one opponent who shows none.
      </p>
    );
  }
  const restart = (changes: Partial<QuestionOf<"sutda">>): void =>
    change({ ...changes, history: "" });
  const earlier = itemsOf(history).slice(0, -1).join(" ").replace(/ \/$/, "");
  const takeBack = (): void => change({ history: earlier });
  const bind = binder<"sutda">({ question, change: restart });
  return (
    <Group legend="The betting, in antes" field="betting" fault={fault}>
      <Ticks list={bets} names={BET_NAMES} onPick={(bets) => restart({ bets })} />
      <div class="row">
        <Select label="You are" {...bind("seat")} />
        <Select label="Bets in a round" {...bind("cap")} />
        <Select label="Rounds" {...bind("rounds")} />
        <button type="button" disabled={history === ""} onClick={takeBack}>Take back</button>
        <button type="button" disabled={history === ""} onClick={() => restart({})}>
          Start again
        </button>
      </div>
      {rounds === "2" && (
        <p class="hint">In the first round you hold only the card that you tapped first.</p>
      )}
    </Group>
  );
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
        const month = parseInt(card);
        const [korean, english] = KINDS[card.at(-1)!]!;
        return (
          <button
            key={card}
            type="button"
            class={`card ${english}`}
            aria-label={`${card}: month ${month}, ${english}`}
            aria-pressed={itemsOf(picked).includes(card)}
            disabled={itemsOf(taken).includes(card) && !itemsOf(picked).includes(card)}
            onClick={() => onPick(card)}
          >
            <b>{card}</b>
            <span lang="ko">{korean}</span>
          </button>
        );
      })}
    </div>
  );
}
