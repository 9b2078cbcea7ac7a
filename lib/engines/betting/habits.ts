/** Opponents who follow a habit, as strategies. */
import { checkChoice } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { thrownText } from "../../common/text.ts";
import { Asker, checkParameters } from "../../common/users_functions.ts";
import { Fraction, sumFractions } from "../../exact/fraction.ts";
import { lcm } from "../../exact/integers.ts";
import { isRecord } from "../../exact/values.ts";
import { TERMS } from "./errors.ts";
import { type Evaluator, fractionAt, type Strategy, type Vector } from "./exact.ts";
import { type Action, costOf, type Decision, isBet } from "./tree.ts";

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

type HabitChoice = Action | Partial<Record<Action, number | Fraction>>;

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
  checkParameters(asker.name, choose, ["situation"]);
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
        return chancesIn(asker.ask(ask), node);
      } catch (error) {
        const fault = error instanceof InputError ? error : new InputError(thrownText(error));
        throw InputError.within(`the habit failed with ${cards} after "${history}"`, fault);
      }
    });
    return actions.map((_, action) => vectorOf(chances.map((own) => own[action]!)));
  });
}

function chancesIn(choice: HabitChoice, { actions }: Decision): Fraction[] {
  const isChances = isRecord(choice) && !(choice instanceof Promise);
  if (typeof choice !== "string" && !isChances) {
    throw new InputError(`it must return an action or their chances, found ${describe(choice)}`);
  }
  const given: Partial<Record<string, number | Fraction>> = typeof choice === "string"
    ? { [choice]: 1 }
    : choice;
  for (const action of Object.keys(given)) checkChoice("the action", action, actions);
  const chances = actions.map((action) => Fraction.from(given[action] ?? 0));
  const total = sumFractions(chances);
  if (total.compare(1) === 0 && chances.every(({ numerator }) => numerator >= 0n)) return chances;
  throw new InputError(
    `its chances must be from 0 up and add up to 1, found ${chances.join(", ")}`,
  );
}

function vectorOf(fractions: readonly Fraction[]): Vector {
  const scale = fractions.map(({ denominator }) => denominator).reduce(lcm);
  return {
    counts: fractions.map(({ numerator, denominator }) => numerator * (scale / denominator)),
    scale,
  };
}
