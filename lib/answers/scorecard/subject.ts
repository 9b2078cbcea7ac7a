/** How charts and tables speak of a card. */
import { nameInWords } from "../../common/phrases.ts";
import { printable } from "../../common/text.ts";
import type { ScorecardRules } from "../../engines/scorecard/card.ts";
import type { Filled } from "../../engines/scorecard/filled.ts";
import { cupWords, readingWords } from "../dice_names.ts";
import { slugOf, variantName } from "../names.ts";
import { rareChance } from "../rolls/notes.ts";
import { WORDS as GENERAL_WORDS } from "../words.ts";
import { WORDS } from "./words.ts";

/** What any result says of its card. */
interface OfACard {
  rules: ScorecardRules;
  filled: Filled;
}

function filledWords({ filled }: OfACard): string[] {
  return Object.entries(filled).map(([box, points]) => `${printable(nameInWords(box))} ${points}`);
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
  const filled = filledWords(result);
  return filled.length > 0 ? WORDS.filledWith({ rules, boxes: filled }) : rules;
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
    ...filledWords(result),
  ]);
}
