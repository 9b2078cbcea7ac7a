/** The best team from a pool of dice, and each die against the others. */
import { percent } from "../../answers/cells.ts";
import type { Chart } from "../../answers/charts/chart.ts";
import { SCREEN } from "../words.ts";
import { cutNote } from "../../answers/rolls/notes.ts";
import { comparisonAnswer } from "../../answers/teams/comparison.ts";
import { diceTable, readingTable } from "../../answers/teams/dice.ts";
import { duelsHeatmap } from "../../answers/teams/dice_charts.ts";
import { type Shortlist, shortlist } from "../../answers/teams/shortlist.ts";
import { teamsChart } from "../../answers/teams/team_charts.ts";
import { attempt, InputError } from "../../common/input_error.ts";
import { lastResult } from "../../common/last_result.ts";
import { printable } from "../../common/text.ts";
import type { NamedDie } from "../../dice/listing.ts";
import { type BestTeams, bestTeams } from "../../engines/teams/best.ts";
import { compareDice, type DiceComparison } from "../../engines/teams/compare.ts";
import type { Section } from "../messages.ts";
import type { QuestionOf } from "../question.ts";
import { errorText, withoutFlags } from "./errors.ts";
import { columnReadings, digitReadings, readingsOf, readPaste } from "./readings.ts";
import {
  chartSection,
  noteSection,
  type Screen,
  tableSection,
  verdictSection,
} from "./sections.ts";

const MAX_DRAWN_DICE = 40;
/** The room that a heatmap needs for its names, and for each die with its number or without. */
const NAMES_WIDTH = 150;
const DIE_WIDTH = { numbered: 32, plain: 13 };

const lastSearch = lastResult<BestTeams>();

export function* answerTeams(question: QuestionOf<"teams">, screen: Screen): Generator<Section> {
  if (question.dice.trim() === "") return yield verdictSection(SCREEN.enterDice());
  const file = attempt(() => readPaste(question));
  if (file instanceof InputError) return yield* askHowToRead(question, file);
  const { dice } = file;
  const summary = withoutFlags(file.summary);
  const reading = readingTable({ ...file, summary });
  yield tableSection("read", reading, { saved: diceTable(dice) });
  if (dice.length < 2) return yield verdictSection(SCREEN.enterDice(), summary);

  const choices = digitReadings(question, file);
  if (choices.length > 0) {
    return yield* [
      verdictSection(SCREEN.oneFaceEach()),
      { kind: "choices", id: "choices", choices } as const,
    ];
  }

  yield { kind: "choices", id: "choices", choices: columnReadings(question) };
  const comparison = compareDice(dice);
  const search = (top: number): BestTeams =>
    lastSearch(question, () => bestTeams(dice, { top, onProgress: screen.onProgress }));
  const teams = shortlist(dice, search);
  if (typeof teams === "string") yield verdictSection(bestDieIn(comparison), teams, summary);
  else yield* teamSections(teams, dice, summary, screen.room);

  const duels = { ...comparisonAnswer(comparison).table(), omitted: ["a", "b", "cut"] };
  const headings = { aName: SCREEN.dieColumn(), bName: SCREEN.againstColumn() };
  yield tableSection("duels", duels, { headings });
  yield heatmapSection(dice, screen.room);
}

function heatmapSection(dice: readonly NamedDie[], room: number): Section {
  const fitting = (width: number): number => Math.floor((room - NAMES_WIDTH) / width);
  const limit = Math.min(MAX_DRAWN_DICE, fitting(DIE_WIDTH.plain));
  if (dice.length > limit) return noteSection("heatmap", SCREEN.noHeatmap({ limit }));
  return chartSection("heatmap", duelsHeatmap(dice, fitting(DIE_WIDTH.numbered)), room);
}

function* askHowToRead(question: QuestionOf<"teams">, error: InputError): Generator<Section> {
  const choices = readingsOf(question, error);
  if (choices.length === 0) throw error;
  yield ["whichLayout", "indexOrFaces"].includes(error.code ?? "")
    ? verdictSection(SCREEN.severalReadings())
    : { kind: "error", id: "verdict", text: errorText(error) };
  yield { kind: "choices", id: "choices", choices };
}

function bestDieIn({ dice, matchups }: DiceComparison): string {
  const held = new Set(
    matchups.flatMap(({ a, b, win, loss }) => {
      const lead = win.compare(loss);
      return lead === 0 ? [a, b] : lead > 0 ? b : a;
    }),
  );
  const best = dice.find((_, i) => !held.has(i + 1));
  return best ? SCREEN.bestDie({ die: printable(best.name) }) : SCREEN.noBestDie();
}

function* teamSections(
  { table, proven, isWhole }: Shortlist,
  dice: readonly NamedDie[],
  summary: string,
  room: number,
): Generator<Section> {
  const best = table.rows[0]!;
  const equals = table.rows.filter(({ wins }) => wins === best.wins).length;
  const shareNames = new Set(dice.map(({ name }) => name)).size < dice.length;
  const taken = best.dice.map((number) => {
    const name = printable(dice[number - 1]!.name);
    return shareNames ? `#${number} ${name}` : name;
  });
  yield verdictSection(
    SCREEN.takeTeam({ dice: taken, chance: percent(best.win, 0) }),
    !proven && `${table.title}.`,
    equals > 1 && SCREEN.equalTeams({ count: equals }),
    SCREEN.teamGame(),
    summary,
  );
  const rows = table.rows.map(({ dice, names, wins, win, ...counts }) => (
    { names, win, dice, wins, ...counts, best: wins === best.wins }
  ));
  const heading = { title: isWhole ? SCREEN.teamsTitle() : table.title, subtitle: cutNote(dice) };
  const omitted = table.omitted?.filter((key) => key !== "names");
  yield tableSection("teams", { ...table, ...heading, rows, omitted }, {
    headings: { names: SCREEN.teamColumn(), win: SCREEN.youWin(), dice: SCREEN.numbersColumn() },
    saved: table,
  });
  if (isWhole) yield chartSection("selection", fromOwnSide(teamsChart(dice)), room);
}

function fromOwnSide(chart: Chart): Chart {
  const panels = chart.panels.map((panel) => ({
    ...panel,
    height: 320,
    x: { ...panel.x, label: SCREEN.yourSum() },
    y: { ...panel.y, label: SCREEN.yourChance() },
  }));
  return { ...chart, about: SCREEN.teamGame(), subtitle: SCREEN.dotIsTeam(), panels };
}
