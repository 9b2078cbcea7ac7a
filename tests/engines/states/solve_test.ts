// @ts-nocheck: written as in a notebook, with no types and with slips that types would catch.
import {
  choose,
  die,
  end,
  Fraction,
  gain,
  roll,
  solveGame,
  WHOLE_GAMES,
} from "../../../lib/mod.ts";
import { assert, assertEquals } from "../../assert.ts";
import { assertRefused, sweep } from "../../support.ts";

const { pig, risk, farkle } = WHOLE_GAMES;

sweep("the named games have their published values, exactly", () => {
  const valueOf = (game) => solveGame(game).value!;
  assertEquals(`${valueOf(risk({ attackers: 3, defenders: 2 }))}`, "6610505/10077696");
  assertEquals(`${valueOf(risk({ attackers: 1, defenders: 2 })).toFixed(6)}`, "0.106096");
  assertEquals(valueOf(risk).toFixed(10), "0.5675928721");
  assertEquals(valueOf(risk({ attackers: 30, defenders: 30 })).toFixed(10), "0.6761136326");
  assertEquals(valueOf(pig({ goal: 10 })).toFixed(12), "0.709424322598");
  assertEquals(valueOf(farkle).toFixed(10), "564.3409483705");
  const ceeLo = solveGame(WHOLE_GAMES["cee-lo"]);
  assertEquals(`${ceeLo.value}`, "83/162");
  assertEquals(ceeLo.endings().endings.map(({ value }) => `${value}`), [
    "97/216",
    "25/324",
    "307/648",
  ]);
  assertRefused(() => pig({ gaol: 10 }), "gaol");
});

sweep("Pig to 100 has its published value, and so has holding at 20", () => {
  const solved = solveGame(pig);
  assertEquals([solved.value, solved.upper.toFixed(11)], [undefined, "0.53059272527"]);
  assert(solved.bounds[1]!.lower.plus(solved.upper).compare(1) === 0);
  const habit = ({ turn }) => turn < 20 ? "roll" : "hold";
  assertEquals(solved.play([habit, habit]).lower.toFixed(4), "0.5347");
  const { moves } = solved.advise({ turn: 25, theirs: 0, mine: 0, player: 1 });
  assertEquals(moves!.map(({ name, best }) => [name, best]), [["hold", true], ["roll", false]]);
});

Deno.test("states are equal by content, and 0 and the empty text are states", () => {
  const states = [0, "", "0", [], {}, [0], null, 0.5, 2 ** 40, { a: 1, b: [{ c: 1, d: 2 }] }];
  const alike = [-0, { b: [{ d: 2, c: 1 }], a: 1 }];
  const all = [...states, ...alike];
  const solved = solveGame({
    start: true,
    next: (state) => state === true ? roll(all.length, (face) => all[face - 1]) : end(1),
  });
  assertEquals([...solved.rows()].map(({ state }) => state), [true, ...states]);
});

sweep("where bounds cannot separate two moves, both are marked", () => {
  const many = die(100_000);
  const spread = (shift) => roll(many, (face) => end(face % 7 === shift ? 1 : 0));
  const moves = {
    low: end(0),
    ...Object.fromEntries([..."1234567"].map((x) => [`m${x}`, spread(1)])),
  };
  const solved = solveGame({ start: 0, next: () => choose(0, moves) });
  assertEquals(solved.value, undefined);
  assertEquals(solved.moves!.map(({ best }) => best), [...Array(7).fill(true), false]);
  assertEquals([solved.moves![0]!.name, [...solved.rows()][0]!.equals!.length], ["m1", 6]);
});

sweep("a loop too slow to sweep is solved in fractions", () => {
  const rare = die({ faces: [0, 1], weights: [1e12, 1] });
  const next = () => roll(rare, (face) => face === 1 ? end() : gain(1, 0));
  assertEquals(`${solveGame({ start: 0, next }).value}`, "1000000000000");
});

sweep("a lone player's loop must lose on the whole", () => {
  const paying = (back: number) =>
    solveGame({ start: 0, next: () => choose(0, { go: gain(-2, gain(back, 0)), stop: end(5) }) });
  assertEquals([`${paying(1).value}`, paying(1).moves![0]!.name], ["5", "stop"]);
  for (const back of [2, 3]) assertRefused(() => paying(back), 'back to it, by "go"');
  assertRefused(() => paying(1).play([() => "go"]), "under these habits");
});

Deno.test("gains that share out a fixed pot are a constant sum, and others are not", () => {
  const grab = (pot) => ({
    players: 2,
    start: { player: 0, coins: 3 },
    next({ player, coins }) {
      if (coins === 0) return end();
      const trying = (sides, take) =>
        roll(
          sides,
          (face) =>
            face > 1
              ? { player: 1 - player, coins }
              : gain([0, 0].with(player, pot(take)), { player: 1 - player, coins: coins - take }),
        );
      return choose(player, { one: trying(2, 1), all: trying(5, coins) });
    },
  });
  const [mine, theirs] = solveGame(grab((take) => take)).seats!;
  assertEquals(`${mine!.plus(theirs!)}`, "3");
  assertEquals([1, 2].map((power) => solveGame(grab((take) => take ** power)).isOneOfMany), [
    undefined,
    true,
  ]);
});

