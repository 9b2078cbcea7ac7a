/** The answers about a whole betting game. */
import { firstOf } from "../../common/lists.ts";
import { nameInWords } from "../../common/phrases.ts";
import type { BettingRow } from "../../engines/betting/advice.ts";
import type { Betting, BettingCounter, BettingPlan } from "../../engines/betting/solve.ts";
import type { BettingLimits } from "../../engines/betting/tree.ts";
import { decimalFraction, Fraction } from "../../exact/fraction.ts";
import { isSutdaPlan, settingOf } from "../../games/sutda/betting.ts";
import { type Answer, sentences } from "../answer.ts";
import { decidedBy } from "../columns.ts";
import { slugOf, variantName } from "../names.ts";
import { describeSutda } from "../sutda/setting.ts";
import { ROWS_SHOWN, type TableStart } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

/** `ping or half, cap 3, 2 rounds`, in parts. */
export function bettingWords({ bets, cap, rounds }: BettingLimits): string[] {
  const length = rounds > 1 ? [WORDS.rounds({ rounds })] : [];
  return [bets.map(nameInWords).join(GENERAL_WORDS.or()), WORDS.cap({ cap }), ...length];
}

/** The same as a sentence, for a reader who does not know the options. */
export function plainBetting({ bets, cap, rounds }: BettingLimits): string {
  const sizes = bets.map((bet) => WORDS[`size:${bet}`]()).join(GENERAL_WORDS.or());
  return sentences(WORDS.betSizes({ sizes, cap }), rounds > 1 && WORDS.twoRounds());
}

/** `Sutda, full rules; half, cap 2`, and the habit if it is a counter. */
export function describePlan(plan: BettingPlan): string {
  const game = isSutdaPlan(plan) ? describeSutda(settingOf(plan)) : plan.name;
  return [game, bettingWords(plan.betting).join(", "), ...habitWords(plan)].join("; ");
}

export function habitWords(plan: BettingPlan): string[] {
  return "habit" in plan ? [WORDS.againstHabit(plan)] : [];
}

/** A file goes in a folder named by the start of the game's name. */
export function planName(plan: BettingPlan, name: string, more: readonly string[] = []): string {
  const [game = "", ...rules] = plan.name.split(",");
  const path = `${slugOf(game) || "game"}/${name}`;
  const playWords = (): string[] => [...bettingWords(plan.betting), ...habitWords(plan)];
  return variantName(path, () => [...more, ...rules, ...playWords()]);
}

export function* rowsOfPlan(plan: BettingPlan): Generator<BettingRow> {
  for (const history of plan.histories) yield* plan.at(history);
}

export function bettingAnswer(betting: Betting): Answer {
  const verdict = bettingVerdict(betting);
  const assumed = describePlan(betting);
  return {
    table(most: number = ROWS_SHOWN): TableStart {
      const rows = firstOf(rowsOfPlan(betting), most + 1);
      return {
        name: planName(betting, "strategy"),
        title: `Best play (${assumed})`,
        subtitle: sentences(verdict, rows.length > most && "These are the first rows."),
        rows: rows.slice(0, most),
        ...decidedBy("chance", { value: "amount" }),
        shown: 24,
      };
    },
    report: () => [`${assumed}\n${verdict}`],
  };
}

/** The report sets it against the `betting` that it departs from. */
export function counterAnswer(counter: BettingCounter, betting: Betting): Answer {
  const [first, second] = counter.wins.map((wins) => wins.toFixed(4));
  const verdict = WORDS.counterWins({ first, second });
  const assumed = describePlan(counter);
  return {
    table: () => ({
      name: planName(counter, "counter"),
      title: `What the best counter wins a game, in antes (${assumed})`,
      rows: counter.wins.map((wins, seat) => ({ seat: seat === 0 ? "first" : "second", wins })),
      ...decidedBy("wins", { seat: "text", wins: "amount" }),
    }),
    report: () => [[assumed, bettingVerdict(betting), verdict].join("\n")],
  };
}

/** The decimals are rounded outwards, so that they are bounds too. */
export function bettingVerdict({ lower, upper, converged }: Betting): string {
  const gap = upper.minus(lower).toNumber();
  const digits = Math.min(12, Math.max(6, 1 - Math.floor(Math.log10(gap || 1))));
  const outwards = (bound: Fraction, way: number): string => {
    const near = decimalFraction(bound.toFixed(digits));
    const step = near.compare(bound) === -way ? new Fraction(way, 10 ** digits) : 0;
    return near.plus(step).toFixed(digits);
  };
  const bounds = WORDS.bounds({ lower: outwards(lower, -1), upper: outwards(upper, 1) });
  return sentences(!converged && WORDS.notConverged(), bounds);
}
