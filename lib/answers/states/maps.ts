/** Heatmaps of any whole game, over two fields of its state. */
import * as Plot from "@observablehq/plot";
// @ts-types="@types/culori/fn"
import { formatRgb, parseHex } from "culori/fn";
import { checkInteger } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { counted, printable } from "../../common/text.ts";
import { compareOutcomes, outcomeKey, quoted } from "../../dice/outcome.ts";
import type { SolvedGame } from "../../engines/states/solve.ts";
import { toPlaces } from "../../exact/bounds.ts";
import { gcd } from "../../exact/integers.ts";
import { sentences } from "../answer.ts";
import { cellText, percent } from "../cells.ts";
import { type Chart, hoverLine } from "../charts/chart.ts";
import { marginFor, shortName, textWidth } from "../charts/labels.ts";
import { inkOn, numberAxis } from "../charts/marks.ts";
import { FAINT, fittedScale, GREY, INK, PAPER, SEAT_COLORS, WIDTH } from "../charts/theme.ts";
import type { Row } from "../table.ts";
import { stabilitySentence } from "./position.ts";
import { fieldCell, stateStyle } from "./rows.ts";
import { type MapOptions, type MapSquare, type PooledMap, pooledMap } from "./squares.ts";
import { describeWholeGame, gameFileName } from "./subject.ts";
import { WORDS } from "./words.ts";

const MAX_VALUES = 600;
/** An axis is made even unless that leaves it over nine parts in ten empty. */
const MAX_THINNING = 10;
const SIDE = 600;
const MAX_TICKS = 15;
const MOVE_COLORS = SEAT_COLORS.filter((color) => color !== GREY);
/** How much white is in the colour of a move that is not always best. */
const PALE = 0.6;
const TEXT_SIZE = 11;

/** What one kind of map shows in a square. */
interface Look {
  file: string;
  color: Plot.ScaleOptions;
  fillOf(square: MapSquare): number | string;
  /** For the square itself, if all have room, and for the pointer. */
  textOf(square: MapSquare): string;
  lineOf(square: MapSquare): string;
  note?: string | false;
}

/** Ascending numbers with the steps that they skip, so that equal distances look equal. */
function evened(values: unknown[]): unknown[] {
  const thousandths = values.map((value) =>
    typeof value === "number" ? Math.round(1000 * value) : NaN
  );
  const areRound = thousandths.every((each, i) =>
    Number.isSafeInteger(each) && each / 1000 === values[i]
  );
  if (!areRound || values.length < 3) return values;
  const first = thousandths[0]!;
  const step = Number(thousandths.map((each) => BigInt(each - first)).reduce(gcd));
  const length = (thousandths.at(-1)! - first) / step + 1;
  if (length > Math.min(MAX_VALUES, MAX_THINNING * values.length)) return values;
  return Array.from({ length }, (_, i) => (first + i * step) / 1000);
}

/** A field's values in order along one side, each one unit wide. */
function sideOf(
  label: string,
  found: unknown[],
): { scale: Plot.ScaleOptions; names: string[]; lines: string[]; places: number[] } {
  const byKey = new Map(found.map((value) => [outcomeKey(value), value]));
  checkInteger(`the number of values of ${label}`, byKey.size, 1, MAX_VALUES);
  const values = evened([...byKey.values()].sort(compareOutcomes));
  const placeOf = new Map(values.map((value, place) => [outcomeKey(value), place]));
  const names = values.map((value) => shortName(`${fieldCell(value)}`, 14));
  const every = [1, 2, 5, 10, 20, 50].find((step) => values.length <= step * MAX_TICKS)!;
  // Where the values count up, the ticks fall on round ones.
  const countUp = values.every(Number.isInteger) &&
    Number(values.at(-1)) - Number(values[0]) < values.length;
  const isTick = (place: number): boolean =>
    (countUp ? Number(values[place]) : place) % every === 0;
  const scale = numberAxis(label, {
    domain: [0, values.length],
    ticks: [...values.keys()].filter(isTick).map((place) => place + 0.5),
    tickFormat: (tick) => names[Math.floor(tick)]!,
  });
  const lines = values.map((value) => `${label}: ${shortName(`${fieldCell(value)}`, 80)}`);
  return { scale, names, lines, places: found.map((value) => placeOf.get(outcomeKey(value))!) };
}

