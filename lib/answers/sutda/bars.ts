/** Sutda hands as bars. */
import type * as Plot from "@observablehq/plot";
import { InputError } from "../../common/input_error.ts";
import { groupBy } from "../../common/lists.ts";
import { nameInWords } from "../../common/phrases.ts";
import { sumFractions } from "../../exact/fraction.ts";
import { cardsInWords, DECK, type TypedCards } from "../../games/sutda/cards.ts";
import { fullName, isSpecialName } from "../../games/sutda/hands.ts";
import { type SutdaChances, sutdaOdds, sutdaTable } from "../../games/sutda/odds.ts";
import { resolveSetting, rivalHands, type SutdaOptions } from "../../games/sutda/rules.ts";
import { type Outcome, OUTCOMES } from "../../games/sutda/showdown.ts";
import type { NameColumns } from "../../games/sutda/three_cards.ts";
import { checkList, refuseVaried } from "../arguments.ts";
import type { Chart } from "../charts/chart.ts";
import type { BarPart } from "../charts/marks.ts";
import { barPanel, numberAxis, panelTitle, percentAxis, sharePanel } from "../charts/marks.ts";
import { bestScale, BLUE, GREY, RED, YELLOW } from "../charts/theme.ts";
import { decidedBy } from "../columns.ts";
import { variantName, variantTitle } from "../names.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { handAnswer } from "./hand.ts";
import { byName, type CardsRow, handRow, type RankRow, rankRows } from "./ranks.ts";
import {
  aboutSutda,
  chartName,
  describeSetting,
  describeTable,
  fullByDefault,
  outcomesUnder,
  refuseOptions,
  tableChanges,
} from "./setting.ts";
import { WORDS } from "./words.ts";

const COLORS: Record<Outcome, string> = { win: BLUE, tie: GREY, redeal: YELLOW, loss: RED };
const SPECIAL_HANDS_AND_PREY = ["3b 7a", "4a 7a", "4a 9a", "4r 9r", "9a 9r", "1b 8b"];
const USUAL_TABLE_SIZES = [1, 5];

function outcomeScale(outcomes: readonly Outcome[]): Plot.ScaleOptions {
  const range = outcomes.map((each) => COLORS[each]);
  return { domain: outcomes, range, label: GENERAL_WORDS.outcome(), tickFormat: nameInWords };
}

function outcomeParts(bar: string, chances: SutdaChances): BarPart[] {
  return OUTCOMES.map((part) => ({ bar, part, value: chances[part] }))
    .filter(({ value }) => value.numerator > 0n);
}

/** How one hand ends, with a bar for each way to play three cards. */
export function handChart(hand: TypedCards, options: SutdaOptions = {}): Chart {
  const { table, plays, setting } = handAnswer(sutdaOdds(hand, options), hand, options);
  const color = outcomeScale(outcomesUnder(setting));
  const parts = plays.flatMap((option) => outcomeParts(cardsInWords(option.play), option));
  const panel = sharePanel(parts, color, { x: WORDS.shareOfDeals(), y: WORDS.play() });
  return { ...table(), about: aboutSutda(setting), color, panels: [{ ...panel, width: 560 }] };
}

/** Win, tie and loss for each rank. */
export function rankChart(options: SutdaOptions = {}): Chart<RankRow> {
  const setting = resolveSetting(options);
  const rows = rankRows(sutdaTable(options));
  const color = outcomeScale(outcomesUnder(setting));
  const parts = rows.flatMap((row) => outcomeParts(fullName(row), row));
  return {
    name: chartName("ranks", setting, "simple"),
    about: aboutSutda(setting),
    title: `How each rank fares: ${describeSetting(setting)}`,
    subtitle: "In percent, averaged over the cards that make each rank.",
    rows,
    ...decidedBy("win"),
    color,
    panels: [sharePanel(parts, color, { x: WORDS.shareOfDeals(), y: "Your hand" })],
  };
}

/** How simple hands of one rank differ, through the cards they take out of the deck. */
export function cardEffectChart(
  options: Pick<SutdaOptions, "seen"> = {},
): Chart<CardsRow & { handsBeaten: number }> {
  const setting = resolveSetting(options);
  if (setting.rules.full || setting.opponents > 1 || setting.shown.length > 0) {
    throw new InputError(
      "cardEffectChart is for one opponent under the simple rules; it takes only seen, as " +
        "bare months",
    );
  }
  const count = rivalHands(setting);
  const rows = byName(sutdaTable(options)).flat().filter(({ cards: [x, y] }) => x !== y)
    .map((row) => ({ ...handRow(row), handsBeaten: row.win.times(count).toNumber() }));
  const bars = [...groupBy(rows, fullName)].flatMap(([name, hands]) =>
    [...groupBy(hands, ({ handsBeaten }) => handsBeaten)].sort(([x], [y]) => y - x)
      .map(([value, alike], i) => {
        const label = `${name}: ${alike.map(({ cards }) => cards.join("+")).join(", ")}`;
        return { label, value, kind: i === 0, text: String(value) };
      })
  );
  const x = numberAxis("Hands beaten", { grid: true });
  return {
    name: chartName("card-effects", setting, "simple"),
    about: aboutSutda(setting),
    title: variantTitle("Same rank, different cards, different odds", tableChanges(setting)),
    subtitle:
      `How many of the opponent's ${count} hands each non-pair beats, under the simple rules.`,
    rows,
    ...decidedBy("handsBeaten"),
    color: bestScale("Cards for that rank"),
    panels: [barPanel(bars, { x, y: "Your hand" })],
  };
}

