import { actionsByHand } from "../../../lib/games/sutda/betting.ts";
import { resolveSetting } from "../../../lib/games/sutda/rules.ts";
import { Fraction, sutdaBetting } from "../../../lib/mod.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("a redeal wins and loses nothing at a showdown", () => {
  const counter = sutdaBetting({ bets: "ping", cap: 1, accuracy: 1 }).against("always-calls");
  const check = counter.advise("4a 9a").actions.find(({ action }) => action === "check")!;
  // The pair of 10 and the three bright pairs take the ante. The other 149 hands are redealt.
  assertEquals(`${check.value}`, "-4/153");
});

Deno.test("a hand that best play never brings to a position takes the best action there", () => {
  const { actions, reached } = sutdaBetting().advise("3b 4a", "half half half");
  const [best] = actions.toSorted((x, y) => y.value.compare(x.value));
  assertEquals([`${reached}`, `${best!.chance}`], ["0", "1"]);
});

Deno.test("a name's chance of an action is the mean over its hands", () => {
  const row = (cards: string, chance: Fraction) =>
    ({ history: "", cards, action: "check", chance, value: new Fraction(0) }) as const;
  const rows = [row("2a 7a", new Fraction(1, 2)), row("3r 6a", new Fraction(1, 4))];
  const means = actionsByHand(rows, resolveSetting({ rules: "full" }));
  assertEquals(means.map(({ chance }) => `${chance}`), ["3/8"]);
});
