/** Plans where to cut a pool in two, and what counting it that way will cost. */
import { InputError, type Words } from "../../common/input_error.ts";
import { bitLength } from "../../exact/integers.ts";
import { EXACT_BITS } from "../../exact/wide_array.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { SHORT_RANGE } from "./packed_sum.ts";
import { outcomesOf, type PackedDie, spreadOf, teamCount } from "./pool.ts";

/** With the rows of the largest table and the runtime itself, this stays under 500 MB. */
const MAX_MEGABYTES = 250;
const MAX_TABLE_STEPS = 1e11;
const MAX_TEAM_STEPS = 5e9;
/** Sorting and merging scattered sums costs about this many plain steps for each. */
const SCATTERED_STEPS = 8;

/** A cut of the pool into a left and a right part. */
export interface Split {
  /** The number of dice in the left part. */
  cut: number;
  /** Limb widths for which every product of a left and a right count stays exact. */
  leftBits: number;
  rightBits: number;
  /** An estimate of the work, in multiplications. */
  steps: number;
  /** An estimate of the memory. */
  megabytes: number;
}

/** A split within the limits, or the reason that there is none. */
type SplitOrRefusal = Split | InputError;

/** The cheapest way to count all teams. */
export function planTable(dice: readonly PackedDie[]): SplitOrRefusal {
  const half = dice.length / 2;
  const pairs = teamCount(dice) / 2;
  const splits = Array.from(
    { length: half },
    (_, i) => estimate(dice, half + i, 2 ** (half + i - 1), 2 ** (half - i), pairs),
  );
  return cheapest(TERMS.teamTable(), splits, MAX_TABLE_STEPS);
}

/** The way to count a single team. */
export function planTeam(dice: readonly PackedDie[]): SplitOrRefusal {
  return cheapest(TERMS.oneTeam(), [estimate(dice, dice.length / 2, 1, 1, 1)], MAX_TEAM_STEPS);
}

/** The split of a plan, or its refusal thrown. */
export function approved(plan: SplitOrRefusal): Split {
  if (plan instanceof InputError) throw plan;
  return plan;
}

function cheapest(task: Words, splits: readonly Split[], maxSteps: number): SplitOrRefusal {
  const [best] = splits
    .filter(({ steps, megabytes }) => steps <= maxSteps && megabytes <= MAX_MEGABYTES)
    .sort((x, y) => x.steps - y.steps);
  return best ?? ERRORS.teamSteps({
    task,
    billions: Math.ceil(splits[0]!.steps / 1e9),
    megabytes: Math.ceil(splits[0]!.megabytes),
    maxBillions: maxSteps / 1e9,
    maxMegabytes: MAX_MEGABYTES,
  });
}

/** Costs `pairs` comparisons among `lefts` sums made one at a time and `rights` held together. */
function estimate(
  dice: readonly PackedDie[],
  cut: number,
  lefts: number,
  rights: number,
  pairs: number,
): Split {
  const left = measure(dice.slice(0, cut));
  const right = measure(dice.slice(cut));
  const [leftBits, rightBits] = limbWidths(left, right);
  const leftLimbs = Math.ceil(left.bits / leftBits);
  const rightLimbs = Math.ceil(right.bits / rightBits);
  const walk = left.scattered || right.scattered ? 4 * (left.length + right.length) : right.length;
  // Making a sum holds its predecessors and a working copy; using it holds its running totals.
  const leftBytes = left.bytes(leftLimbs) * 4;
  const rightBytes = right.bytes(rightLimbs) * (rights + 1);
  return {
    cut,
    leftBits,
    rightBits,
    steps: left.steps(lefts) * leftLimbs + right.steps(rights) * rightLimbs +
      pairs * walk * leftLimbs * rightLimbs,
    megabytes: (leftBytes + rightBytes) / 1e6,
  };
}

interface Size {
  /** At most this many entries, whichever team holds each die. */
  length: number;
  bits: number;
  /** The widest limb that the weights of any one die can still multiply. */
  widestLimb: number;
  scattered: boolean;
  bytes(limbs: number): number;
  /** The work, for each limb, of making `copies` sums that share their first dice. */
  steps(copies: number): number;
}

function measure(dice: readonly PackedDie[]): Size {
  const stepsByDie: number[] = [];
  let length = 1;
  let span = 1;
  let scattered = false;
  dice.forEach((die, i) => {
    const sums = distinctSums(dice.slice(0, i + 1));
    span += spreadOf(die);
    scattered = span > SHORT_RANGE && 2 * sums < span;
    stepsByDie.push(length * die.values.length * (scattered ? SCATTERED_STEPS : 1));
    length = scattered ? sums : span;
  });
  return {
    length,
    bits: bitLength(outcomesOf(dice)),
    widestLimb: EXACT_BITS - bitLength(BigInt(Math.max(1, ...dice.map(({ sides }) => sides)))),
    scattered,
    bytes: (limbs) => length * (8 * limbs + (scattered ? 4 : 0)),
    steps: (copies) =>
      stepsByDie.reduce(
        (total, steps, i) => total + steps * Math.max(0.5, copies / 2 ** (dice.length - 1 - i)),
        0,
      ),
  };
}

/** An upper bound. Taking the narrow dice first keeps it tight when only a few are huge. */
function distinctSums(dice: readonly PackedDie[]): number {
  let sums = 1;
  let span = 1;
  for (const die of dice.toSorted((x, y) => spreadOf(x) - spreadOf(y))) {
    span += spreadOf(die);
    sums = Math.min(sums * die.values.length, span);
  }
  return sums;
}

/**
 * The widths that need the fewest pairs of limbs. A comparison weights each entry of a right limb
 * by an entry of a left limb and adds them up, so a left limb times a whole right limb's total
 * must fit in a double.
 */
function limbWidths(left: Size, right: Size): [left: number, right: number] {
  const lengthBits = ({ length }: Size): number => bitLength(BigInt(length));
  let best: [number, number] = [1, 1];
  let fewest = Infinity;
  for (let rightBits = EXACT_BITS - 1; rightBits >= 1; rightBits--) {
    const whole = right.bits <= rightBits;
    const room = EXACT_BITS - (whole ? right.bits : rightBits + lengthBits(right));
    if (room < 1 || (!whole && rightBits > right.widestLimb)) continue;
    const leftBits = left.bits <= room
      ? room
      : Math.min(room, left.widestLimb, EXACT_BITS - lengthBits(left));
    const leftLimbs = Math.ceil(left.bits / leftBits);
    const rightLimbs = Math.ceil(right.bits / rightBits);
    // Limbs cost work of their own, besides their pairs.
    const cost = (leftLimbs + 1) * (rightLimbs + 2);
    if (cost < fewest) [best, fewest] = [[leftBits, rightBits], cost];
  }
  return best;
}
