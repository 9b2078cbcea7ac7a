import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readNotebook } from "../../lib/files/notebooks.ts";
import { die } from "../../lib/mod.ts";
import { displayWith } from "../../lib/notebook/audience.ts";
import { say } from "../../lib/notebook/prose.ts";
import { articleHtml } from "../../lib/report/article.ts";
import { proseHtml } from "../../lib/report/markdown.ts";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { browserStep, clippedOn, PHONE, withPage } from "../system/browser.ts";
import { ODDSBOOK, outputOf, run, systemTest, writeNotebook } from "../system/support.ts";

const prose = (source: string, more = {}) => ({
  cell_type: "markdown",
  source,
  metadata: {},
  ...more,
});
const code = (source: string) => ({ cell_type: "code", source, metadata: {}, outputs: [] });
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const CELLS = [
  prose(
    "# A lesson <!-- the answer is 1 -->\n\nFirst <b>words</b> <!-- the answer is 7\n\nthe answer is 8 --> <script>document.title = 'ran'</script> [bad](javascript:alert(1)) [next](other.ipynb) [file](notes.txt)",
  ),
  code(`import { rolls, say, show, teams, vary } from "@oddsbook/oddsbook/notebook";
    const secretName = "<img src=x> $1 *a*";
    await say\`Second \${secretName}\`;
    await show({ title: "Third", rows: [Object.fromEntries([..."abcdefghij"].map((key) => [key, 1234567]))] });`),
  code(
    `const send = (type, text) => Deno.jupyter.broadcast(type, { data: { "text/plain": text }, metadata: {}, transient: { display_id: "x" } });
    await send("display_data", "the answer is old"); await send("update_display_data", "Newer"); console.log("Fourth")`,
  ),
  code("[5, 5]"),
  code('await Deno.jupyter.display({ "text/html": "<video>" }, { raw: true })'),
  prose("![kept](attachment:dot.png) ![far](https://example.org/far.png)", {
    attachments: { "dot.png": { "image/png": PIXEL } },
  }),
  prose("the answer is skipped", { metadata: { tags: ["skip-execution"] } }),
  prose("## Yours\n\nChange it.", { metadata: { tags: ["own-example"] } }),
  code(
    `await show(vary({ sides: [4, 6], other: ["d4", "d8"] }, ({ sides, other }) => teams.diceTable([\`d\${sides}\`, other])));`,
  ),
];

const plainly = (text: string) =>
  proseHtml(text, { linkFor: () => undefined, leaveOut: (what) => what });

const signsIn = (text: string) =>
  plainly(text).replace(/<annotation.*?<\/annotation>|<[^>]*>|\s/gs, "");

async function markdownOf(speak: () => Promise<void>) {
  let markdown = "";
  displayWith((data) => markdown = data["text/markdown"]!);
  try {
    await speak();
  } finally {
    displayWith((data) => console.log("%s", data["text/plain"]));
  }
  return markdown;
}

Deno.test("maths is typeset and never read as Markdown, and prices are no maths", () => {
  assertEquals(signsIn("$2*3*4$"), "2∗3∗4");
  assertEquals(signsIn("$$\nP(A)\n=\n1\n- P(B)\n$$"), "P(A)=1−P(B)");
  assertEquals(plainly("It costs $5 or $6."), "<p>It costs $5 or $6.</p>\n");
  assertEquals(signsIn("| in $ | in $ |\n|-|-|\n| $P(A|B)$ | $x$ |\n|$5|$6|"), "in$in$P(A∣B)x$5$6");
  assertEquals(signsIn("a ($) | b ($)\n-|-\n$P(A\\|B)$ | $|x|$"), "a($)b($)P(A∣B)∣x∣");
  assertEquals(signsIn("```\n| $a|b$ |\n```"), "|$a|b$|");
  assertStringIncludes(plainly("$\\overline{AB}$"), 'class="bar"');
});

