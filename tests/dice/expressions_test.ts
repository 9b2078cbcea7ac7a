/** Notation against a list of every roll, and against published values. */
import * as fc from "fast-check";
import { die, Fraction, InputError } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { assertRefused, seededRuns, sweep } from "../support.ts";
import {
  chains,
  everyRoll,
  fair,
  given,
  mapped,
  summary,
  summaryOf,
  sure,
  then,
  total,
  type Way,
} from "./every_roll.ts";

const DEPTH = 1;
type Case = { text: string; ways: Way[] };

const KEEPS: Record<string, (ascending: number[]) => number[]> = {
  "": (faces) => faces,
  kh1: (faces) => faces.slice(-1),
  kl1: (faces) => faces.slice(0, 1),
  dl1: (faces) => faces.slice(1),
  "-H": (faces) => faces.slice(0, -1),
};

const term = fc.record({
  faces: fc.constantFrom([1, 2, 3], [-1, 0, 3], [1, 3, 3], [1, 2, 90000]),
  count: fc.constantFrom("", "2", "(d2+1)"),
  reroll: fc.constantFrom("", "", "ro", "rr"),
  explode: fc.constantFrom("", "", "!", "!!"),
  keep: fc.constantFrom(...Object.keys(KEEPS)),
  counts: fc.constantFrom("", "", "cs>=2", "cs>=2f<2"),
}).filter(({ count, explode, keep }) => keep === "" || (count !== "" && explode !== "!"))
  .map(({ faces, count, reroll, explode, keep, counts }): Case => {
    const [low, high] = [faces[0]!, faces.at(-1)!];
    let one = fair(faces);
    if (reroll === "ro") one = then(one, (face) => face === low ? fair(faces) : sure(face));
    // Unless every face that is left would explode.
    if (reroll === "rr" && faces[1] === high) reroll = "";
    if (reroll === "rr") one = given(one, (face) => face !== low);
    const chain = chains(merged(one), (face) => explode !== "" && face === high, DEPTH);
    const dice = explode === "!!" ? mapped(chain, (added) => [total(added)]) : chain;
    const score = (face: number) =>
      counts === "" ? face : face >= 2 ? 1 : -Number(/f/.test(counts));
    const rolls = then(
      fair(count === "" ? [1] : count === "2" ? [2] : [2, 3]),
      (size) => everyRoll(Array<Way<number[]>[]>(size).fill(dice)),
    );
    const kept = (roll: number[][]) => KEEPS[keep]!(roll.flat().sort((x, y) => x - y));
    return {
      text: `${count}d{${faces}}${reroll && `${reroll}=${low}`}${explode}${keep}${counts}`,
      ways: merged(mapped(rolls, (roll) => total(kept(roll).map(score)))),
    };
  });

/** Joins the ways that end alike, to keep the lists short. */
function merged(ways: Way[]): Way[] {
  return [...Map.groupBy(ways, ({ value, cut }) => `${value} ${cut}`).values()].map((same) =>
    same.reduce((sum, way) => ({ ...sum, chance: sum.chance.plus(way.chance) }))
  );
}

const FORMS: Record<string, (x: number, y: number) => number> = {
  "(X)+(Y)": (x, y) => x + y,
  "(X)-(Y)*2": (x, y) => x - y * 2,
  "(X)*(Y)": (x, y) => x * y + 0,
  "(X)/max(2,Y)": (x, y) => Math.floor(x / Math.max(2, y)),
  "min(X,Y)": Math.min,
  "(X)>=(Y)": (x, y) => Number(x >= y),
  "(X)<(Y)+1": (x, y) => Number(x < y + 1),
  "-(X)=(Y)": (x, y) => Number(-x === y),
};

Deno.test("random expressions agree with a list of every roll, and so do their cuts", async () => {
  const form = fc.constantFrom(...Object.keys(FORMS));
  const agrees = fc.property(term, term, form, (x, y, form) => {
    const text = form.replace("X", x.text).replace("Y", y.text);
    const ways = then(x.ways, (a) => mapped(y.ways, (b) => FORMS[form]!(a, b)));
    assertEquals(summaryOf(die(x.text, { depth: DEPTH })), summary(x.ways), x.text);
    assertEquals(summaryOf(die(text, { depth: DEPTH })), summary(ways), text);
  });
  await fc.assert(agrees, seededRuns(300));
});

