/** Charts that sum up a whole reroll game or one deal. */
import * as Plot from "@observablehq/plot";
import { checkOptions } from "../../common/checks.ts";
import { InputError } from "../../common/input_error.ts";
import type { OnProgress, ProgressOptions } from "../../common/progress.ts";
import { progressOf, stepOf } from "../../common/progress.ts";
import { printable } from "../../common/text.ts";
import { cutKey } from "../../dice/roll.ts";
import type { GameAlone } from "../../engines/reroll/alone.ts";
import { gameFairness } from "../../engines/reroll/fairness.ts";
import { type GameRules, type RerollGame, seatName } from "../../engines/reroll/game.ts";
import type { AnyScore } from "../../engines/reroll/kit.ts";
import { Fraction } from "../../exact/fraction.ts";
import { isRecord } from "../../exact/values.ts";
import { sentences } from "../answer.ts";
import { checkList, checkResult } from "../arguments.ts";
import { decimalText, percent } from "../cells.ts";
import type { Chart } from "../charts/chart.ts";
import { marginFor } from "../charts/labels.ts";
import {
  bandAxis,
  barPanel,
  heatmapMarks,
  MARGINS,
  numberAxis,
  panelTitle,
  percentAxis,
  sharePanel,
} from "../charts/marks.ts";
import {
  bestScale,
  BLUE,
  chanceScale,
  DASHED,
  frequencyScale,
  playerScale,
  SEAT_COLORS,
} from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { variantName } from "../names.ts";
import { mostCutNote } from "../rolls/notes.ts";
import { type AnyStrategy, type AnyTable, checkStrategy, matchupRows } from "./every_deal.ts";
import {
  adviceSentence,
  type AnyOdds,
  dealChanges,
  describeDeal,
  diceText,
  keepColumns,
  keepRows,
  positionAnswer,
  valuesAreScores,
} from "./position.ts";
import { gameName, labels, PAYOFF_MEANS, scoreText, subjectOf } from "./subject.ts";
import { aloneAnswer } from "./whole_game.ts";
import { WORDS } from "./words.ts";

/** More than this leave no room for their names. */
const MAX_CATEGORIES = 12;

function aboutAlone({ rules }: { rules: object }): string {
  const name = gameName(rules as GameRules);
  return `${name}: one player rolls and may reroll some dice, for a high score.`;
}

/** Every keep in one position, best first. */
export function keepsChart(odds: AnyOdds): Chart {
  const { table } = positionAnswer(odds);
  const { player } = odds;
  const subject = subjectOf(odds);
  const areScores = valuesAreScores(odds);
  const keeps = keepRows(odds);
  const bars = keeps.map(({ keep, value, best }) => ({
    label: diceText(keep, subject),
    value: value.toNumber(),
    kind: best,
    text: areScores ? decimalText(value) : percent(value),
  }));
  const x = areScores
    ? numberAxis("Mean score", { grid: true, zero: true })
    : percentAxis(`Payoff to ${player}`, { domain: [0, bars[0]!.value || 1] });
  const path = `${subject.folder}/keeps-chart-for-${player}`;
  return {
    name: variantName(path, () => dealChanges(odds)),
    about: odds.seats.length > 1 ? subject.about : aboutAlone(odds),
    title: `Every way for ${player} to play ${describeDeal(odds)}`,
    subtitle: odds.mix
      ? sentences(
        "The value of each keep against the other's best play.",
        adviceSentence(odds, subject),
      )
      : "The value of each keep in this deal, with best play by everyone afterwards.",
    rows: table().rows,
    ...keepColumns(odds),
    exact: ["value"],
    color: bestScale("Keep"),
    panels: [barPanel(bars, { x, y: "Dice kept" })],
  };
}

