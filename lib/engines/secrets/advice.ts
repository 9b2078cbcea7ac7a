/** What a player should do and believe, from what they know alone. */
import { checkOptions } from "../../common/checks.ts";
import { at, InputError, refusal } from "../../common/input_error.ts";
import { type Bounds, costAgainst } from "../../exact/bounds.ts";
import { asChance, chanceOf, Fraction, greatestBy, sumFractions } from "../../exact/fraction.ts";
import { choiceIn, menusAt } from "../../graph/graph.ts";
import type { GameFacts, GameMove, MixedMove } from "../../graph/results.ts";
import { stateText } from "../../graph/routes.ts";
import { ERRORS } from "./errors.ts";
import type { Branch, Histories, HistoryPoint, SeatMove } from "./histories.ts";
import { knowledgeAt, stateNumber } from "./past.ts";
import { chanceOfMove, type Profile } from "./plans.ts";

/** What one player makes of a turn. Payoffs count from there on, if all keep to the play that was found. */
export interface Standpoint<State = unknown, View = unknown> {
  player: number;
  view: View;
  /** The likeliest first, each with its worth to the player. */
  moves: (GameMove & MixedMove)[];
  /** The states that the player may be in, the likeliest first. */
  beliefs: { state: State; chance: Fraction }[];
  /** The chance that a game comes to this turn. */
  reached: Fraction;
  /** False if the others never play this way. Beliefs and worths are then a guess, from the rolls alone. */
  explained: boolean;
}

/**
 * Its bounds and `value` are the first player's payoff, as the mover should expect it. Where two move
 * together and no `player` is asked for, it has only `mixes` and the first player's expectation.
 */
export interface SecretAdvice<State = unknown, View = unknown>
  extends Partial<Standpoint<State, View>>, Bounds, GameFacts {
  mixes?: MixedMove[][];
}

/** What is needed only if a state leaves it open. */
export interface AskedTurn<State = unknown> {
  /** Some earlier states. */
  after?: readonly State[];
  /** All the mover's own moves so far. */
  played?: readonly (string | number)[];
  /** Where two move together, the one to advise. */
  player?: number;
}

/** A history that a player may be in: the chance of its rolls, and of the others' moves. */
interface Candidate {
  point: HistoryPoint;
  rolls: Fraction;
  others: Fraction;
}

export class Adviser {
  constructor(
    readonly histories: Histories,
    readonly profile: Profile,
    readonly facts: GameFacts,
  ) {}

  advise(given: unknown, asked: AskedTurn = {}): SecretAdvice {
    checkOptions(asked, ["after", "played", "player"]);
    const { after = [], played, player } = asked;
    const { histories, histories: { graph } } = this;
    if (!Array.isArray(after) || !Array.isArray(played ?? [])) {
      throw refusal(
        "after is a list of earlier states, and played one of moves",
        Array.isArray(after) ? played : after,
      );
    }
    const state = stateNumber(histories, given);
    const choice = choiceIn(graph, state);
    if (!choice) throw ERRORS.noChoice({ state: stateText(graph.store.get(state)) });
    const movers = menusAt(graph, choice.node).map((menu) => menu.player);
    if (player !== undefined && !movers.includes(player)) {
      throw refusal(`player must be one who moves here, ${movers.join(" or ")}`, player);
    }
    const advised = player === undefined ? movers : [player];
    if (played && advised.length > 1) {
      throw new InputError("two move here, so give the player whose moves are in played");
    }
    const past = {
      earlier: after.map((each) => at("after", () => stateNumber(histories, each))),
      played: played?.map(String),
    };
    const views = advised.map((player) =>
      this.#standpoint(player, knowledgeAt(histories, choice.node, player, past))
    );
    const { expected, ...standpoint } = views[0]!;
    const known = { ...this.facts, ...this.#exactly(expected) };
    if (views.length === 1) {
      standpoint.moves.sort((x, y) => y.chance.compare(x.chance) || y.lower.compare(x.lower));
      return { ...known, ...standpoint };
    }
    return {
      ...known,
      mixes: views.map(({ moves }) => moves.map(({ name, chance }) => ({ name, chance }))),
    };
  }

  #ownReach(player: number, known: number): Fraction {
    const { counts, scale } = this.profile.reaches[player]!;
    return chanceOf(counts[this.histories.seats[player]!.moves.items[known]!]!, scale);
  }

