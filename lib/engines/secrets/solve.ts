/** Best play where players have secrets, proven by exact best replies. */
import { at, InputError } from "../../common/input_error.ts";
import { type OnProgress, stepOf } from "../../common/progress.ts";
import { asChances, type Bounds } from "../../exact/bounds.ts";
import { type Closeness, learnUntilProven } from "../../exact/equilibrium.ts";
import { asChance, type Fraction, greatestBy, sumFractions } from "../../exact/fraction.ts";
import { choiceIn, type Graph } from "../../graph/graph.ts";
import { type GameHabit, readHabits } from "../../graph/habit.ts";
import type { GameFacts, GameWorth } from "../../graph/results.ts";
import { paysChances } from "../../graph/rewards.ts";
import { stateText } from "../../graph/routes.ts";
import { type CheckedRules, graphOf } from "../../graph/rules.ts";
import { type EndingList, listEndings } from "./endings.ts";
import { Histories } from "./histories.ts";
import { SecretsLearner } from "./learner.ts";
import { checkWalkable } from "./limits.ts";
import { asWeights, type Plan, planBy, Profile, roundedIfLong } from "./plans.ts";
import { exactPlans } from "./programme.ts";

/** A game with all its histories listed. */
export interface WalkedGame {
  histories: Histories;
  list: EndingList;
  facts: GameFacts;
}

/** What a player does at a node, in best play of the same graph with nothing hidden. */
export type OpenPlay = (graph: Graph) => (node: number, player: number) => number | bigint[];

export interface FoundPlans extends GameWorth {
  profile: Profile;
  regrets: Fraction[];
}

export function walkGame(game: CheckedRules, onProgress: OnProgress): WalkedGame {
  const graph = graphOf(game, stepOf(onProgress, 0, 2));
  const count = checkWalkable(graph);
  const histories = new Histories(graph, game.sees!);
  const list = listEndings(histories, count, stepOf(onProgress, 1, 2));
  const { name, players } = game;
  return {
    histories,
    list,
    facts: { name, players, states: graph.store.count, areChances: paysChances(graph) },
  };
}

export function findPlans(
  game: WalkedGame,
  closeness: Required<Closeness>,
  openPlay: OpenPlay,
  onProgress: OnProgress,
): FoundPlans {
  const { list, facts: { areChances } } = game;
  const direct = directPlans(game, openPlay);
  const proof = direct && proofOf(list, direct);
  const isClose = proof && proof.gap.compare(closeness.accuracy) <= 0;
  const learn = (): Proof & { converged: boolean } => {
    const learner = new SecretsLearner(list);
    return learnUntilProven(
      learner,
      (scale) => proofOf(list, learner.plans(scale)),
      closeness,
      onProgress,
    );
  };
  const { profile, replies, regrets, converged } = isClose
    ? { ...proof, converged: true }
    : learn();
  const worth = list.shared
    ? opposedWorth(list.shared, replies)
    : { ...exactWorth(profile), ...list.seats.length > 1 && { isOneOfMany: true as const } };
  return {
    // Open play is already best at the turns that it never comes to.
    profile: isClose && !game.histories.hasSecrets ? profile : profile.completed(),
    ...areChances ? inChances(worth) : worth,
    regrets: areChances ? regrets.map(asChance) : regrets,
    converged,
  };
}

/** Where no learning is needed: if nothing is really hidden, for one player, or in a small game for two. */
function directPlans({ histories, list }: WalkedGame, openPlay: OpenPlay): Plan[] | undefined {
  const { graph, seats } = histories;
  if (!histories.hasSecrets && (list.shared || graph.catalogue.meetings.length === 0)) {
    const choiceAt = openPlay(graph);
    return seats.map((seat, player) => {
      const nodeAt = (turn: number): number => choiceIn(graph, seat.states.items[turn]!)!.node;
      return roundedIfLong(seat, planBy(seat, (turn) => asWeights(choiceAt(nodeAt(turn), player))));
    });
  }
  if (seats.length === 1) {
    return [new Profile(list, [planBy(seats[0]!, () => [])]).bestReply(0).plan];
  }
  return list.shared && exactPlans(list);
}

interface Proof {
  profile: Profile;
  /** What each player's best reply gets, and how much more that is than their plan does. */
  replies: Fraction[];
  regrets: Fraction[];
  gap: Fraction;
}

function proofOf(list: EndingList, plans: Plan[]): Proof {
  const profile = new Profile(list, plans);
  const replies = plans.map((_, player) => profile.bestReply(player).payoff);
  const regrets = replies.map((reply, player) => reply.minus(profile.payoffOf(player)));
  return {
    profile,
    replies,
    regrets,
    gap: list.shared ? sumFractions(regrets) : greatestBy(regrets, (each) => each),
  };
}

type Worth = Omit<GameWorth, "converged">;

/** Each plan is sure of all that a best reply leaves it. */
function opposedWorth(shared: Fraction, replies: readonly Fraction[]): Worth {
  const bounds = replies.map((upper, player): Bounds => ({
    lower: shared.minus(replies[1 - player]!),
    upper,
  }));
  const { lower, upper } = bounds[0]!;
  const exact = lower.compare(upper) === 0 && { value: lower, seats: [...replies] };
  return { lower, upper, ...exact, bounds };
}

export function exactWorth(profile: Profile): Worth {
  const seats = profile.plans.map((_, player) => profile.payoffOf(player));
  const value = seats[0]!;
  return {
    lower: value,
    upper: value,
    value,
    seats,
    bounds: seats.map((own) => ({ lower: own, upper: own })),
  };
}

export function inChances(worth: Worth): Worth {
  const { seats, bounds } = worth;
  return {
    ...worth,
    ...asChances(worth),
    ...seats && { seats: seats.map(asChance) },
    bounds: bounds.map(asChances),
  };
}

/** The plans of some habits, which see only views. `best` gives those of best play, if any is needed. */
export function habitProfile(
  { histories, list }: WalkedGame,
  habits: readonly GameHabit<unknown>[],
  best: () => Profile,
): Profile {
  const asked = readHabits(habits, list.seats.length);
  const counter = habits.indexOf("counter");
  if (counter !== habits.lastIndexOf("counter")) {
    throw new InputError(
      'in a game with sees only one player can counter; give the others a habit, or "best"',
    );
  }
  const plans = list.seats.map((seat, player) => {
    if (habits[player] === "best") return best().plans[player]!;
    const isPlayed = new Uint8Array(seat.moveCount).fill(1, 0, 1);
    return planBy(seat, (turn, first, end) => {
      const habit = isPlayed[seat.parents.items[turn]!] ? asked[player] : undefined;
      if (!habit) return [];
      const viewOf = (): unknown => histories.views.getStrict(histories.viewAt(player, turn));
      const choose = (): number | bigint[] => habit.choose(viewOf, histories.namesOf(player, turn));
      const weights = asWeights(
        end - first === 1 ? 0 : at(() => `with the view ${stateText(viewOf())}`, choose),
      );
      weights.forEach((weight, place) => isPlayed[first + place] = Number(weight > 0n));
      return weights;
    });
  });
  const profile = new Profile(list, plans);
  return counter < 0
    ? profile
    : new Profile(list, plans.with(counter, profile.bestReply(counter).plan));
}