Deno.test("known means and chances", () => {
  const means = {
    "5d6dl2": "34811/2592",
    "5d6d2": "34811/2592",
    "5d6-L": "41293/2592",
    "2d8ro<3": "21/2",
    "2d6rr1": "8",
    "(2d6)>=7": "7/12",
    "d20+5>=15": "11/20",
    "d6*10+d6": "77/2",
    "d{1..66}": "67/2",
    "d{0..9}": "9/2",
    "3d6dl1dh1": "7/2",
    "2d6>d12": "1/2",
    "3d6>=5-2d6>=5": "1/3",
  };
  for (const [text, mean] of Object.entries(means)) assertEquals(`${die(text).mean}`, mean, text);
  assertEquals(`${die("6d10>=7").atLeast(3)}`, "1424/3125");
  assertEquals(`${die("5d10>=6f1").atLeast(1)}`, "211/250");
  assertEquals(`${die("d8!").atLeast(10)}`, "7/64");
  const successes = [1, 2, 3].map((least) => die("5d10!cs>=8").atLeast(least).toPercent(2));
  // The published 50.77% is cut short: 1 - 0.7^5 - 5 * 0.27 * 0.7^4 is 0.507795.
  assertEquals(successes, ["83.19%", "50.78%", "22.53%"]);
});

sweep("the default depth is the least that puts the whole roll's cut under 1e-9", () => {
  const limit = new Fraction(1, 1e9);
  for (
    const text of ["d10!", "10d10!", "100d10!cs>5", "d4!+d6!>=5cs>1", "(d3-1)d2!", "(d2!)d2!cs2"]
  ) {
    const { cut, reading } = die(text);
    const depth = Number(/up to (\d+)/.exec(reading!)![1]);
    assertEquals([cut.compare(limit), cut], [-1, die(text, { depth }).cut], text);
    assert(die(text, { depth: depth - 1 }).cut.compare(limit) >= 0, text);
  }
});

Deno.test("a die says how its notation was read", () => {
  assertEquals(die("6d10>=7").reading, "roll six d10 and count those of 7 or more");
  assertEquals(
    die("4d6kh3+1").reading,
    "roll four d6, keep the highest three, add them up and add 1",
  );
});

Deno.test("an error has its place and its cause", () => {
  const faults = {
    "4d6 kx3": "at character 6",
    "d6+": "at character 4",
    "(d6": "expected )",
    "d1!": "never stops",
    "d6rr<7": "never stops",
    "d100!>=2": "give a depth",
    "d6/(d2-1)": "divisor can be 0",
    "(d4-2)d6": "negative",
    "2d6dl2": "drops every die",
    "max(2d6)": "kh1 or kl1",
    "600d6+600d6": "at most 1,000 dice",
    "1000d1000": "100,000 different results",
    "d6*99999999*99999999*9": "too large to be exact",
    [`${"(".repeat(9999)}d6`]: "brackets go at most",
    [`d6${"+1".repeat(9999)}`]: "terms",
  };
  for (const [text, cause] of Object.entries(faults)) assertRefused(() => die(text), cause);
});

Deno.test("any text gives a die or a clear error", async () => {
  const words = "d d d6 d4 2d3 kh kl dl ro rr r ! !! cs f >= < = -L max( min( .. 섯 💥".split(" ");
  const unit = fc.constantFrom(..."01234+-*/(){},:% ", ...words);
  const isSound = fc.property(fc.string({ unit, maxLength: 7 }), (text) => {
    try {
      const { rows, reading } = die(text, { depth: 2 });
      assertEquals(`${rows[0]!.atLeast}`, "1");
      assertMatch(reading!, /^(?!.*(undefined|NaN))\w/);
    } catch (error) {
      assert(error instanceof InputError, `${error}`);
      assertMatch((error as Error).message, /^(?!.*(undefined|NaN)).{15,1500}$/);
    }
  });
  await fc.assert(isSound, seededRuns(3000));
});