  #standpoint(player: number, known: number): Standpoint & { expected: Fraction } {
    const { histories } = this;
    const candidates = this.#candidates(player, known);
    const likely = candidates.map(({ rolls, others }) => rolls.times(others));
    const explained = likely.some(({ numerator }) => numerator > 0n);
    const weights = explained ? likely : candidates.map(({ rolls }) => rolls);
    const total = sumFractions(weights);
    const beliefs = new Map<number, Fraction>();
    // By move, the terms of its worth to the player, and to the first player.
    const worths = new Map<number, { own: SeatMove; terms: Fraction[][] }>();
    candidates.forEach(({ point }, i) => {
      const belief = weights[i]!.dividedBy(total);
      if (belief.numerator === 0n) return;
      const state = histories.graph.owners[point.node]!;
      beliefs.set(state, belief.plus(beliefs.get(state) ?? 0));
      for (const branch of histories.branchesOf(point)) {
        const own = branch.moves!.find((move) => move.player === player)!;
        const { terms } = worths.get(own.move) ??
          worths.set(own.move, { own, terms: [[], []] }).get(own.move)!;
        const chance = belief.times(this.#chanceOf(branch, player));
        this.#addPayoffs(branch, chance, [player, 0], terms);
        for (const gain of choiceIn(histories.graph, state)!.gains) {
          this.#addReward(gain, chance, [player, 0], terms);
        }
      }
    });
    const seat = histories.seats[player]!;
    const inOrder = [...worths.values()].sort((x, y) => x.own.move - y.own.move);
    const options = inOrder.map(({ own, terms }) => ({
      name: histories.nameOf(own),
      chance: chanceOfMove(seat, this.profile.plans[player]!, own),
      worth: this.#exactly(sumFractions(terms[0]!)),
      first: sumFractions(terms[1]!),
    }));
    const best = greatestBy(options, ({ worth }) => worth.lower).worth;
    const moves = options.map(({ name, chance, worth }) => (
      {
        name,
        chance,
        ...worth,
        cost: costAgainst(worth, best),
        best: worth.lower.compare(best.lower) === 0,
      }
    ));
    return {
      player,
      view: histories.views.get(seat.views.items[known]!),
      moves,
      beliefs: [...beliefs].map(([state, chance]) => ({
        state: histories.graph.store.get(state),
        chance: asChance(chance),
      }))
        .sort((x, y) => y.chance.compare(x.chance)),
      reached: asChance(sumFractions(likely).times(this.#ownReach(player, known))),
      explained,
      expected: sumFractions(options.map(({ chance, first }) => chance.times(first))),
    };
  }

  #candidates(player: number, known: number): Candidate[] {
    const { histories } = this;
    const past = new Set<number>();
    for (let each = known; each >= 0; each = histories.seats[player]!.earlier.items[each]!) {
      past.add(each);
    }
    const found: Candidate[] = [];
    const walk = (point: HistoryPoint, rolls: Fraction, others: Fraction): void => {
      if (!past.has(point.known[player]!)) return;
      const isTheirs = menusAt(histories.graph, point.node).some((menu) => menu.player === player);
      if (isTheirs && point.known[player] === known) {
        return void found.push({ point, rolls, others });
      }
      for (const branch of histories.branchesOf(point)) {
        if (branch.chance) walk(branch, rolls.times(branch.chance), others);
        else walk(branch, rolls, others.times(this.#chanceOf(branch, player)));
      }
    };
    walk(histories.start, chanceOf(1), chanceOf(1));
    return found;
  }

  /** Of a step, leaving out any move of the player `apart`. */
  #chanceOf({ chance = chanceOf(1), moves = [] }: Branch, apart?: number): Fraction {
    const { list: { seats }, plans } = this.profile;
    return moves.filter(({ player }) => player !== apart)
      .reduce(
        (product, move) =>
          product.times(chanceOfMove(seats[move.player]!, plans[move.player]!, move)),
        chance,
      );
  }

  /** Adds to the `terms` of each of some players all that they get from a point on. */
  #addPayoffs(point: HistoryPoint, chance: Fraction, players: number[], terms: Fraction[][]): void {
    if (chance.numerator === 0n) return;
    this.#addReward(point.node, chance, players, terms);
    for (const branch of this.histories.branchesOf(point)) {
      this.#addPayoffs(branch, chance.times(this.#chanceOf(branch)), players, terms);
    }
  }

  #addReward(node: number, chance: Fraction, players: number[], terms: Fraction[][]): void {
    const payoffs = this.histories.graph.catalogue.rewards[this.histories.rewardAt(node)]!;
    players.forEach((player, i) => {
      if (payoffs[player]!.numerator !== 0n) terms[i]!.push(chance.times(payoffs[player]!));
    });
  }

  #exactly(amount: Fraction): Required<Bounds> {
    const value = this.facts.areChances
      ? asChance(amount)
      : new Fraction(amount.numerator, amount.denominator);
    return { lower: value, upper: value, value };
  }
}