function rowOf(square: MapSquare, { x, y }: MapOptions): Row {
  const { player = "", moves: [move = "", ...equals], value, lower, upper, reached, states } =
    square;
  return {
    [`state ${x}`]: fieldCell(square.x),
    [`state ${y}`]: fieldCell(square.y),
    player,
    move,
    equals: equals.join("; "),
    value,
    lower,
    upper,
    reached,
    states,
    share: move && toPlaces(square.share, 6),
  };
}

function visitsLine({ states, reached }: MapSquare): string {
  const visits = reached.numerator === 0n
    ? "never or hardly ever reached"
    : `${reached.toNumber().toPrecision(2)} visits a game`;
  return `${counted(states, "state")}, ${visits}`;
}

function poolingSentence({ pooled, labelOf, squares, areWeighed }: PooledMap): string {
  if (pooled.length === 0) return "";
  const pools = `A square pools the states that differ in ${pooled.map(labelOf).join(" or ")}`;
  if (!areWeighed) {
    return `${pools}, evenly, since a loop is too slow to say how often each is reached.`;
  }
  const isAnyUnreached = squares.some(({ states, reached }) =>
    states > 1 && reached.numerator === 0n
  );
  const otherwise = isAnyUnreached ? ", or evenly if it reaches none" : "";
  return `${pools}, by how often best play reaches each${otherwise}.`;
}

function mapOf(
  solved: SolvedGame,
  options: MapOptions,
  map: PooledMap,
  look: Look,
): Omit<Chart, "title"> {
  const { squares, labelOf, held } = map;
  const across = sideOf(labelOf(options.x), squares.map(({ x }) => x));
  const up = sideOf(labelOf(options.y), squares.map(({ y }) => y));
  const [columns, rows] = [across.names.length, up.names.length];
  const grid = Array<MapSquare | undefined>(columns * rows).fill(undefined);
  squares.forEach((square, i) => grid[up.places[i]! * columns + across.places[i]!] = square);
  const saved = grid.flatMap((square) => square ? [rowOf(square, options)] : [])
    .map((row) => map.areWeighed ? row : { ...row, reached: "" });

  const marginLeft = marginFor(up.names);
  const isWordy = across.names.some(({ length }) => length > 6);
  const marginBottom = isWordy ? marginFor(across.names) : 45;
  const width = Math.min(WIDTH - marginLeft - 20, columns > 2 * rows ? WIDTH : SIDE);
  const height = Math.min(SIDE, 60 * rows);
  const fits = (square: MapSquare): boolean =>
    look.textOf(square).split("\n").every((line) =>
      textWidth(line, TEXT_SIZE) + 4 < width / columns
    );
  const { apply } = Plot.scale({ color: look.color });
  const textsIn = (ink: string): Plot.Markish =>
    Plot.text([...squares.keys()].filter((i) => inkOn(apply(look.fillOf(squares[i]!))) === ink), {
      x: (i: number) => across.places[i]! + 0.5,
      y: (i: number) => up.places[i]! + 0.5,
      text: (i: number) => look.textOf(squares[i]!),
      fill: ink,
      fontSize: TEXT_SIZE,
    });
  const hasRoom = height / rows >= 2.5 * TEXT_SIZE && squares.every(fits);
  const blank = look.file === "moves" ? "has no choice, or no state" : "has no state";
  const style = stateStyle(solved, saved);
  return {
    name: gameFileName(
      solved,
      look.file,
      options.x,
      options.y,
      ...Object.entries(options.where ?? {}).flat().map(quoted),
    ),
    subtitle: sentences(
      `${describeWholeGame(solved)}.`,
      held.length > 0 && WORDS.heldAt({ fields: held }),
      poolingSentence(map),
      look.note,
      grid.includes(undefined) && `A blank square ${blank} that the start leads to.`,
      !solved.converged && stabilitySentence(solved),
    ),
    rows: saved,
    ...style,
    holds: { ...style.holds, states: "count", share: "amount" },
    color: look.color,
    panels: [{
      width: marginLeft + width + 20,
      height: height + 10 + marginBottom,
      marginTop: 10,
      marginRight: 20,
      marginLeft,
      marginBottom,
      x: { ...across.scale, tickRotate: isWordy ? -90 : 0 },
      y: up.scale,
      marks: [
        Plot.raster(grid.map((square) => square && look.fillOf(square)), {
          width: columns,
          height: rows,
          imageRendering: "pixelated",
        }),
        hasRoom ? [INK, PAPER].map(textsIn) : null,
        Plot.frame({ stroke: FAINT }),
      ],
    }],
    hover: () => [{
      columns: across.lines,
      rows: up.lines,
      lines: [
        hoverLine(grid.map((square) => square ? look.lineOf(square) : "Nothing here")),
        hoverLine(grid.map((square) => square && map.areWeighed ? visitsLine(square) : "")),
      ],
    }],
  };
}

