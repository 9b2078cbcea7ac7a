/** How charts and tables speak of a card. */
import { nameInWords } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import type { CardAim } from "../../engines/scorecard/aim.ts";
import type { ScorecardRules } from "../../engines/scorecard/card.ts";
import type { Filled } from "../../engines/scorecard/filled.ts";
import { type Bounds, middleOf } from "../../exact/bounds.ts";
import { percent } from "../cells.ts";
import { decidedBy } from "../columns.ts";
import { cupWords, readingWords } from "../dice_names.ts";
import { slugOf, variantName } from "../names.ts";
import { rareChance } from "../rolls/notes.ts";
import type { Style } from "../table.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

/** What any result says of its card. */
interface OfACard extends Partial<CardAim> {
  rules: ScorecardRules;
  filled: Filled;
}

function filledWords(filled: Filled): string[] {
  return Object.entries(filled).map(([box, points]) => `${printable(nameInWords(box))} ${points}`);
}

/** What is played for, with its worth: a mean total, or a chance. */
export function aimWords(result: CardAim & Bounds): string {
  const { aim, target } = result;
  const worth = middleOf(result);
  return WORDS[`aim:${aim}`]({ worth: aim === "mean" ? worth.toFixed(2) : percent(worth), target });
}

/** The column for what is played for. */
export function worthKey({ aim }: CardAim): "mean" | "chance" {
  return aim === "mean" ? "mean" : "chance";
}

/** For a table with that column, and its bounds. */
export function aimStyle(result: CardAim): Style {
  const holds = result.aim === "mean" ? "amount" : "chance";
  const key = worthKey(result);
  return decidedBy(key, { [key]: holds, givesAway: holds, lower: holds, upper: holds });
}

/** The game in a line, for a chart. */
export function aboutCard({ rules }: OfACard): string {
  const name = printable(nameInWords(rules.name));
  return `${name}: each turn, roll and reroll the dice, then score them in one open box.`;
}

/** The rules, and the boxes that are filled. */
export function describeCard(result: OfACard): string {
  const { name, rerolls, boxes, bonus, joker, fiveAlike, cut } = result.rules;
  const rules = [
    printable(nameInWords(name)),
    cupWords(result.rules),
    ...readingWords(result.rules),
    ...cut ? [GENERAL_WORDS.cutInGame({ chance: rareChance(cut) })] : [],
    GENERAL_WORDS.rerolls({ count: rerolls }),
    WORDS.cardBoxes({ count: boxes.length }),
    ...bonus ? [WORDS.cardBonus(bonus)] : [],
    ...joker ? [WORDS[`joker:${joker}`]()] : [],
    ...fiveAlike === undefined ? [] : [WORDS[`fiveAlike:${fiveAlike}`]()],
  ].join(", ");
  const filled = filledWords(result.filled);
  const own = filled.length > 0 ? WORDS.filledWith({ rules, boxes: filled }) : rules;
  const theirs = filledWords(result.opponent ?? {});
  return theirs.length > 0 ? WORDS.opponentFilled({ card: own, boxes: theirs }) : own;
}

/** In the card's own folder, with `more` and any unusual rule in its name. */
export function cardFileName(
  result: OfACard,
  name: string,
  more: () => string[] = () => [],
): string {
  const { rules } = result;
  const { dice, faces, dieNames, rerolls, joker = "forced", fiveAlike = true } = rules;
  const hasUsualDice = dice === 5 && faces.length === 6 && !dieNames;
  return variantName(`${slugOf(rules.name) || "card"}/${name}`, () => [
    ...more(),
    ...hasUsualDice ? [] : [cupWords(rules)],
    ...rerolls === 2 ? [] : [GENERAL_WORDS.rerolls({ count: rerolls })],
    ...joker === "forced" ? [] : [WORDS[`joker:${joker}`]()],
    ...fiveAlike ? [] : [WORDS["fiveAlike:false"]()],
    ...result.aim === "target" ? [`target ${result.target}`] : [],
    ...filledWords(result.filled),
    ...result.opponent ? ["against", ...filledWords(result.opponent)] : [],
  ]);
}
