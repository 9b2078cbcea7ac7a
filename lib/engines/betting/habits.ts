/** Opponents who follow a habit, as strategies. */
import { checkChoice } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { thrownText } from "../../common/text.ts";
import { Asker, checkFunction } from "../../common/users_functions.ts";
import { Fraction, overCommon, sumFractions } from "../../exact/fraction.ts";
import { moveChances, type MoveChoice } from "../../exact/move_chances.ts";
import { TERMS } from "./errors.ts";
import { type Evaluator, fractionAt, type Strategy } from "./exact.ts";
import { type Action, costOf, isBet } from "./tree.ts";

/** What a player knows at a decision. */
export interface Situation {
  history: string;
  cards: string;
  /** Those that are open. */
  actions: Action[];
  /** In antes. */
  pot: Fraction;
  toCall: Fraction;
  /** The hand's share of the pot against an unknown hand. */
  share: Fraction;
  /** The chance of each action in best play. */
  best: Partial<Record<Action, Fraction>>;
}

type HabitChoice = MoveChoice<Action>;

/** A named habit, or a function that returns an action or each action's chance. */
export type Habit = "never-bluffs" | "always-calls" | ((situation: Situation) => HabitChoice);

export const HABITS: Record<string, (situation: Situation) => HabitChoice> = {
  /** Best play, except that an underdog checks or folds where it would have bet. */
  "never-bluffs": ({ actions, share, best }) => {
    if (share.compare(0.5) >= 0) return best;
    const call = best.call ?? new Fraction(0);
    return actions.includes("check") ? "check" : { call, fold: new Fraction(1).minus(call) };
  },
  "always-calls": ({ actions }) => actions.find((action) => !isBet(action))!,
};

/** Asks the habit about every hand at every decision. */
export function habitStrategy(habit: Habit, equilibrium: Evaluator): Strategy {
  const choose = typeof habit === "function"
    ? habit
    : HABITS[checkChoice(TERMS.habit(), habit, Object.keys(HABITS))]!;
  const asker = new Asker("the habit");
  checkFunction(asker.name, choose, ["situation"]);
  const { tree, deck, strategy } = equilibrium;
  const shares = deck.rounds.map((_, round) => equilibrium.shares(round));
  return tree.decisions.map((node) => {
    const { history, actions, paid, round, index } = node;
    const pot = sumFractions(paid);
    const toCall = costOf(node, "call");
    const chances = deck.rounds[round]!.names.map((cards, hand) => {
      const best = Object.fromEntries(
        actions.map((action, i) => [action, fractionAt(strategy[index]![i]!, hand)]),
      );
      const share = shares[round]![hand]!;
      const ask = (): HabitChoice =>
        choose({ history, cards, actions: [...actions], pot, toCall, share, best: { ...best } });
      try {
        return moveChances(asker.ask(ask), actions);
      } catch (error) {
        const fault = error instanceof InputError ? error : new InputError(thrownText(error));
        throw InputError.within(`the habit failed with ${cards} after "${history}"`, fault);
      }
    });
    return actions.map((_, action) => overCommon(chances.map((own) => own[action]!)));
  });
}