function byFields({ x, y }: MapOptions, { labelOf }: PooledMap): string {
  return `by ${labelOf(x)} and ${labelOf(y)}`;
}

/** The first player's payoff. */
export function valueHeatmap<State>(game: SolvedGame<State>, options: MapOptions): Chart {
  const solved = game as SolvedGame;
  const map = pooledMap(solved, options, false);
  const { areChances } = solved;
  const fillOf = ({ value }: MapSquare): number => value.toNumber();
  const shown = solved.players === 1 ? "The mean payoff" : "Player 0's payoff";
  const textOf = ({ value }: MapSquare): string =>
    areChances ? percent(value, 1) : `${Number(value.toFixed(2))}`;
  return {
    title: `${shown}, ${byFields(options, map)}`,
    ...mapOf(solved, options, map, {
      file: "values",
      color: fittedScale("Payoff", map.squares.map(fillOf), areChances),
      fillOf,
      textOf,
      lineOf: (square) => `${shown}: ${areChances ? textOf(square) : cellText(square.value)}`,
    }),
  };
}

/** The best move. It is pale where that depends on a pooled field, and grey if several are as good. */
export function moveHeatmap<State>(game: SolvedGame<State>, options: MapOptions): Chart {
  const solved = game as SolvedGame;
  const map = pooledMap(solved, options, true);
  const nameOf = ({ moves }: MapSquare): string =>
    moves.length > 1 ? "several" : printable(moves[0]!);
  const fillOf = (square: MapSquare): string =>
    square.share < 1 ? `mostly ${nameOf(square)}` : nameOf(square);
  const moves = [...new Set(map.squares.filter(({ moves }) => moves.length === 1).map(nameOf))];
  if (moves.length > MOVE_COLORS.length) {
    throw new InputError(
      `this map has colours for ${MOVE_COLORS.length} moves, but ${moves.length} different ` +
        "ones are best in it",
    );
  }
  const shown = new Set(map.squares.map(fillOf));
  const legend = [...moves, "several"].flatMap((move, i) => {
    const color = i < moves.length ? MOVE_COLORS[i]! : GREY;
    return [[move, color], [`mostly ${move}`, paler(color)]];
  }).filter(([name]) => shown.has(name!));
  const shareOf = ({ share }: MapSquare): string =>
    share > 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
  const depends = map.squares.some(({ share }) => share < 1);
  return {
    title: `The best move, ${byFields(options, map)}`,
    ...mapOf(solved, options, map, {
      file: "moves",
      color: {
        type: "ordinal",
        domain: legend.map(([name]) => name),
        range: legend.map(([, color]) => color),
        label: "Best move",
      },
      fillOf,
      textOf: (square) =>
        square.share < 1 ? `${nameOf(square)}\n${shareOf(square)}` : nameOf(square),
      lineOf: (square) =>
        `Best move: ${square.moves.map(printable).join(" or ")}` +
        (square.share < 1 ? `, ${shareOf(square)} of the time` : ""),
      note: depends &&
        "In a pale square the best move depends on those, and the commonest is shown.",
    }),
    decides: "move",
  };
}

function paler(color: string): string {
  const { r, g, b } = parseHex(color)!;
  const pale = (part: number): number => part + PALE * (1 - part);
  return formatRgb({ mode: "rgb", r: pale(r), g: pale(g), b: pale(b) });
}
