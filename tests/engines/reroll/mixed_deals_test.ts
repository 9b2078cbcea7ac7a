import { Fraction, type GameMix, gameOdds, gameStrategy } from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { bruteForce, type SmallGame } from "./brute_force.ts";

/** Arbitrary scores, under which many deals need a mix, and some an even one. */
const SCORES = new Map(
  "111:6 112:2 113:2 122:4 123:7 133:7 222:6 223:5 233:3 333:0".split(" ")
    .map((entry) => entry.split(":") as [string, string]),
);

const GAME: SmallGame = {
  dice: 3,
  faces: [1, 2, 3],
  score: (hand) => Number(SCORES.get(hand.join(""))),
  mayKeep: () => true,
  rerolls: [1, 1],
  order: "simultaneous",
  ties: "later",
};

const { rolls, keepsOf, atOnce } = bruteForce(GAME);
const total = (terms: Fraction[]) => terms.reduce((x, y) => x.plus(y), new Fraction(0));
const categoryOf = (hand: number[]) => `score ${GAME.score(hand)}`;

/** A's payoff, B's payoff or the chance of a tie, when the players follow two mixes. */
function played(mine: GameMix<number>, theirs: GameMix<number>, result: number) {
  return total(
    mine.flatMap((x) =>
      theirs.map((y) => atOnce(x.keep, y.keep)[result]!.times(x.chance).times(y.chance))
    ),
  );
}

/** The strategy, and every equally likely deal with its two mixes. */
function solved() {
  const strategy = gameStrategy(GAME);
  const deals = rolls([]).flatMap((a) =>
    rolls([]).map((b) => ({ hands: [a, b], mixes: strategy.mix!(a, b) }))
  );
  return { strategy, deals };
}

Deno.test("a simultaneous game's totals are those of playing its mixes in every deal", () => {
  const { strategy, deals } = solved();
  const mean = (result: number) =>
    total(deals.map(({ mixes }) => played(mixes[0]!, mixes[1]!, result))).dividedBy(deals.length);
  assertEquals([strategy.overall(), strategy.tie], [mean(0), mean(2)]);
});

Deno.test("each player's reroll frequencies are those of that player's own mixes", () => {
  const { strategy, deals } = solved();
  for (const { player, opening, dice, chance } of strategy.rerolls) {
    const seat = player === "A" ? 0 : 1;
    const alike = deals.filter(({ hands }) => ["all", categoryOf(hands[seat]!)].includes(opening));
    const chances = alike.flatMap(({ mixes }) => mixes[seat]!)
      .filter(({ keep }) => keep.length === GAME.dice - dice).map(({ chance }) => chance);
    assertEquals(chance, total(chances).dividedBy(alike.length), `${player} ${opening} ${dice}`);
  }
});

Deno.test("of a mix, the likeliest keep is advised, and then the one that rerolls least", () => {
  const strategy = gameStrategy(GAME);
  let evenMixes = 0;
  for (const a of strategy.hands) {
    for (const b of strategy.hands) {
      const advised = [strategy.keep(a, b), gameOdds(GAME, [a, b], { player: "B" }).keep];
      strategy.mix!(a, b).forEach((mix, seat) => {
        const likeliest = mix.filter((x) => mix.every((y) => x.chance.compare(y.chance) >= 0));
        const first = keepsOf([a, b][seat]!)
          .find((keep) => likeliest.some((choice) => `${choice.keep}` === `${keep}`));
        assertEquals(advised[seat], first);
        if (likeliest.length > 1) evenMixes++;
      });
    }
  }
  assert(evenMixes > 0);
});
