/** The betting of the Sutda view. */
import type { VNode } from "preact";
import { WORDS as BETTING_WORDS } from "../../../answers/betting/words.ts";
import { SCREEN } from "../../words.ts";
import { WORDS as GENERAL_WORDS } from "../../../answers/words.ts";
import { BETS } from "../../../engines/betting/tree.ts";
import { canBet, isDealt, itemsOf } from "../../question.ts";
import { binder, Select, Ticks, type ViewProps } from "../controls.tsx";
import { Verdict } from "../verdict.tsx";

const RESTART = { history: "" };

export function BettingTurn({ explorer, question, change }: ViewProps<"sutda">): VNode | null {
  const { history } = question;
  if (!isDealt(question)) {
    if (question.hand === "" || !canBet(question)) return null;
    return (
      <div class="row">
        <button type="button" onClick={() => change({ rounds: "2", ...RESTART })}>
          {SCREEN.betAfterEach()}
        </button>
      </div>
    );
  }
  if (!canBet(question)) return <p class="hint">{SCREEN.bettingNeeds()}</p>;
  const earlier = itemsOf(history).slice(0, -1).join(" ").replace(/ \/$/, "");
  return (
    <section id="betting" aria-label={SCREEN.betting()}>
      <Verdict sections={explorer.sectionsOf("betting")} onChoose={change} />
      {history !== "" && (
        <div class="row">
          <button type="button" onClick={() => change({ history: earlier })}>
            {SCREEN.takeBack()}
          </button>
          <button type="button" onClick={() => change(RESTART)}>{SCREEN.startAgain()}</button>
        </div>
      )}
    </section>
  );
}

export function BettingControls(props: ViewProps<"sutda">): VNode {
  const { question: { bets, rounds }, change } = props;
  const bind = binder(props);
  return (
    <>
      <p>{GENERAL_WORDS.aboutBetting()} {rounds === "2" && SCREEN.firstCardFirst()}</p>
      <fieldset>
        <legend>{SCREEN.betSizes()}</legend>
        <Ticks
          list={bets}
          items={BETS}
          nameOf={(bet) => BETTING_WORDS[`size:${bet}`]()}
          onPick={(bets) => change({ bets, ...RESTART })}
        />
      </fieldset>
      <div class="row">
        <Select label={SCREEN.betsInRound()} {...bind("cap", RESTART)} />
        <Select label={SCREEN.rounds()} {...bind("rounds", RESTART)} />
      </div>
    </>
  );
}
