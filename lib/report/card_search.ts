/** A box that finds a hand of the Sutda sheet by its cards or its name. */
import { percent } from "../answers/cells.ts";
import type { Row } from "../answers/table.ts";
import { Fraction } from "../exact/fraction.ts";
import { CARD_NAMES, cardSpellings } from "../games/sutda/cards.ts";
import { spellingsOf, type SutdaName } from "../games/sutda/hands.ts";
import { scriptJson } from "../output/html.ts";

interface Listed {
  name: string;
  spellings: string[];
  pairs: string[][];
  shares: string[];
}

/** Nothing unless `rows` are the sheet's. */
export function cardSearchHtml(rows: readonly Row[]): string | undefined {
  if (typeof rows[0]?.madeOf !== "string" || !(rows[0].share instanceof Fraction)) return undefined;
  const hands = [...Map.groupBy(rows, ({ korean }) => korean).values()].map((own): Listed => ({
    name: `${own[0]!.korean} ${own[0]!.romanized} (${own[0]!.english})`,
    spellings: spellingsOf(own[0] as unknown as SutdaName),
    pairs: `${own[0]!.madeOf}`.split(", ").map((pair) => pair.split(" ")),
    shares: own.map(({ opponents, share }) =>
      `${percent(share as Fraction, 1)}\u00a0against\u00a0${opponents}`
    ),
  }));
  const spellings = [...cardSpellings()]
    .map(([spelling, cards]) => [spelling, cards.map((card) => CARD_NAMES[card])]);
  const data = scriptJson([hands, spellings]).slice(1, -1);
  return `<search>
<label>Find your hand by its cards or name <input type="search" placeholder="3 7, 3b 7a or 38광땡"></label>
<div aria-live="polite"></div>
<script>(${answerSearch})(document.currentScript.parentElement, ${data})</script>
</search>`;
}

/** Runs in the browser, from its own source text, so it may use nothing outside itself. */
function answerSearch(box: HTMLElement, hands: Listed[], spellings: [string, string[]][]): void {
  const cardsOf = new Map(spellings);
  const input = box.querySelector("input")!;
  const paragraph = (...parts: (Node | string)[]): HTMLElement => {
    const element = document.createElement("p");
    element.append(...parts);
    return element;
  };
  input.oninput = () => {
    const text = input.value.normalize("NFKC").toLowerCase().replace(/[+&/]/g, " ").trim();
    // `38` and `3광8광` are two cards each.
    const words = text.match(/(10|\d)[^\s,\d]*|[^\s,\d]+/g) ?? [];
    const typed = words.map((word) => cardsOf.get(word) ?? []);
    const fits = (pair: string[]): boolean => typed.every((cards, i) => cards.includes(pair[i]!));
    const areCards = typed.every((cards) => cards.length > 0);
    const named = hands.filter(({ spellings }) => spellings.includes(text.replace(/\s/g, "")));
    const found = named.length > 0
      ? named
      : hands.filter(({ name, pairs }) =>
        areCards ? pairs.some((pair) => fits(pair) || fits(pair.toReversed())) : name.includes(text)
      );
    const lines = found.map(({ name, pairs, shares }) => {
      const mean = pairs.length > 1 ? `, as a mean over its ${pairs.length} pairs of cards` : "";
      const heading = Object.assign(document.createElement("b"), { textContent: name });
      return paragraph(
        heading,
        ` Share of the pot by the number of opponents${mean}: ${shares.join(" · ")}`,
      );
    });
    if (lines.length === 0) lines.push(paragraph("No hand has those cards."));
    box.querySelector("div")!.replaceChildren(...words.length > 0 ? lines : []);
  };
}
