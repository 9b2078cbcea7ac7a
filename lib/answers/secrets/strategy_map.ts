/** A heatmap of a strategy, over what its player sees. */
import { checkChoice, checkInteger, checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { compareOutcomes, outcomeKey, quoted } from "../../dice/outcome.ts";
import type { StrategyRow } from "../../engines/secrets/rows.ts";
import { asChance, chanceOf, type Fraction, sumFractions } from "../../exact/fraction.ts";
import type { SolvedSecrets } from "../../games/whole_games.ts";
import { sentences } from "../answer.ts";
import { checkResult } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import { type PanelSide, settingsPanel } from "../charts/settings_panel.ts";
import { frequencyScale } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { type FieldOptions, type Fields, MapFields } from "../states/map_fields.ts";
import { fieldCell } from "../states/rows.ts";
import { gameFileName } from "../states/subject.ts";
import { closenessSentence, describeSecrets } from "./position.ts";

/** Without `y`, a row is a move. */
interface StrategyOptions extends FieldOptions {
  x: string;
  y?: string;
  move?: string;
  /** Default 0. */
  player?: number;
}

const MAX_VALUES = 60;

/** How often a player takes a move, over two fields of their view; or each move, over one. */
export function strategyHeatmap<State, View>(
  game: SolvedSecrets<State, View>,
  options: StrategyOptions,
): Chart {
  const solved = game as SolvedSecrets;
  checkResult("solveGame", solved, typeof solved?.advise === "function");
  if (!solved.hasSecrets) {
    throw new InputError(
      "this game has no sees; chart it with moveHeatmap, or show its advice or rows for its mixes",
    );
  }
  checkOptions(options, ["x", "y", "move", "player", "where", "labels"]);
  const { x, y, move, player = 0, where = {} } = options;
  if (y !== undefined && move === undefined) {
    throw new InputError("with a field y, give the move whose chance to draw");
  }
  checkInteger("player", player, 0, solved.players - 1);
  const fields = new MapFields(y === undefined ? [x] : [x, y], options);
  const { held } = fields;
  const isOnMap = (view: unknown, viewer: number): boolean =>
    viewer === player && fields.fits(view);
  const found = [...solved.rows(isOnMap)] as StrategyRow<Fields>[];
  fields.checkSeen("a field of the view");
  if (found.length === 0) {
    throw new InputError(
      `player ${player} never has a choice${held.length > 0 ? ` with ${held.join(", ")}` : ""}`,
    );
  }
  const names = [...new Set(found.map((row) => row.move))];
  if (move !== undefined) checkChoice("move", `${move}`, names);
  const rows = found.filter((row) => move === undefined || row.move === `${move}`);
  const downOf = (row: StrategyRow<Fields>): unknown => y === undefined ? row.move : row.view[y];
  const pools = [...groupBy(rows, (row) => outcomeKey([row.view[x], downOf(row)])).values()];
  const squares = pools.map((pool) => ({
    x: labelFor(pool[0]!.view[x]),
    y: labelFor(downOf(pool[0]!)),
    value: meanChance(pool),
  }));
  const sideOf = (label: string, values: unknown[]): PanelSide => {
    const distinct = [...new Set(values.map(labelFor))];
    if (distinct.length <= MAX_VALUES) return { label, values: distinct };
    throw new InputError(
      `${label} has ${distinct.length} values, but a side has room for ${MAX_VALUES}; ` +
        `fix it with where, as in where: { ${label}: ${quoted(values[0])} }, or read the rows`,
    );
  };
  const across = sideOf(fields.labelOf(x), rows.map(({ view }) => view[x]).sort(compareOutcomes));
  const down = y === undefined
    ? sideOf("move", rows.map((row) => row.move))
    : sideOf(fields.labelOf(y), rows.map(downOf).sort(compareOutcomes));
  const color = frequencyScale("Chance");
  return {
    name: gameFileName(
      solved,
      "strategy",
      `${player}`,
      move ?? "",
      x,
      y ?? "",
      ...Object.entries(where).flat().map(quoted),
    ),
    title: `How often player ${player} plays ${move === undefined ? "each move" : quoted(move)}, ` +
      `by ${across.label}${y === undefined ? "" : ` and ${down.label}`}`,
    subtitle: sentences(
      `${describeSecrets(solved)}.`,
      held.length > 0 && `With ${held.join(", ")}.`,
      "In percent, of the times that the move is open.",
      pools.some(({ length }) => length > 1) &&
        "A square pools all else that the player knows, by how often it comes up.",
      squares.length < across.values.length * down.values.length &&
        "A blank square has no such choice.",
      pools.some((pool) => pool.every(({ reached }) => reached.numerator === 0n)) &&
        "Some squares come up only if a player leaves best play.",
      solved.isOneOfMany || !solved.converged
        ? closenessSentence(solved)
        : "Other mixes may be as good.",
    ),
    rows: squares.map((square) => ({
      [`view ${x}`]: square.x,
      [y === undefined ? "move" : `view ${y}`]: square.y,
      chance: square.value,
    })),
    ...decidedBy("chance"),
    color,
    panels: [settingsPanel(down, across, squares, color, 0)],
  };
}

/** A list reads as its items. */
function labelFor(value: unknown): string | number {
  if (value === "") return '""';
  const isPlainList = Array.isArray(value) && value.length > 0 &&
    value.every((item) => !(item instanceof Object));
  return isPlainList ? value.join(" ") : fieldCell(value) as string | number;
}

/** Turns that best play never comes to count evenly, if there are no others. */
function meanChance(rows: readonly StrategyRow[]): Fraction {
  const isReached = rows.some(({ reached }) => reached.numerator > 0n);
  const weights = rows.map(({ reached }) => isReached ? reached : chanceOf(1));
  const played = sumFractions(rows.map(({ chance }, i) => chance.times(weights[i]!)));
  return asChance(played.dividedBy(sumFractions(weights)));
}
