/** A player who follows a function of the state. Such a choice is a roll, of a die of moves. */
import { at, refusal } from "../common/input_error.ts";
import { counted } from "../common/text.ts";
import { Asker, asSecond, checkFunction, thrownBy } from "../common/users_functions.ts";
import { overCommon } from "../exact/fraction.ts";
import { moveChances, type MoveChoice } from "../exact/move_chances.ts";

type HabitOf<State> = (state: State, moves: string[]) => MoveChoice;

/**
 * A function from a state and its open moves to a move, or to the chance of each. Or `best`, the moves
 * of best play as they are; or `counter`, the best moves for a player who knows the others' habits.
 */
export type GameHabit<State> = HabitOf<State> | "best" | "counter";

export class AskedHabit {
  readonly #asker: Asker;

  constructor(readonly habit: HabitOf<never>, player: number) {
    checkFunction("a habit", habit, ["state", "moves"]);
    this.#asker = new Asker(`the habit of player ${player}`);
  }

  /** The place of the move that it takes, or a weight for each. `stateOf` gives a new copy. */
  choose(stateOf: () => unknown, moves: readonly string[]): number | bigint[] {
    const { habit } = this;
    let choice: unknown;
    try {
      choice = this.#asker.ask(() =>
        habit(stateOf() as never, asSecond(habit, "the open moves", [...moves]))
      );
    } catch (error) {
      throw thrownBy(this.#asker.name, error);
    }
    const place = moves.indexOf(choice as string);
    if (place >= 0) return place;
    return overCommon(at(this.#asker.name, () => moveChances(choice, moves))).counts;
  }
}

/** Has nothing in the place of `best` or `counter`. */
export function readHabits(habits: unknown, players: number): (AskedHabit | undefined)[] {
  if (!Array.isArray(habits) || habits.length !== players) {
    throw refusal(`expected a list with a habit for each of ${counted(players, "player")}`, habits);
  }
  return Array.from(habits, (habit, player) => {
    if (typeof habit === "function") return new AskedHabit(habit, player);
    if (habit === "best" || habit === "counter") return undefined;
    throw refusal('a habit is a function from a state to a move, "best" or "counter"', habit);
  });
}

/** As results name them. */
export function habitNames(habits: readonly GameHabit<never>[]): string[] {
  return habits.map((habit) => typeof habit === "function" ? "habit" : habit);
}