/** How often one player alone ends on each score. */
export function scoresChart(alone: GameAlone<AnyScore>): Chart {
  const { shown: _, ...table } = aloneAnswer(alone).table();
  const scores = alone.distribution.map(({ score }) => scoreText(score));
  const every = Math.ceil(scores.length / 24);
  const ticks = scores.filter((_, i) => i % every === 0);
  return {
    ...table,
    about: aboutAlone(alone),
    panels: [{
      ...MARGINS,
      height: 300,
      marginLeft: 64,
      x: bandAxis("Score", scores, { padding: 0.15, ticks }),
      y: percentAxis("Share of turns", { ticks: 6 }),
      marks: [Plot.barY([...table.rows], { x: scores, y: "chance", fill: BLUE }), Plot.ruleY([0])],
    }],
  };
}

/** Each seat's payoff before any roll, in each of some games, by the names given to them. */
export function seatsChart(
  games: Readonly<Record<string, RerollGame<unknown>>>,
  options: { players?: number } & ProgressOptions = {},
): Chart {
  checkOptions(options, ["players", "onProgress"]);
  if (!isRecord(games) || typeof games.score === "function" || Array.isArray(games.seats)) {
    throw new InputError(
      'seatsChart takes an object of name to game, such as { "As played": game }',
    );
  }
  const names = checkList("the games", Object.keys(games));
  const step = (i: number): OnProgress => stepOf(progressOf(options), i, names.length);
  const solved = names.map((name, i) =>
    gameFairness(games[name]!, { ...options, onProgress: step(i) })
  );
  const rows = solved.flatMap(({ seats }, i) =>
    seats.map((payoff, seat) => ({
      rules: names[i]!,
      player: seatName(seat),
      payoff,
      ...cutKey([solved[i]!]),
    }))
  );
  const domain = [...new Set(rows.map(({ player }) => player))];
  const color = { domain, range: SEAT_COLORS.slice(0, domain.length), label: "Player" };
  const parts = rows.map((row) => ({ bar: row.rules, part: row.player, value: row.payoff }));
  const panel = sharePanel(parts, color, { x: "Each seat's payoff", y: "Rules" });
  const alike = solved.every(({ seats }) => seats.length === domain.length);
  const fair = alike ? domain.slice(1).map((_, i) => new Fraction(i + 1, domain.length)) : [];
  const gameNames = [...new Set(solved.map(({ rules }) => gameName(rules)))];
  const players = (options.players ?? 2) > 2 ? [`${options.players} players`] : [];
  return {
    name: variantName(`${subjectOf(solved[0]!).folder}/seats`, () => [...players, ...names]),
    about: sentences(WORDS.aboutGame({ name: gameNames }), PAYOFF_MEANS),
    title: `Is it fair? ${gameNames.join(", ")}`,
    subtitle: sentences(
      "In percent, before any roll and with best play by all.",
      alike && "In a fair game each seat's share would end at a dashed line.",
      mostCutNote(solved),
    ),
    caption: rulesOfEach(names, solved.map((each) => subjectOf(each).mentions)),
    rows,
    ...decidedBy("payoff"),
    color,
    panels: [{ ...panel, marks: [panel.marks, Plot.ruleX(fair, DASHED)] }],
  };
}

/** The first game's rules in full, and how each other differs from it. */
function rulesOfEach(names: readonly string[], rules: readonly string[][]): string {
  const lines = rules.map((own, i) => {
    const said = own.filter((rule) => i === 0 || !rules[0]!.includes(rule));
    const lacking = rules[0]!.length > own.length;
    return `${printable(names[i]!)}: ${(lacking ? own : said).join(", ") || "the same"}.`;
  });
  return sentences(
    lines[0],
    lines.length > 1 && "Of those rules, the others change these.",
    ...lines.slice(1),
  );
}

