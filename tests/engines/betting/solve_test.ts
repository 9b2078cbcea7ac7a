import * as fc from "fast-check";
import {
  type Betting,
  dicePokerBetting,
  dicePokerOdds,
  Fraction,
  type Situation,
  solveBetting,
  sutdaBetting,
  sutdaTable,
} from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { DECK, handOf, resultOf } from "../../games/sutda/enumeration.ts";
import { assertRefused, seededRuns, sweep } from "../../support.ts";
import { plainBestReply, type PlainGame } from "./plain.ts";

const KUHN = { cards: ["J", "Q", "K"], rank: ([card]: string[]) => "JQK".indexOf(card!) };
const kuhn = solveBetting(KUHN, { bets: "ping", cap: 1, accuracy: 1e-6 });
const sutda = sutdaBetting({ bets: "half", cap: 2 });
const total = (fractions: Fraction[]) => fractions.reduce((x, y) => x.plus(y), new Fraction(0));
const near = (x: Fraction | number, y: number, within = 1e-9) =>
  assert(Math.abs(Number(x) - y) <= within, `${Number(x)} is not ${y}`);

function assertBounds(game: PlainGame, { lower, upper, strategy }: Betting) {
  near(upper, plainBestReply(game, strategy, 0));
  near(lower, -plainBestReply(game, strategy, 1));
  for (
    const rows of Map.groupBy(strategy, ({ history, cards }) => `${history}|${cards}`).values()
  ) {
    assertEquals(`${total(rows.map(({ chance }) => chance))}`, "1");
    assert(rows.every(({ chance }) => chance.numerator >= 0n));
  }
}

Deno.test("Kuhn poker is worth -1/18, and the second player bluffs and calls a third of the time", () => {
  assertEquals([kuhn.lower.compare(-1 / 18) <= 0, kuhn.upper.compare(-1 / 18) >= 0], [true, true]);
  assert(kuhn.upper.minus(kuhn.lower).compare(1e-6) <= 0);
  near(kuhn.advise("J", "check").actions[1]!.chance, 1 / 3, 1e-3);
  near(kuhn.advise("Q", "ping").actions[0]!.chance, 1 / 3, 1e-3);
});

sweep("the bounds hold the values of a sequence-form linear programme", () => {
  for (
    const [rules, bets, cap, rounds, value] of [
      ["full", "half", 1, 1, -0.0425913],
      ["full", "half", 2, 1, -0.0640811],
      ["simple", "half", 2, 1, -0.0643690],
      ["full", "ping,half", 3, 1, -0.0592021],
      ["full", "half", 1, 2, -0.0851826],
      ["full", "half", 2, 2, -0.1572027],
    ] as const
  ) {
    const { lower, upper, converged } = sutdaBetting({ rules, bets, cap, rounds, accuracy: 1e-5 });
    assert(converged && Number(lower) <= value + 1e-6 && value - 1e-6 <= Number(upper));
    assert(upper.minus(lower).compare(1e-5) <= 0);
  }
});

Deno.test("the bounds are plain best replies, for any bets and any small game", async () => {
  const cards = [..."abcde"];
  const numbers = fc.array(fc.nat(3), { minLength: 32, maxLength: 32 });
  const bets = fc.subarray(["ping", "ttadang", "quarter", "half", "full"], {
    minLength: 2,
    maxLength: 3,
  });
  await fc.assert(
    fc.property(
      numbers,
      bets,
      fc.constantFrom(1, 2),
      fc.constantFrom([1, 1], [2, 1], [2, 2]),
      (ranks, bets, most, [size, rounds]) => {
        const rank = (hand: string[]) =>
          ranks[hand.reduce((sum, card) => sum + 2 ** cards.indexOf(card), 0)]!;
        // The lowest rank beats the highest.
        const result = (x: string[], y: string[]) =>
          Math.sign(rank(x) - rank(y)) * (Math.abs(rank(x) - rank(y)) === 3 ? -1 : 1);
        const cap = rounds === 1 ? most + 1 : most;
        const betting = solveBetting({ cards, handSize: size, rank, result }, {
          bets,
          cap,
          rounds,
          accuracy: 0.01,
        });
        assertBounds({ cards, size, result, bets, cap, rounds }, betting);
      },
    ),
    seededRuns(40),
  );
});

sweep("Sutda's bounds are plain best replies that walk every deal, in one round and in two", () => {
  const options = { rules: "full" } as const;
  const result = (x: string[], y: string[]) =>
    [1, 0, 0, -1][resultOf([x, y].map(([a, b]) => handOf(a!, b!, options)), options).outcome]!;
  for (
    const betting of [{ bets: ["ping", "half"], cap: 3, rounds: 1 }, {
      bets: ["half"],
      cap: 1,
      rounds: 2,
    }]
  ) {
    assertBounds({ cards: DECK, size: 2, result, ...betting }, sutdaBetting(betting));
  }
});

