import { speak } from "../../../lib/common/phrases.ts";
import { handAnswer } from "../../../lib/answers/sutda/hand.ts";
import { sutdaBetting, sutdaOdds, type SutdaOptions, sutdaTable } from "../../../lib/mod.ts";
import { sutda } from "../../../lib/notebook/mod.ts";
import { assertEquals, assertStringIncludes } from "../../assert.ts";
import { assertRefused } from "../../support.ts";
import { enumerate } from "./enumeration.ts";

const full = { rules: "full" } as const;

Deno.test("a kind of card or a house rule means the full rules, unless rules are named", () => {
  const { win, names } = sutdaOdds("3광 8광");
  assertEquals([`${win}`, names[0]!.korean], ["1", "삼팔광땡"]);
  assertEquals(`${sutdaOdds("3광 8광", { rules: "simple" }).win}`, "4/51");
  assertEquals([sutdaOdds("3 8", { seen: "5" }).rules, sutdaOdds("3 8a").rules], [
    "simple",
    "full",
  ]);
  const asking = [{ seen: "5a" }, { shown: "5a" }, { anyThreeSeven: true }, {
    specialHands: false,
  }];
  for (const options of asking) {
    assertEquals(sutdaOdds("3 7", options), sutdaOdds("3 7", { ...options, ...full }));
    for (const make of [sutdaTable, sutda.cardHeatmap, sutda.rankChart]) {
      assertEquals(JSON.stringify(make(options)), JSON.stringify(make({ ...options, ...full })));
    }
  }
  assertEquals(sutda.handChart("3b 8b").rows, sutda.handChart("3b 8b", full).rows);
  assertRefused(() => sutda.cardEffectChart({ seen: "3b" }), "simple rules");
});

Deno.test("a hand is read by its name, under the full rules if only they have it", () => {
  const meanings: [names: string[], cards: string, options?: SutdaOptions][] = [
    [["알리", "Alli"], "1 2", full],
    [["38광땡", "삼팔광땡", "3 8 광땡", "sampal-gwangttaeng"], "3b 8b"],
    [["3땡", "삼땡", "sam ttaeng"], "3 3"],
    [["장땡", "10땡"], "10 10"],
    [["땡잡이"], "3b 7a"],
    [["암행어사"], "4a 7a"],
    [["멍텅구리 구사"], "4a 9a"],
    [["구 사"], "9 4"],
  ];
  for (const [names, cards, options] of meanings) {
    for (const name of names) assertEquals(sutdaOdds(name), sutdaOdds(cards, options), name);
  }
  assertEquals(sutdaOdds("알리", { rules: "simple" }), sutdaOdds("1 2"));
  const house = { anyThreeSeven: true, opponents: 2 };
  assertEquals(sutdaOdds("땡잡이", house), sutdaOdds("3 7", house));
  const betting = sutdaBetting({ bets: "ping", cap: 1, accuracy: 1 });
  assertEquals(betting.advise("땡잡이").cards, "3b 7a");
});

Deno.test("구사 is every 4 9 but the two animals", () => {
  const redeals = [["4a", "9r"], ["4r", "9a"], ["4r", "9r"]].map((hand) =>
    enumerate(hand, full)[2]!
  );
  const { redeal, names } = sutdaOdds("구사");
  assertEquals(redeal.times(3 * 153).toNumber(), redeals.reduce((x, y) => x + y));
  assertEquals(names.map(({ korean }) => korean), ["구사"]);
  assertRefused(() => sutdaOdds("구사", { seen: "4r 9r" }), "leave no 구사");
});

Deno.test("a name that does not fix the months is refused with what it could be", () => {
  assertRefused(() => sutdaOdds("9끗"), "any of 1 8, 2 7, 3 6, 4 5, 9 10;");
  assertRefused(() => sutdaOdds("망통"), "any of 1 9, 2 8, 3 7, 4 6;");
  assertRefused(() => sutdaOdds("망통", full), "any of 2 8, 3 7;");
  assertRefused(() => sutdaOdds("광땡"), "any of 1b 3b, 1b 8b, 3b 8b;");
});

Deno.test("the simple rules' answer says what a real table calls the hand", () => {
  const note = (hand: string, options?: SutdaOptions) => sutda.handTable(hand, options).subtitle!;
  assertStringIncludes(
    note("1 2"),
    '1 2 is 알리 alli (1 and 2). For those odds, give rules: "full"',
  );
  assertStringIncludes(note("3 7"), "3 7 is 땡잡이 ttaengjabi (pair hunter) or 망통");
  assertStringIncludes(note("5 6 4"), "4 6 is 세륙");
  for (
    const quiet of [note("4 5"), note("1 2", full), note("3 7", { rules: "simple", seen: "3b" })]
  ) {
    assertEquals(quiet.includes("real table"), false, quiet);
  }
  speak("ko");
  try {
    const report = [...handAnswer(sutdaOdds("1 2"), "1 2").report()].join("\n");
    assertStringIncludes(report, "1 2 패는 알리입니다. 그 확률을 보려면 --rules full");
  } finally {
    speak("en");
  }
});

Deno.test("an opponent's hands are counted under the rules that the cards ask for", () => {
  const { rows } = sutda.rivalsTable("3b 7a");
  const count = (outcome: string) =>
    rows.filter(({ you }) => you === outcome).reduce((total, { hands }) => total + hands, 0);
  assertEquals(["win", "tie", "redeal", "lose"].map(count), [7, 5, 4, 137]);
  assertRefused(() => sutda.rivalsTable("1 2 3"), "2 cards, found 3");
  assertRefused(() => sutda.rivalsTable("1 2", { shown: "3" } as never), 'found "shown"');
});

Deno.test("the ways to be dealt a hand leave out the seen cards, and take no opponents", () => {
  const { rows } = sutda.frequencyChart({ rules: "simple", seen: "1 1" });
  // Of the five pairs of months that make 9 points, 1 8 is gone.
  assertEquals(rows.find(({ korean }) => korean === "갑오")!.ways, 16);
  const oneSeen = sutda.frequencyChart({ rules: "simple", seen: "1" }).rows;
  assertEquals(oneSeen.find(({ korean }) => korean === "갑오")!.ways, 18);
  assertRefused(() => sutda.frequencyChart({ opponents: 2 } as never), 'found "opponents"');
});
