import stringWidth from "string-width";
import { parse } from "csv-parse/sync";
import { percent } from "../../lib/answers/cells.ts";
import { flatten } from "../../lib/answers/flatten.ts";
import { type Row, shownPart } from "../../lib/answers/table.ts";
import { Fraction } from "../../lib/mod.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { tableHtml } from "../../lib/output/html.ts";
import { textLines } from "../../lib/output/text.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";

const csv = (rows: Row[]) => [...csvChunks(rows)].join("");

Deno.test("CSV has a byte-order mark, snake_case headers and three columns for a probability", () => {
  assertEquals(
    csv([{ aHand: [1, 2], win: new Fraction(5, 9), wins: 2n ** 70n, face: -3 }, {
      aHand: [],
      win: new Fraction(0),
      wins: 0n,
      face: 0,
    }]),
    "\ufeffa_hand,win,win_numerator,win_denominator,wins,face\n1 2,0.555555555555556,5,9,1180591620717411303424,-3\n,0,0,1,0,0\n",
  );
});

Deno.test("CSV takes its columns from all the rows", () => {
  const rows = [{ p: null, q: 1 }, { p: new Fraction(1, 4), q: 2 }, { late: { x: "y" } }];
  assertEquals(
    csv(rows.map(flatten)),
    "\ufeffp,p_numerator,p_denominator,q,late_x\n,,,1,\n0.25,1,4,2,\n,,,,y\n",
  );
});

Deno.test("CSV keeps every row across chunks, and text as text", () => {
  const names = ["=1+1", "+x", "-x", "@x", "\t=x", 'a,"b"', "섯다"];
  const records = parse(csv(Array.from({ length: 1400 }, (_, i) => ({ name: names[i % 7]! }))), {
    bom: true,
  });
  assertEquals([records.length, records.slice(-7).flat()], [1401, [
    "'=1+1",
    "'+x",
    "'-x",
    "'@x",
    "' =x",
    'a,"b"',
    "섯다",
  ]]);
});

Deno.test("names stay text in HTML and in a terminal", () => {
  const rows = [{ name: "<img src=x>&\u001b[31m\n" }];
  const html = tableHtml({ name: "x", title: "<script>", rows });
  assert(!/<img|<script/.test(html));
  assertStringIncludes(html, "&#60;img src=x&#62;&#38;");
  assertEquals([...textLines([{ rows }], stringWidth)], ["name\n", "<img src=x>&\ufffd[31m\n"]);
});

Deno.test("a table says when it is cut short, and lines up Hangul", () => {
  const part = shownPart({
    name: "x",
    title: "T",
    rows: [{ name: "땡", n: 1, x: 0 }, { name: "abc", n: 20, x: 0 }, { name: "", n: 0, x: 0 }],
    shown: 2,
    omitted: ["x"],
  });
  assertEquals([part.title, ...textLines([part], stringWidth)], [
    "T (first 2 of 3)",
    "name   n\n",
    "땡     1\n",
    "abc   20\n",
  ]);
});

Deno.test("only a certainty reads as 0% or 100%", () => {
  const chances = [[0, 1], [1, 1], [1, 1e6], [999_999, 1e6], [1, 1e15]].map(([n, d]) =>
    percent(new Fraction(n!, d!))
  );
  assertEquals(chances, ["0.00%", "100.00%", "0.0001%", "99.9999%", "just over 0%"]);
});
