/** Heatmaps of any whole game, over two fields of its state. */
import * as Plot from "@observablehq/plot";
import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { describe } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import { compareOutcomes, outcomeKey, quoted } from "../../dice/outcome.ts";
import { stateText } from "../../graph/routes.ts";
import type { SolvedGame, StateRow } from "../../engines/states/solve.ts";
import { middleOf } from "../../exact/bounds.ts";
import { isRecord } from "../../exact/values.ts";
import { sentences } from "../answer.ts";
import { checkResult } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor, shortName } from "../charts/labels.ts";
import { numberAxis } from "../charts/marks.ts";
import { chanceScale, FAINT, GREY, SEAT_COLORS, WIDTH } from "../charts/theme.ts";
import { fieldCell, flatRows, stateStyle } from "./rows.ts";
import { describeWholeGame, gameFileName } from "./subject.ts";
import { WORDS } from "./words.ts";

/** The fields along each side. The others are as in `where`, or else as at the start. */
interface MapOptions {
  x: string;
  y: string;
  where?: Readonly<Record<string, unknown>>;
}

type Fields = Record<string, unknown>;
type Square = StateRow<Fields>;

const MAX_VALUES = 600;
const SIDE = 600;
const MAX_TICKS = 12;
const MOVE_COLORS = SEAT_COLORS.filter((color) => color !== GREY);

/** The states on a map, and the fields that they share in words. */
function squaresOf(
  solved: SolvedGame,
  options: MapOptions,
  onlyChoices: boolean,
): { squares: Square[]; held: string[] } {
  checkResult("solveGame", solved, typeof solved?.rows === "function");
  checkOptions(options, ["x", "y", "where"]);
  const { x, y, where = {} } = options;
  if (!isRecord(where) || x in where || y in where) {
    throw new InputError("where is an object of the fields other than x and y");
  }
  if (x === y || typeof x !== "string" || typeof y !== "string") {
    throw new InputError(
      `x and y name two different fields of a state, found ${describe(x)} and ${describe(y)}`,
    );
  }
  const start = solved.state instanceof Object ? solved.state : {};
  const fixed = Object.entries({ ...start, ...where }).filter(([field]) =>
    field !== x && field !== y
  );
  const wanted = fixed.map(([field, value]) => [field, outcomeKey(value)] as const);
  const fields = new Set<string>();
  const isOnMap = (state: unknown): boolean => {
    if (!(state instanceof Object)) return false;
    for (const field of Object.keys(state)) fields.add(field);
    return x in state && y in state &&
      wanted.every(([field, key]) =>
        field in state && outcomeKey((state as Fields)[field]) === key
      );
  };
  const found = [...solved.rows(isOnMap)];
  const squares = found.filter(({ move }) => !onlyChoices || move !== undefined);
  for (const field of [x, y, ...Object.keys(where)]) {
    checkChoice("a field of the state", field, [...fields]);
  }
  const held = fixed.map(([field, value]) => `${printable(field)} ${quoted(value)}`);
  if (squares.length > 0) return { squares: squares as Square[], held };
  if (found.length > 0) throw new InputError("none of the states on this map opens with a choice");
  throw new InputError(
    `no state has ${(held.length > 0 ? held : [x, y]).join(", ")}; give other values in where`,
  );
}

/** A field's values in order along one side, each one unit wide. */
function sideOf(
  field: string,
  squares: readonly Square[],
): { scale: Plot.ScaleOptions; labels: string[]; places: number[] } {
  const byKey = new Map(squares.map(({ state }) => [outcomeKey(state[field]), state[field]]));
  checkInteger(`the number of values of ${field}`, byKey.size, 1, MAX_VALUES);
  const values = [...byKey.values()].sort(compareOutcomes);
  const placeOf = new Map(values.map((value, place) => [outcomeKey(value), place]));
  const labels = values.map((value) => shortName(printable(`${fieldCell(value)}`), 14));
  const every = [1, 2, 5, 10, 20, 50].find((step) => values.length <= step * MAX_TICKS)!;
  // Where the values more or less count up, the ticks fall on round ones.
  const countUp = values.every(Number.isInteger) &&
    Number(values.at(-1)) - Number(values[0]) < 1.2 * values.length;
  const isTick = (place: number): boolean =>
    (countUp ? Number(values[place]) : place) % every === 0;
  const scale = numberAxis(printable(field), {
    domain: [0, values.length],
    ticks: [...values.keys()].filter(isTick).map((place) => place + 0.5),
    tickFormat: (tick) => labels[Math.floor(tick)]!,
  });
  const places = squares.map(({ state }) => placeOf.get(outcomeKey(state[field]))!);
  return { scale, labels, places };
}