Deno.test("the same input gives the same output, and a time limit wider bounds", () => {
  assertEquals(sutdaBetting({ bets: ["하프"], cap: 2 }).at("half"), sutda.at("half"));
  const { lower, upper, converged } = sutdaBetting({ bets: "half", cap: 2, timeLimit: 1e-9 });
  assert(!converged && lower < sutda.lower && upper > sutda.upper);
});

Deno.test("the values of the opening actions average to the game's value", () => {
  for (
    const [betting, hands] of [[sutda, 190], [
      sutdaBetting({ bets: "half", cap: 1, rounds: 2, accuracy: 0.001 }),
      20,
    ]] as const
  ) {
    const mean = total(betting.at("").map(({ chance, value }) => chance.times(value))).dividedBy(
      hands,
    );
    assert(betting.lower.compare(mean) <= 0 && mean.compare(betting.upper) <= 0);
  }
});

Deno.test("advice weighs the opponent's hands by how they bet", () => {
  const { actions: [call, fold], opponent, reached, pot } = kuhn.advise("Q", "check ping");
  const chanceOf = (card: string, history: string, action: number) =>
    kuhn.advise(card, history).actions[action]!.chance;
  const [bluff, value] = [chanceOf("J", "check", 1), chanceOf("K", "check", 1)];
  assertEquals(
    opponent.map(({ chance }) => chance),
    [value, bluff].map((x) => x.dividedBy(bluff.plus(value))),
  );
  assertEquals(call!.value, opponent[1]!.chance.minus(opponent[0]!.chance).times(2));
  assertEquals([`${fold!.value}`, `${pot}`], ["-1", "3"]);
  assertEquals(reached, chanceOf("Q", "", 0).times(bluff.plus(value)).dividedBy(2));
  assertEquals(sutda.advise("8광 3광", "체크, 하프"), sutda.advise("3b 8b", "check half"));
});

Deno.test("a position that is never reached says so, and still has values", () => {
  const { explained, reached, actions } = kuhn.against("always-calls").advise("K", "ping");
  assertEquals([explained, `${reached}`, `${actions[0]!.value}`], [false, "0", "2"]);
});

Deno.test("a counter wins what a plain best reply to the habit wins", () => {
  // Bet every hand that is a favourite against a player who calls them all.
  const edges = sutdaTable({ rules: "full" }).map(({ share }) => share.times(2).minus(1));
  const wins = total(edges.map((edge) => edge.times(edge.numerator > 0n ? 2 : 1))).dividedBy(190);
  assertEquals(sutda.against("always-calls").wins, [wins, wins]);
  const random = ({ actions }: Situation) =>
    Object.fromEntries(actions.map((action) => [action, 1 / actions.length]));
  assertEquals(kuhn.against(random).wins.map(String), ["1/2", "5/12"]);
  assert(sutda.against("never-bluffs").wins[0]! > sutda.upper);
});

Deno.test("bad input is refused with what was open", () => {
  assertRefused(
    () => sutda.advise("3b 8b", "check half half"),
    'not open after "check half"; the actions are call, fold',
  );
  assertRefused(() => sutda.at("call"), "at the start; the actions are check, half");
  assertRefused(() => sutda.at("half call"), "the betting is over");
  assertRefused(() => sutda.advise("3 7"), "3b or 3r");
  assertRefused(
    () => sutda.against(() => "call"),
    'after "": it chose "call", but the open moves are "check", "half"',
  );
  assertRefused(() => sutda.against(() => ({ check: 0.5 })), "add up to 1");
  assertRefused(() => sutdaBetting({ bets: "half,all-in" }), "ping, ttadang, quarter, half, full");
  assertRefused(() => sutdaBetting({ bets: "quarter,half,full", cap: 9 }), "over 3,000 decisions");
  assertRefused(() => sutdaBetting({ opponents: 2 } as object), 'found "opponents"');
});

Deno.test("in open dice poker the favourite bets, and a quarter is enough to call a half", () => {
  const rules = { ties: "split" } as const;
  const options = { bets: "half", cap: 1 };
  for (
    const hands of [["33124", "44113"], ["66612", "11234"], ["55123", "44123"], ["66661", "11234"]]
  ) {
    const { value } = dicePokerOdds(hands, rules);
    const answer = dicePokerBetting(hands, rules, { ...options, history: "half" });
    assertEquals(answer.action, Number(value) > 0.75 ? "fold" : "call");
    assertEquals(answer.actions[0]!.value, new Fraction(2).minus(value.times(4)));
    assertEquals(
      dicePokerBetting(hands, rules, options).action,
      Number(value) > 0.5 ? "half" : "check",
    );
  }
});
