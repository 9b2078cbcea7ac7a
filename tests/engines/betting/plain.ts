/**
 * Betting from its written rules, walking every deal in floats. It shares no code with the solver,
 * and reads a strategy only from its rows.
 */
import type { BettingRow } from "../../../lib/mod.ts";

export interface PlainGame {
  cards: string[];
  size: number;
  /** 1, 0 or -1, for cards in the order of the deck. */
  result(first: string[], second: string[]): number;
  bets: string[];
  cap: number;
  rounds: number;
}

interface State {
  words: string[];
  paid: number[];
  /** The actions in this round. */
  round: string[];
}

function actionsAt({ round }: State, { bets, cap }: PlainGame) {
  const made = round.filter((action) => action !== "check").length;
  if (made === 0) return ["check", ...bets.filter((bet) => bet !== "ttadang")];
  const checkedBefore = round.length % 2 === 0 && round[0] === "check";
  return [
    "call",
    "fold",
    ...made < cap && !checkedBefore ? bets.filter((bet) => bet !== "ping") : [],
  ];
}

function after({ words, paid, round }: State, action: string): State {
  const player = round.length % 2;
  const call = paid[1 - player]! - paid[player]!;
  const pot = paid[0]! + paid[1]! + call;
  const costs = {
    call,
    ping: 1,
    ttadang: 2 * call,
    quarter: call + pot / 4,
    half: call + pot / 2,
    full: call + pot,
  };
  const cost = costs[action as keyof typeof costs] ?? 0;
  return {
    words: [...words, action],
    paid: paid.with(player, paid[player]! + cost),
    round: [...round, action],
  };
}

const ordered = (cards: string[], size: number): string[][] =>
  size === 0
    ? [[]]
    : cards.flatMap((card) =>
      ordered(cards.filter((x) => x !== card), size - 1).map((rest) => [card, ...rest])
    );

/** What `player` wins a game by the best reply to the rows, remembering the order of the cards. */
export function plainBestReply(game: PlainGame, rows: BettingRow[], player: number) {
  const chances = new Map(
    rows.map((row) => [`${row.history}|${row.cards}|${row.action}`, Number(row.chance)]),
  );
  const sorted = (hand: string[]) => game.cards.filter((card) => hand.includes(card));
  const hands = ordered(game.cards, game.size).filter((hand) =>
    game.rounds === 2 || `${hand}` === `${sorted(hand)}`
  );
  const names = hands.map((hand) => [hand[0]!, sorted(hand).join(" ")]);
  const deals = hands.flatMap((mine, own) =>
    hands.flatMap((theirs, other) =>
      theirs.some((card) => mine.includes(card))
        ? []
        : [{ own, other, result: game.result(sorted(mine), sorted(theirs)), weight: 1 }]
    )
  );
  type Deal = typeof deals[0];
  const sum = <T>(items: T[], valueOf: (item: T) => number) =>
    items.reduce((total, item) => total + valueOf(item), 0);

  /** `deals` are those that the player cannot tell apart. */
  function value(state: State, deals: Deal[]): number {
    const { words, paid, round } = state;
    const actor = round.length % 2;
    const last = round.at(-1);
    if (last === "fold") {
      return sum(deals, ({ weight }) => weight * (actor === player ? 1 : -1) * paid[1 - actor]!);
    }
    const allDealt = game.rounds === 1 || words.includes("/");
    if (last === "call" || `${round}` === "check,check") {
      if (allDealt) return sum(deals, ({ weight, result }) => weight * result * paid[0]!);
      return knowing(1, { words: [...words, "/"], paid, round: [] }, deals);
    }
    const actions = actionsAt(state, game);
    if (actor === player) {
      return Math.max(...actions.map((action) => value(after(state, action), deals)));
    }
    const history = words.join(" ");
    return sum(actions, (action) => {
      const chanceOf = ({ other }: Deal) =>
        chances.get(`${history}|${names[other]![Number(allDealt)]}|${action}`)!;
      return value(
        after(state, action),
        deals.map((deal) => ({ ...deal, weight: deal.weight * chanceOf(deal) })),
      );
    });
  }
  function knowing(all: number, state: State, deals: Deal[]) {
    return sum(
      [...Map.groupBy(deals, ({ own }) => all ? own : hands[own]![0]).values()],
      (alike) => value(state, alike),
    );
  }
  return knowing(Number(game.rounds === 1), { words: [], paid: [1, 1], round: [] }, deals) /
    deals.length;
}
