/**
 * How a game with secrets goes under some plans. With what each player knows added to its states, and
 * the plans as habits, it is an open game.
 */
import { onceEach } from "../common/lists.ts";
import { watchingRandom } from "../common/users_functions.ts";
import { type Die, die } from "../dice/die.ts";
import type { Histories, HistoryPoint, SeatMove } from "../engines/secrets/histories.ts";
import { chanceOfMove, type Profile } from "../engines/secrets/plans.ts";
import type { GameCourse, GamePlay } from "../engines/states/play.ts";
import { playOpen } from "../engines/states/solve.ts";
import { checkedTest } from "../engines/states/tally.ts";
import type { Fraction } from "../exact/fraction.ts";
import { range } from "../exact/integers.ts";
import { END, GAIN, ROLL } from "../graph/graph.ts";
import type { PlayFacts } from "../graph/results.ts";
import { choose, end, gain, roll } from "../graph/steps.ts";

/** A node, what each player knows, and at a `together` the first player's move once it is made. */
type Place = { node: number; known: readonly number[]; made: number };

export function secretCourse(histories: Histories, profile: Profile, facts: PlayFacts): GameCourse {
  const { kinds, entries, owners, nodeOf, store, catalogue } = histories.graph;
  const placeOf = ({ node, known }: HistoryPoint): Place => ({ node, known, made: 0 });
  const dieOf = onceEach((entry: number) => entry, (entry): Die => {
    const { weights } = catalogue.dice[entry]!.all;
    return die({ faces: [...weights.keys()], weights });
  });
  /** The moves that are open, each with where it leads. */
  const optionsAt = (place: Place): [SeatMove, Place][] => {
    const branches = histories.branchesOf(place);
    if (place.made > 0) {
      return branches.filter(({ moves }) => moves![0]!.move === place.made)
        .map((branch) => [branch.moves![1]!, placeOf(branch)]);
    }
    return branches.map((branch) => {
      const [move, other] = branch.moves as [SeatMove, SeatMove?];
      return [move, other ? { ...place, made: move.move } : placeOf(branch)];
    });
  };
  const next = (place: Place): unknown => {
    const { node } = place;
    const payoffs = catalogue.rewards[histories.rewardAt(node)]!;
    if (kinds[node] === END) return end(payoffs);
    if (kinds[node] !== GAIN && kinds[node] !== ROLL) {
      const options = optionsAt(place).map(([{ move }, after]) => [move, after]);
      return choose(0, Object.fromEntries(options));
    }
    const after = histories.branchesOf(place).map(placeOf);
    return kinds[node] === GAIN
      ? gain(payoffs, after[0])
      : roll(dieOf(entries[node]!), (face) => after[face]);
  };
  const chanceOf = (move: SeatMove): Fraction =>
    chanceOfMove(histories.seats[move.player]!, profile.plans[move.player]!, move);
  const habit = (place: unknown): Record<string, Fraction> =>
    Object.fromEntries(optionsAt(place as Place).map(([move]) => [move.move, chanceOf(move)]));

  let played: GamePlay | undefined;
  const game = { name: facts.name, players: facts.players, start: placeOf(histories.start), next };
  const play = (): GamePlay =>
    played ??= playOpen(game, Array(facts.players).fill(habit), () => {});
  return {
    endings: (options) => ({ ...play().endings(options), ...facts }),
    tally(test, options): ReturnType<GameCourse["tally"]> {
      const asked = checkedTest(store, test);
      const passing = watchingRandom(() => range(0, store.count - 1).map(asked));
      const passes = (place: unknown): boolean => {
        const { node, made } = place as Place;
        return made === 0 && nodeOf[owners[node]!] === node && passing[owners[node]!]!;
      };
      return Object.assign(play().tally(passes, options), facts);
    },
  };
}
