/** A game of Yacht as one list of actions, so that Undo takes back exactly the last. */
import type { QuestionOf } from "../question.ts";
import type { YachtChanges } from "../yacht_card.ts";

export interface YachtGame {
  start: QuestionOf<"yacht">;
  /** Keys that are typed in one `field`, one after another, are one action. */
  actions: { changes: YachtChanges; field?: string }[];
}

/** More than the taps of two whole games. */
const MAX_ACTIONS = 600;

export function questionIn({ start, actions }: YachtGame): QuestionOf<"yacht"> {
  return Object.assign({ ...start }, ...actions.map(({ changes }) => changes));
}

export function undone({ start, actions }: YachtGame): YachtGame {
  return { start, actions: actions.slice(0, -1) };
}

export function afterAction(game: YachtGame, changes: YachtChanges, field?: string): YachtGame {
  const isSameField = field !== undefined && game.actions.at(-1)?.field === field;
  const actions = [...(isSameField ? undone(game) : game).actions, { changes, field }];
  const forgotten = actions.splice(0, actions.length - MAX_ACTIONS);
  return { start: questionIn({ ...game, actions: forgotten }), actions };
}