Deno.test("a bad game is refused with the state and a way to it", () => {
  const failing = (bad) => () =>
    solveGame({
      start: { at: 0 },
      next: (state) =>
        state.at === 5 ? bad(state) : state.at > 5 ? end() : choose(0, {
          walk: { at: state.at + 1 },
          run: state.at === 0 && roll(4, (face) => ({ at: face })),
        }),
    });
  const place = 'in the state { at: 5 }, reached by "run", rolled 4, "walk": ';
  for (
    const [bad, cause] of [
      [(state) => state.at.x.y, "next threw TypeError"],
      [() => {}, "expected a state"],
      [(state) => (state.at++, state), "next changed its argument"],
      [(state) => roll(2, () => end(state.at++)), "next changed its argument"],
      [() => choose(0, { closed: false }), "choose offers no open move"],
      [() => choose(1, { stop: end() }), "the game has 1 player"],
      [() => end([1, 0]), "end takes a number"],
      [() => gain(NaN, end()), "gain takes finite numbers"],
      [(state) => ({ at: state.at / "x" }), 'the field "at" of a state is NaN'],
      [() => new Map(), "a state is a number"],
      [() => ({ at: new Fraction(1) }), "a state is a number"],
      [() => roll("2x6", end), "roll:"],
      [() => roll(6), "the last argument of roll"],
    ] as const
  ) assertRefused(failing(bad), place + cause);
  assertRefused(() => solveGame(pig({ goal: 5 })).play([() => "stand", "best"]), 'chose "stand"');
});

sweep("a game whose states never end is refused, naming the field that grows", () => {
  const next = ({ rolls }) => roll(3, (last) => last === 1 ? end(1) : { last, rolls: rolls + 1 });
  assertRefused(() => solveGame({ start: { last: 0, rolls: 0 }, next }), '"rolls" keeps growing');
});

sweep("progress only rises, and a listener that throws stops the work", () => {
  const heard: number[] = [];
  solveGame(pig({ goal: 20 }), { onProgress: (done) => heard.push(done) });
  assertEquals([heard, heard.at(-1)], [heard.toSorted((x, y) => x - y), 1]);
  const stop = new Error("stop");
  let calls = 0;
  const onProgress = () => {
    if (++calls > 2) throw stop;
  };
  try {
    solveGame(pig, { onProgress });
  } catch (error) {
    assertEquals([error, calls], [stop, 3]);
    return;
  }
  assert(false);
});

sweep("moves in a loop too slow to sweep are improved in fractions", () => {
  const rare = die({ faces: [0, 1], weights: [1e12, 1] });
  const wait = roll(rare, (face) => face === 1 ? end(2) : "wait");
  // The paid loop is sound, and must not be blamed for the slow one.
  const next = (state) =>
    state === "wait"
      ? choose(0, { stop: end(1), wait })
      : choose(0, { pay: gain(-2, gain(1, "pay")), leave: "wait" });
  assertEquals(`${solveGame({ start: "pay", next }).value}`, "2");
});

sweep("a large game whose doubles are too coarse is solved in fractions", () => {
  const many = die(100_000);
  const next = (state) => state === 0 ? roll(7, (x) => x) : roll(many, (x) => end(1e9 * (x % 2)));
  assertEquals(`${solveGame({ start: 0, next }).value}`, "500000000");
});

sweep("a move's worth has the gains before it, and the second player's has both bounds", () => {
  const next = () => gain(5, choose(0, { low: end(1), high: end(2) }));
  assertEquals(solveGame({ start: 0, next }).moves!.map(({ value }) => `${value}`), ["7", "6"]);
  const [mine, theirs] = solveGame(pig({ goal: 45 })).bounds;
  assert(mine!.lower.compare(mine!.upper) < 0);
  assertEquals([mine!.lower.plus(theirs!.upper), mine!.upper.plus(theirs!.lower)].map(String), [
    "1",
    "1",
  ]);
});

Deno.test("slips that would answer another question are refused", () => {
  const doubles = () => roll("2d6", (x, y) => end(Number(x === y)));
  assertRefused(() => solveGame({ start: 0, next: doubles }), "one face");
});

Deno.test("in a loop, each player finds a move that is better by less than bounds can see", () => {
  const sliver = new Fraction(1n, 10n ** 30n);
  const ending = (first) => end([first, new Fraction(1).minus(first)]);
  const solved = solveGame({
    players: 2,
    start: 0,
    next(player) {
      const tryFor = (prize) => roll(2, (face) => face === 1 ? ending(prize) : 1 - player);
      const usual = new Fraction(3 - 2 * player, 4);
      const better = player === 0 ? usual.plus(sliver) : usual.minus(sliver);
      return choose(player, { usual: tryFor(usual), better: tryFor(better) });
    },
  });
  assertEquals([0, 1].map((player) => solved.advise(player).moves[0].name), ["better", "better"]);
  assertEquals(`${solved.value}`, `${new Fraction(7, 12).plus(sliver.dividedBy(3))}`);
});

sweep("a state that a large game never comes to is advised without solving the game again", () => {
  const rules = pig({ goal: 50 });
  let calls = 0;
  const solved = solveGame({ ...rules, next: (state) => (calls++, rules.next(state)) });
  for (const [mine, theirs, turn] of [[0, 10, 1], [1, 1, 22]]) {
    const start = { player: 1, mine, theirs, turn };
    calls = 0;
    const advice = solved.advise(start);
    assert(calls < solved.states / 5, `${calls} calls`);
    const afresh = solveGame({ ...rules, start });
    const summary = ({ state, player, moves }) => [
      state,
      player,
      moves.map((
        { name, best, lower, cost },
      ) => [name, best, lower.toFixed(8), cost.upper.toFixed(8)]),
    ];
    assertEquals([summary(advice), advice.areChances], [summary(afresh), true]);
  }
});