/** How often each hand is dealt. The rules are full unless `options` says otherwise. */
export function frequencyChart(options: Omit<SutdaOptions, "opponents"> = {}): Chart {
  refuseOptions("frequencyChart", options, "opponents");
  const setting = resolveSetting(fullByDefault(options));
  const left = DECK.length - setting.seen.length - setting.shown.length;
  const count = left * (left - 1) / 2;
  const rows = byName(sutdaTable(fullByDefault(options))).map((hands) => {
    const dealt = sumFractions(hands.map((hand) => hand.dealt));
    return { ...hands[0]!.name, ways: dealt.times(count).toNumber(), dealt };
  });
  const bars = rows.map((row) => ({
    label: fullName(row),
    value: row.dealt.toNumber(),
    kind: isSpecialName(row) ? "hunter or redeal" : "ordinary",
    text: String(row.ways),
  }));
  const kinds = [...new Set(bars.map(({ kind }) => kind))];
  return {
    name: chartName("hand-frequency", setting, "full"),
    about: aboutSutda(setting),
    title: `How often each hand is dealt: ${describeTable(setting)}`,
    subtitle:
      "Strongest first, with any special hands last. The number beside a bar is how many of " +
      `the ${count} pairs of cards make that hand.`,
    rows,
    ...decidedBy("dealt", { ways: "amount" }),
    color: { domain: kinds, range: [BLUE, YELLOW].slice(0, kinds.length), label: WORDS.hand() },
    panels: [barPanel(bars, { x: percentAxis(WORDS.shareOfDeals()), y: WORDS.hand() })],
  };
}

type SpecialRow =
  & { opponents: number; cards: string; specialHands: boolean }
  & NameColumns
  & Pick<SutdaChances, Outcome>;

/** The four special hands and two of their victims, with the special rules and without. */
export function specialHandsChart(
  tableSizes: readonly number[] = USUAL_TABLE_SIZES,
  options: Omit<SutdaOptions, "opponents" | "specialHands"> = {},
): Chart<SpecialRow> {
  const sizes = [...new Set(checkList("the numbers of opponents", tableSizes))];
  for (const key of ["opponents", "specialHands"]) refuseVaried("specialHandsChart", options, key);
  const full = { ...fullByDefault(options), specialHands: true };
  const setting = resolveSetting(full);
  const held = new Set(sutdaTable(full).map(({ cards }) => cards.join(" ")));
  const rows = sizes.flatMap((opponents) =>
    SPECIAL_HANDS_AND_PREY.filter((hand) => held.has(hand)).flatMap((hand) =>
      specialRows(hand, { ...full, opponents })
    )
  );
  const color = outcomeScale(OUTCOMES);
  const unusual = `${sizes}` === `${USUAL_TABLE_SIZES}` ? "" : `${sizes} opponents`;
  return {
    name: variantName("sutda/special-hands", () => [unusual, ...tableChanges(setting)]),
    about: aboutSutda(setting),
    title: variantTitle("What the hunters and redeals are worth", tableChanges(setting)),
    subtitle:
      "The special hands and hands that they hunt, in percent: with the special hands in play, and without.",
    rows,
    ...decidedBy("win"),
    color,
    columns: 1,
    panels: [...groupBy(rows, ({ opponents }) => opponents)].map(([count, own]) => {
      const parts = own.flatMap((row) => {
        const { cards, specialHands } = row;
        const bar = specialHands ? `${fullName(row)}, ${cards}: with` : `${cards}: without`;
        return outcomeParts(bar, row);
      });
      const axes = { x: WORDS.shareOfDeals(), y: "Your hand", together: 2 };
      const panel = sharePanel(parts, color, axes);
      const marks = [panel.marks, panelTitle(WORDS.opponents({ count }))];
      return { ...panel, marginTop: 30, height: panel.height! + 20, marks };
    }),
  };
}

/** A hand's chances with the hunters and redeals in play, and without them. */
function specialRows(cards: string, options: SutdaOptions & { opponents: number }): SpecialRow[] {
  const { opponents, seen, shown } = options;
  const special = sutdaOdds(cards, options);
  const plain = sutdaOdds(cards, { rules: "full", opponents, seen, shown, specialHands: false });
  return [true, false].map((specialHands) => {
    const { win, tie, redeal, loss } = specialHands ? special : plain;
    return { opponents, cards, specialHands, ...special.names[0]!, win, tie, redeal, loss };
  });
}
