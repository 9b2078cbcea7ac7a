/** A whole strategy as rows. */
import { chanceOf, type Fraction } from "../../exact/fraction.ts";
import type { Histories } from "./histories.ts";
import { chanceOfMove, type Profile } from "./plans.ts";

/** One move of one turn. */
export interface StrategyRow<View = unknown> {
  player: number;
  view: View;
  /** Only if the player has this view in other turns too: their earlier views and moves, in order. */
  past?: ({ view: View } | { move: string })[];
  move: string;
  chance: Fraction;
  /** The chance that a game comes to this turn. */
  reached: Fraction;
}

export function* strategyRows(
  histories: Histories,
  profile: Profile,
  test: (view: unknown, player: number) => unknown,
): Generator<StrategyRow> {
  const { views, seats } = histories;
  for (const [player, seat] of seats.entries()) {
    const turns = Array.from({ length: seat.turnCount }, (_, turn) => turn);
    const uses = new Int32Array(views.count);
    const names = [""];
    for (const turn of turns) {
      uses[histories.viewAt(player, turn)]!++;
      names.push(...histories.namesOf(player, turn));
    }
    const pastOf = (known: number): StrategyRow["past"] & object => {
      if (known <= 0) return [];
      const added = seat.added.items[known]!;
      return [
        ...pastOf(seat.earlier.items[known]!),
        added < 0 ? { move: names[~added]! } : { view: views.get(added) },
      ];
    };
    let reachedAt: ReturnType<typeof turnChances> | undefined;
    for (const turn of turns) {
      const view = histories.viewAt(player, turn);
      if (!test(views.getStrict(view), player)) continue;
      const reached = (reachedAt ??= turnChances(profile, player))(turn);
      const past = uses[view]! > 1 && { past: pastOf(seat.knowledge.items[turn]!) };
      for (let move = seat.firsts.items[turn]!; move < seat.firsts.items[turn + 1]!; move++) {
        const chance = chanceOfMove(seat, profile.plans[player]!, { turn, move });
        yield { player, view: views.get(view), ...past, move: names[move]!, chance, reached };
      }
    }
  }
}

/** A game comes to a turn as often as it ends with some move from that turn on. */
function turnChances(profile: Profile, player: number): (turn: number) => Fraction {
  const { list, reaches } = profile;
  const { turnCount, firsts: { items: firsts }, parents } = list.seats[player]!;
  const { counts, scale } = profile.sumsFor(player, list.prizes.map(({ chance }) => chance));
  const through = counts.map((count, move) => count * reaches[player]!.counts[move]!);
  const totals: bigint[] = Array(turnCount);
  for (let turn = turnCount - 1; turn >= 0; turn--) {
    totals[turn] = through.slice(firsts[turn], firsts[turn + 1]).reduce((x, y) => x + y);
    through[parents.items[turn]!]! += totals[turn]!;
  }
  return (turn) => chanceOf(totals[turn]!, scale * reaches[player]!.scale);
}