function mapOf(
  solved: SolvedGame,
  { x, y }: MapOptions,
  { squares, held }: ReturnType<typeof squaresOf>,
  file: string,
  fillOf: (square: Square) => number | string,
): Omit<Chart, "title"> {
  const across = sideOf(x, squares);
  const up = sideOf(y, squares);
  const [width, height] = [across.labels.length, up.labels.length];
  const grid = Array<Square | undefined>(width * height).fill(undefined);
  squares.forEach((square, i) => {
    const at = up.places[i]! * width + across.places[i]!;
    const other = grid[at];
    if (other) {
      throw new InputError(
        `${stateText(square.state)} and ${stateText(other.state)} fall on one square; fix a ` +
          "field that tells them apart in where",
      );
    }
    grid[at] = square;
  });
  const rows = [...flatRows(grid.filter((square) => square !== undefined), [x, y])];
  const marginLeft = marginFor(up.labels);
  const isWordy = across.labels.some(({ length }) => length > 6);
  const marginBottom = isWordy ? marginFor(across.labels) : 45;
  return {
    name: gameFileName(solved, file, x, y, ...held),
    subtitle: sentences(
      `${describeWholeGame(solved)}.`,
      held.length > 0 && WORDS.heldAt({ fields: held }),
      grid.includes(undefined) &&
        (file === "moves"
          ? "A blank square has no choice, or is a state that the start does not lead to."
          : "A blank square is a state that the start does not lead to."),
    ),
    rows,
    ...stateStyle(solved, rows),
    panels: [{
      width: Math.min(WIDTH, marginLeft + SIDE + 20),
      height: Math.min(SIDE, 60 * height) + 10 + marginBottom,
      marginTop: 10,
      marginRight: 20,
      marginLeft,
      marginBottom,
      x: { ...across.scale, tickRotate: isWordy ? -90 : 0 },
      y: up.scale,
      marks: [
        Plot.raster(grid.map((square) => square && fillOf(square)), {
          width,
          height,
          imageRendering: "pixelated",
        }),
        Plot.frame({ stroke: FAINT }),
      ],
    }],
  };
}

/** The first player's payoff. */
export function valueHeatmap<State>(game: SolvedGame<State>, options: MapOptions): Chart {
  const solved = game as SolvedGame;
  const found = squaresOf(solved, options, false);
  const valueOf = (square: Square): number => middleOf(square).toNumber();
  const values = found.squares.map(valueOf).sort((x, y) => x - y);
  const label = "Payoff";
  const shown = solved.players === 1 ? "The mean payoff" : "Player 0's payoff";
  const domain = [values[0], values.at(-1)];
  return {
    title: `${shown}, by ${printable(options.x)} and ${printable(options.y)}`,
    ...mapOf(solved, options, found, "values", valueOf),
    color: solved.areChances
      ? chanceScale(label)
      : { type: "linear", scheme: "viridis", domain, label },
  };
}

/** The best move. A state in which more than one is or may be best is grey. */
export function moveHeatmap<State>(game: SolvedGame<State>, options: MapOptions): Chart {
  const solved = game as SolvedGame;
  const found = squaresOf(solved, options, true);
  const several = "several";
  const moveOf = ({ move, equals }: Square): string =>
    equals!.length > 0 ? several : printable(move!);
  const shown = new Set(found.squares.map(moveOf));
  const moves = [...shown].filter((move) => move !== several);
  if (moves.length > MOVE_COLORS.length) {
    throw new InputError(
      `this map has colours for ${MOVE_COLORS.length} moves, but ${moves.length} different ` +
        "ones are best in it",
    );
  }
  const domain = shown.has(several) ? [...moves, several] : moves;
  const range = domain.map((move, i) => move === several ? GREY : MOVE_COLORS[i]);
  return {
    title: `The best move, by ${printable(options.x)} and ${printable(options.y)}`,
    ...mapOf(solved, options, found, "moves", moveOf),
    decides: "move",
    color: { domain, range, label: "Best move" },
  };
}
