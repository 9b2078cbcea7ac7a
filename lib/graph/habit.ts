/** A player who follows a function of the state. Such a choice is a roll, of a die of moves. */
import { at } from "../common/input_error.ts";
import { Asker, asSecond, checkParameters, thrownBy } from "../common/users_functions.ts";
import { overCommon } from "../exact/fraction.ts";
import { moveChances, type MoveChoice } from "../exact/move_chances.ts";

/** From a state and its open moves, to a move or the chance of each. */
export type HabitOf<State> = (state: State, moves: string[]) => MoveChoice;

export class AskedHabit {
  readonly #asker: Asker;

  constructor(readonly habit: HabitOf<never>, player: number) {
    checkParameters("a habit", habit, ["state", "moves"]);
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