Deno.test("maths brings no tag into an article, whether or not it can be read", () => {
  const source = "$\\href{x}{y} \\includegraphics{z}$ $<script>{$ $\\text{<script>}$";
  const page = articleHtml({
    title: "T",
    notebook: { cells: [prose(source)], metadata: {} },
    exhibits: new Map(),
    showsCode: false,
    hasTools: false,
    linkFor: () => undefined,
    onLeftOut: () => {},
  });
  const shown = /<main>(.*)<\/main>/s.exec(page)![1]!;
  assertStringIncludes(shown, "unreadable maths &#60;script");
  assert(!/<(img|a|script)\b/.test(shown));
});

Deno.test("maths that would be shown in part is named", () => {
  for (
    const slip of [
      "\\frac{1",
      "\\fraq{1}{2}",
      "50% + x",
      "x % + 1",
      "\\begin{array}{{c}}1\\end{array}",
    ]
  ) {
    for (const text of [`$${slip}$`, `$$${slip}$$`, `So $$${slip}$$ it is.`]) {
      assertStringIncludes(plainly(text), `the unreadable maths ${slip}`);
    }
  }
});

Deno.test("a value in the maths of a sentence stays whole", async () => {
  const p = die(4).chance(1);
  const signsOf = async (speak) => signsIn(await markdownOf(speak));
  assertEquals(await signsOf(() => say`$${p} = 1/4$, or ${p}`), "25.00%=1/4,or25.00%");
  assertEquals(await signsOf(() => say`$$\\frac{${p}}{2}$$`), "25.00%2");
  assertEquals(await signsOf(() => say`$${5} for ${"a_b"} or $${6}`), "$5fora_bor$6");
  assertStringIncludes(plainly(await markdownOf(() => say`$2^${12}$`)), "<mn>12</mn></msup>");
  assertStringIncludes(plainly(await markdownOf(() => say`$${[1, 2]}$`)), "1</mn><mtext>");
  assertEquals(await signsOf(() => say`$\\color{${"red"}}{${-3}}$`), "−3");
  assertEquals(await signsOf(() => say`\`$ a ${p}\` or \`$ b\``), "$a25.00%or$b");
  assertEquals(await signsOf(() => say`$${5} at ${p} on ${"Bob's"}, \\$`), "$5at25.00%onBob's,$");
});

Deno.test("a bold chance may run into a Korean particle", async () => {
  const markdown = await markdownOf(() =>
    say`확률은 **${die(4).chance(1)}**입니다. $\\frac{1}{4}$`
  );
  assertStringIncludes(plainly(markdown), "<strong>25.00%</strong>입니다");
  assertStringIncludes(plainly(markdown), "<mfrac>");
});

