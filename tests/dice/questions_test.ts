/** Every spelling that a question offers is read, and is the roll that was asked about. */
import * as fc from "fast-check";
import { speak } from "../../lib/common/phrases.ts";
import { die, InputError } from "../../lib/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { assertRefused, seededRuns } from "../support.ts";
import {
  chains,
  everyRoll,
  fair,
  mapped,
  summary,
  summaryOf,
  sure,
  then,
  total,
  type Way,
} from "./every_roll.ts";

const OPTIONS = { depth: 1 };

function refusalOf(text: string): InputError | undefined {
  try {
    die(text, OPTIONS);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const offersIn = (error?: InputError) =>
  [...error?.message.matchAll(/(?:\. Write|; or) (\S+) to /g) ?? []].map((match) => match[1]!);

function assertOffers(text: string, meanings: Way[][]) {
  const error = refusalOf(text);
  assert(error, `${text} is not asked about`);
  const offered = offersIn(error).map((spelling) => summaryOf(die(spelling, OPTIONS)));
  assertEquals(offered, meanings.map(summary), error?.message);
}

const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);
const d = (sides: number) => fair(upTo(sides));
const rolled = (
  count: number,
  one: Way[],
  score: (ascending: number[]) => number | boolean = total,
) =>
  mapped(
    everyRoll(Array<Way[]>(count).fill(one)),
    (roll) => Number(score(roll.toSorted((x, y) => x - y))),
  );
const both = (x: Way[], y: Way[], join: (x: number, y: number) => number | boolean) =>
  then(x, (a) => mapped(y, (b) => Number(join(a, b))));
const scored = (ways: Way[], score: (face: number) => number | boolean) =>
  both(ways, sure(0), score);
const onesOnce = (sides: number) => then(d(sides), (face) => face === 1 ? d(sides) : sure(face));
const noOnes = (sides: number) => fair(upTo(sides).slice(1));
const added = (one: Way[], on: (face: number) => boolean) => chains(one, on, OPTIONS.depth);
const exploding = (one: Way[], on: (face: number) => boolean) => mapped(added(one, on), total);
const lessLowest = (ascending: number[]) => total(ascending.slice(1));
const digits = (count: number) =>
  mapped(everyRoll(Array<Way[]>(count).fill(d(6))), (roll) => Number(roll.join("")));

Deno.test("each known question offers its readings", () => {
  const boom = exploding(d(6), (face) => face === 6);
  const questions: Record<string, Way[][]> = {
    "3d4kh2ro1": [rolled(3, onesOnce(4), lessLowest)],
    "4d6k>3": [
      rolled(4, scored(d(6), (x) => x > 3 ? x : 0)),
      rolled(4, d(6), (roll) => roll[3]! > 3),
    ],
    "1d20cs>19+5": [scored(d(20), (x) => x + 5), scored(d(20), (x) => Number(x > 19) + 5)],
    "1d20cs20cf1": [d(20), scored(d(20), (x) => Number(x === 20) - Number(x === 1))],
    "1d20cf<3cs>18": [d(20), scored(d(20), (x) => Number(x > 18) - Number(x < 3))],
    "2d20kh1cs20": [rolled(2, d(20), lessLowest), rolled(2, d(20), (roll) => roll[1] === 20)],
    "2d6!!>=5d1": [
      rolled(2, exploding(d(6), (x) => x >= 5), lessLowest),
      rolled(2, boom, (roll) => total(roll) >= 5),
    ],
    "1<d6<4": [],
    "3d6>=5>=2": [rolled(3, d(6), (roll) => roll[1]! >= 5)],
    "d20!=1": [scored(d(20), (x) => x !== 1), exploding(d(20), (x) => x === 1)],
    "2d6!=7": [rolled(2, d(6), (roll) => total(roll) !== 7)],
    "d66": [digits(2), d(66)],
    "d666": [digits(3), d(666)],
    "d666<=200": [digits(3), d(666)].map((one) => scored(one, (x) => x <= 200)),
    "2d66kh1": [digits(2), d(66)].map((one) => rolled(2, one, lessLowest)),
    "3d6x10": [rolled(3, d(6), (roll) => total(roll) * 10)],
    "d6x5": [scored(d(6), (x) => x * 5), exploding(d(6), (x) => x === 5)],
    "d6ro1x": [exploding(onesOnce(6), (x) => x === 6)],
    "d6!>=10": [scored(boom, (x) => x >= 10), scored(boom, () => 0)],
    "1d100<=12*5": [scored(d(100), (x) => x <= 60), scored(d(100), (x) => Number(x <= 12) * 5)],
    "2d6r1>=7": [onesOnce(6), noOnes(6)].flatMap((
      one,
    ) => [rolled(2, one, (roll) => total(roll) >= 7), sure(0)]),
    "2d6ra1": [],
    "output 2d6 >= 5": [rolled(2, d(6), (roll) => total(roll) >= 5)],
    "output (d20 > 10) * d4": [both(d(20), d(4), (x, y) => x > 10 ? y : 0)],
    "output [explode d6] = 3": [scored(boom, (x) => x === 3)],
    "output d6 != 3": [scored(d(6), (x) => x !== 3)],
    "output 3d[explode d6]": [rolled(3, boom)],
    'output [highest 3 of 4d6] named "a"': [rolled(4, d(6), lessLowest)],
    "[highest 1 of 2d[explode d6]]": [rolled(2, boom, lessLowest)],
    "[lowest of 2d4 and d6]": [both(rolled(2, d(4)), d(6), Math.min)],
    "output d66": [d(66)],
    "output [count {5,6} in 6d6]": [],
    "output [explode 2d6]": [],
    "output 3d6d2": [],
    "output 8d[highest 1 of 4d6]": [],
    "output (d6-4)/2": [],
  };
  for (const [text, meanings] of Object.entries(questions)) assertOffers(text, meanings);
});

Deno.test("random questions offer their readings, wherever they stand", async () => {
  const size = fc.integer({ min: 2, max: 3 });
  await fc.assert(
    fc.property(
      size,
      fc.integer({ min: 3, max: 5 }),
      size,
      fc.nat(),
      fc.nat(),
      (n, s, t, which, where) => {
        const passes = (face: number) => face >= t;
        const isTop = (face: number) => face === s;
        const count = (roll: number[]) => roll.filter(passes).length;
        const terms: [string, ...Way[][]][] = [
          ["r1", rolled(n, onesOnce(s)), rolled(n, noOnes(s))],
          ["dl1r<2", rolled(n, onesOnce(s), lessLowest), rolled(n, noOnes(s), lessLowest)],
          ["-Lmi2", rolled(n, scored(d(s), (x) => Math.max(x, 2)), lessLowest)],
          ["!dl1", rolled(n, exploding(d(s), isTop), lessLowest)],
          [`dl1x>=${t}`, rolled(n, exploding(d(s), passes), lessLowest)],
          [`cs>=${t}dl1`, rolled(n, d(s), (roll) => count(roll.slice(1)))],
          [
            `!ro1>=${t}f1`,
            rolled(
              n,
              mapped(
                added(onesOnce(s), isTop),
                (roll) => count(roll) - roll.filter((x) => x === 1).length,
              ),
            ),
          ],
          [
            `cs>=${t}cf1`,
            rolled(n, d(s)),
            rolled(n, d(s), (roll) => count(roll) - roll.filter((x) => x === 1).length),
          ],
        ];
        const places: [string, (term: number, other: number) => number | boolean][] = [
          ["d3-X", (term, other) => other - term],
          ["X*d3", (term, other) => term * other],
          ["max(d3, X) # why", Math.max],
          ["/r [[X[fire]]] > d3", (term, other) => term > other],
        ];
        const [changes, ...meanings] = terms[which % terms.length]!;
        const [place, join] = places[where % places.length]!;
        assertOffers(
          place.replace("X", `${n}d${s}${changes}`),
          meanings.map((ways) => both(ways, d(3), join)),
        );
        assertOffers(`d3+${n}d${s}>=${t}+1`, [
          both(d(3), rolled(n, d(s)), (x, y) => x + y >= t + 1),
          both(d(3), rolled(n, d(s), count), (x, y) => x + y + 1),
        ]);
      },
    ),
    seededRuns(150),
  );
});

Deno.test("whatever is offered for any text is read, and in the words that were given for it", async () => {
  const change = fc.constantFrom(
    ..."r1 ro<3 ! !! x x2 !=2 k>2 kh1 d1 -L mi2 >=2 >=9 cs2 cf1 f1 +1 *d2 <d4".split(" "),
  );
  const dice = fc.constantFrom("d4", "3d4", "d20", "2d66", "1<d4", "(d2+1)d3", "output 2d4");
  let offers = 0;
  await fc.assert(
    fc.property(dice, fc.array(change, { maxLength: 4 }), (dice, changes) => {
      const error = refusalOf(dice + changes.join(""));
      for (const spelling of offersIn(error)) {
        assert(error!.message.includes(`${spelling} to ${die(spelling, OPTIONS).reading}`));
        offers++;
      }
    }),
    seededRuns(1000),
  );
  assert(offers > 30);
});

Deno.test("a question says what has no spelling, and gives way to a plain fault", () => {
  for (const text of ["4d6kh3ro1", "1<d6<4", "5d10!kh3", "2d6ro1x"]) {
    assertRefused(() => die(text), "spelling here");
  }
  assertRefused(() => die("2d6r1+"), "at character 7: expected a number");
  assertRefused(() => die("1000d1000r1"), "100,000 different results");
  assertRefused(() => die(Array(40).fill("d66").join("+")), "No spelling was found");
});

Deno.test("an offer is worded in the reader's language, and the message in English", () => {
  speak("ko");
  try {
    const error = refusalOf("2d6r1")!;
    assertMatch(InputError.worded(error), /2d6ro1 → d6 2개 굴리기/);
    assertMatch(error.message, /2d6ro1 to roll two d6/);
  } finally {
    speak("en");
  }
});

Deno.test("what people paste from their rollers is read", () => {
  const check = scored(d(20), (x) => x + 5);
  const pasted: Record<string, Way[]> = {
    "/r 1d20+5": check,
    "/roll d20 + 5": check,
    "!r 1d20+5 # attack [[1d6]]": check,
    "[[1d20+5[STR]]]": check,
    "[[/gmroll 1d20 [to hit] + 5 # attack]]": check,
    "[[d2]]d3": then(d(2), (count) => rolled(count, d(3))),
    "1d6x": exploding(d(6), (x) => x === 6),
    "1d6x=5": exploding(d(6), (x) => x === 5),
    "1d6e>4": exploding(d(6), (x) => x > 4),
    "{1d20, 1d12}kh1": both(d(20), d(12), Math.max),
    "(1d20,1d12)kl1": both(d(20), d(12), Math.min),
    "3d6pl1": rolled(3, d(6), lessLowest),
    "floor(3d6/2)": rolled(3, d(6), (roll) => Math.floor(total(roll) / 2)),
    "ceil((d6-4)/2)": scored(d(6), (x) => Math.ceil((x - 4) / 2) + 0),
    "round((d12-7)/-4)": scored(d(12), (x) => Math.round((x - 7) / -4) + 0),
    "3d6mi2": rolled(3, scored(d(6), (x) => Math.max(x, 2))),
    "2d6min2max5": rolled(2, scored(d(6), (x) => Math.min(Math.max(x, 2), 5))),
    "2d6ro1ma5": rolled(2, scored(onesOnce(6), (x) => Math.min(x, 5))),
    "2D6≧4": rolled(2, scored(d(6), (x) => x >= 4)),
    "d6+1≠3": scored(d(6), (x) => x !== 2),
  };
  for (const [text, ways] of Object.entries(pasted)) {
    assertEquals(summaryOf(die(text, OPTIONS)), summary(ways), text);
  }
  const unread = {
    "floor(d6/2+d6/2)": "only one division",
    "{d6,d8,d10}kh2": "expected kh1 or kl1",
    "{4d6}kh1": "two or more rolls",
    "d6+[d4]+1": "at character 4",
    "6#4d6": "a die is",
    "!r 1d20 adv": '"adv"',
  };
  for (const [text, cause] of Object.entries(unread)) assertRefused(() => die(text), cause);
});
