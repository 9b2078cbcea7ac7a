// @ts-nocheck: written as in a notebook, with no types.
/** Published games with secrets. */
import { choose, deck, draw, end } from "../../../lib/mod.ts";

export const kuhn = (cards, players = 2) => ({
  players,
  start: { held: [], rest: deck([...Array(cards).keys()]), said: [] },
  sees: ({ held, said }, player) => ({ card: held[player] ?? null, said }),
  next({ held, rest, said }) {
    if (held.length < players) {
      return draw(rest, 1, ([card], rest) => ({ held: [...held, card], rest, said }));
    }
    const bet = said.indexOf("bet");
    if (said.length < Math.max(0, bet) + players) {
      const moves = (bet < 0 ? ["check", "bet"] : ["fold", "call"]).map((
        move,
      ) => [move, { held, rest, said: [...said, move] }]);
      return choose(said.length % players, Object.fromEntries(moves));
    }
    const paid = held.map((_, seat) =>
      said.some((move, i) => i % players === seat && ["bet", "call"].includes(move)) ? 2 : 1
    );
    const top = Math.max(...held.filter((_, seat) => paid[seat] === Math.max(...paid)));
    return end(
      paid.map((own, seat) => (held[seat] === top ? paid.reduce((x, y) => x + y) : 0) - own),
    );
  },
});

/** Its states keep only this round's moves, so its players must remember the first. */
export const leduc = {
  players: 2,
  start: { cards: [], rest: deck([1, 2, 3], 2), said: [], stake: 1 },
  sees: ({ cards, said }, player) => ({ own: cards[player] ?? 0, shared: cards[2] ?? 0, said }),
  next(state) {
    const { cards, rest, said } = state;
    const size = cards.length === 2 ? 2 : 4;
    const bets = said.filter((move) => move === "raise").length;
    const stake = state.stake + size * bets;
    const isOver = said.length > 1 && said.at(-1) === "call";
    if (cards.length < 2 || isOver && cards.length === 2) {
      return draw(rest, 1, ([card], rest) => ({ cards: [...cards, card], rest, said: [], stake }));
    }
    const rank = (seat) => cards[seat] + (cards[seat] === cards[2] ? 10 : 0);
    const won = (amount) => end([amount, -amount]);
    if (isOver) return won(stake * Math.sign(rank(0) - rank(1)));
    const saying = (move) => ({ ...state, said: [...said, move] });
    return choose(said.length % 2, {
      fold: bets > 0 && won((stake - size) * (said.length % 2 ? 1 : -1)),
      call: saying("call"),
      raise: bets < 2 && saying("raise"),
    });
  },
};