systemTest(
  "a notebook is an article, with its code only when that is asked for",
  async (folder, t) => {
    const [lesson, other] = [join(folder, "lesson.ipynb"), join(folder, "other.ipynb")];
    Deno.writeTextFileSync(lesson, JSON.stringify({ cells: CELLS, metadata: {} }));
    Deno.writeTextFileSync(other, JSON.stringify({ cells: [], metadata: {} }));
    const exportTo = (out: string, ...more: string[]) =>
      run(Deno.execPath(), [...ODDSBOOK, "export", "--out", join(folder, out), ...more]);
    const read = (path: string) => Deno.readTextFileSync(join(folder, path));
    const { errors } = await exportTo("plain", lesson, other);
    assertStringIncludes(
      errors,
      "lesson.ipynb, cell 5: its page cannot carry an output of type text/html.",
    );
    assertStringIncludes(
      errors,
      "cell 6: its page cannot carry the picture https://example.org/far.png.",
    );
    assertStringIncludes(errors, "cell 1: its page cannot carry the link to notes.txt.");
    assert(
      !/secretName|the answer is|playground.html|teams\./.test(read("plain/notebooks/lesson.html")),
    );
    assertStringIncludes(read("plain/team-dice/dice-by-sides-and-other.csv"), "\n6,d8,2,");

    await browserStep(
      t,
      "it reads in order on a phone, and its controls work by keyboard",
      () =>
        withPage(async (page) => {
          await page.goto(pathToFileURL(join(folder, "plain", "notebooks", "lesson.html")).href);
          const text = await page.locator("main").innerText();
          const places = [
            "First words <script>",
            "Second <img src=x> $1 *a*",
            "Third",
            "Newer",
            "Fourth",
            "[ 5, 5 ]",
            "Not on this page: an output",
            "Here is one example",
          ].map((part) => text.indexOf(part));
          assert(places.every((place, i) => place > (places[i - 1] ?? 0)), text);
          assertEquals(
            await page.locator("main > p a[href]").evaluateAll((links) =>
              links.map((link) => link.getAttribute("href"))
            ),
            ["../notebooks/other.html"],
          );
          assertEquals(
            [await page.title(), await page.locator("img").count(), await clippedOn(page)],
            ["A lesson", 1, []],
          );
          assertEquals(await page.locator(".stacked td").last().getAttribute("data-heading"), "j");
          await page.getByRole("slider").press("ArrowRight");
          await page.getByRole("combobox").press("ArrowDown");
          const shown = await page.locator("table").last().innerText();
          assert(shown.includes("d6") && shown.includes("d8") && !shown.includes("d4"), shown);
        }, PHONE),
    );

    await exportTo("plain", "--code", lesson);
    assertStringIncludes(read("plain/notebooks/lesson.html"), "const secretName");
    assertStringIncludes(read("plain/notebooks/lesson.html"), "playground.html#program=");
    assertStringIncludes(read("plain/index.html"), 'href="notebooks/other.html"');
  },
);

systemTest("a flood of prints and displays comes out whole and in order", async (folder) => {
  const path = writeNotebook(folder, "flood", [`import { say } from "@oddsbook/oddsbook/notebook";
    const ways = [console.log, console.error, Deno.jupyter.display, (text) => say\`\${text}\`];
    for (let i = 0; i < 600; i++) await ways[i % 4](\`step \${i}\`);`]);
  await outputOf(Deno.execPath(), ["task", "notebooks", "--refresh", "--out", folder, path]);
  const saved = readNotebook(path).cells[0].outputs.map(({ text, data }) =>
    text ?? data["text/plain"]
  );
  const steps = Array.from({ length: 600 }, (_, i) => `step ${i}`);
  for (const text of [`${saved}`, Deno.readTextFileSync(join(folder, "notebooks", "flood.html"))]) {
    assertEquals(text.match(/step \d+/g), steps);
  }
});

systemTest(
  "odd prints and displays are saved as a notebook that Jupyter can open",
  async (folder) => {
    const path = writeNotebook(folder, "odd", [
      'import other from "node:console"; other.log("a"); console.log("😀"[0]); other.log("b");',
      'await Deno.jupyter.display("<b>", { raw: true });',
      'await Deno.jupyter.broadcast("display_data", { data: { "text/plain": "c" } });',
    ]);
    const refresh = (path) => ["task", "notebooks", "--refresh", "--out", folder, path];
    await outputOf(Deno.execPath(), refresh(path));
    const [printed, raw, sent] = readNotebook(path).cells.map(({ outputs }) => outputs[0]);
    assertEquals(printed.text, ["a\n", "\ufffd\n", "b\n"]);
    assertStringIncludes(`${raw.data["text/plain"]}`, "<b>");
    assertEquals(sent.metadata, {});

    const empty = writeNotebook(folder, "empty", [
      'await Deno.jupyter.broadcast("display_data", {})',
    ]);
    const { errors } = await run(Deno.execPath(), refresh(empty));
    assertStringIncludes(errors, "cell 1: TypeError: a display_data message needs its data");
  },
);