/** A's payoff by the categories of the two opening hands. */
export function categoryHeatmap(table: AnyTable): Chart {
  checkResult("dicePokerTable or gameTable", table, typeof table?.overall === "function");
  const [mine, theirs] = [table, table.second ?? table].map(({ categories }) => {
    const distinct = [...new Set(categories)];
    if (distinct.length <= MAX_CATEGORIES) return distinct;
    throw new InputError(
      `this chart has room for ${MAX_CATEGORIES} categories, found ${distinct.length}; give ` +
        "the game a category that bands its hands",
    );
  });
  const subject = subjectOf(table);
  const rows = matchupRows(table);
  const color = chanceScale(`A's ${subject.payoff}`);
  const title = `A's ${subject.payoff} by the category of each opening hand`;
  const squares = rows.map(({ a, b, payoff }) => ({ x: b, y: a, value: payoff }));
  return {
    ...labels(subject, "category-matchups", title),
    subtitle: "In percent, averaged over the deals in each square by how likely they are.",
    rows: rows.map(({ a, b, payoff }) => ({ a, b, [subject.payoffKey]: payoff })),
    ...decidedBy(subject.payoffKey, { a: "text", b: "text" }),
    color,
    panels: [{
      height: 460,
      ...MARGINS,
      marginLeft: marginFor(mine!),
      x: bandAxis("B's opening hand", theirs!),
      y: bandAxis("A's opening hand", rows.map(({ a }) => a).reverse()),
      marks: heatmapMarks(squares, color, 1, 14),
    }],
  };
}

/** How often each player rerolls how many dice. */
export function rerollChart(strategy: AnyStrategy): Chart {
  const subject = checkStrategy(strategy);
  const rows = strategy.rerolls.filter(({ opening }) => opening === "all")
    .map(({ player, dice, chance }) => ({ player, dice, chance }));
  const place = { fx: "dice", x: "player", y: "chance" };
  return {
    ...labels(subject, "reroll-frequency", "How many dice each player rerolls"),
    subtitle: "On the first reroll, with best play, over all deals by how likely they are.",
    rows,
    ...decidedBy("chance"),
    color: playerScale(),
    panels: [{
      height: 340,
      ...MARGINS,
      marginTop: 24,
      marginLeft: 64,
      fx: { label: "Dice rerolled", axis: "bottom", padding: 0.2 },
      x: { axis: null, padding: 0.05 },
      y: percentAxis("Share of games", { ticks: 6 }),
      marks: [
        Plot.barY(rows, { ...place, fill: "player" }),
        Plot.text(rows, { ...place, text: ({ chance }) => percent(chance, 1), dy: -8 }),
      ],
    }],
  };
}

/** The same, for each category of opening hand. */
export function rerollsByCategory(strategy: AnyStrategy): Chart {
  const subject = checkStrategy(strategy);
  const rows = strategy.rerolls.filter(({ opening }) => opening !== "all");
  const color = frequencyScale("Share of games");
  const categoriesOf = (seat: number): string[] =>
    rows.filter(({ player }) => player === seatName(seat)).map(({ opening }) => opening).reverse();
  const most = Math.max(...[0, 1].map((seat) => new Set(categoriesOf(seat)).size));
  return {
    ...labels(subject, "reroll-frequency-by-category", "Rerolls by the player's own opening hand"),
    subtitle: "On the first reroll, in percent. Each row of a panel adds up to 100.",
    rows,
    ...decidedBy("chance"),
    color,
    panels: ["A, who plays first", "B, who replies"].map((title, seat) => {
      const categories = categoriesOf(seat);
      const hasAxis = seat === 0 || strategy.second !== undefined;
      const marginLeft = hasAxis ? marginFor(categories) : 20;
      const squares = rows.filter(({ player }) => player === seatName(seat))
        .map(({ dice, opening, chance }) => ({ x: dice, y: opening, value: chance }));
      return {
        width: marginLeft + 360,
        height: 75 + Math.max(295, 20 * most),
        ...MARGINS,
        marginTop: 30,
        marginRight: 0,
        marginLeft,
        x: bandAxis("Dice rerolled", squares.map(({ x }) => x)),
        y: bandAxis("Opening hand", categories, { axis: hasAxis ? "left" : null }),
        marks: [heatmapMarks(squares, color, 1), panelTitle(title)],
      };
    }),
  };
}
