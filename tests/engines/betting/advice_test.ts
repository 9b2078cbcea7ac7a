import { Fraction, solveBetting } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";

Deno.test("the chance to reach a second round is a mean over both players' first cards", () => {
  const rank = ([x, y]: string[]) => Number(x) + Number(y);
  const game = { cards: ["1", "2", "3", "4"], handSize: 2, rank };
  const solution = solveBetting(game, { bets: "ping", cap: 1, rounds: 2 });
  const checks = (card: string, history: string) =>
    solution.at(history).find(({ cards, action }) => cards === card && action === "check")!.chance;
  let total = new Fraction(0);
  for (const mine of ["1", "4"]) {
    for (const theirs of ["2", "3"]) {
      total = total.plus(checks(mine, "").times(checks(theirs, "check")));
    }
  }
  assert(total.compare(0) > 0);
  assertEquals(solution.advise("1 4", "check check /").reached, total.dividedBy(4));
});
