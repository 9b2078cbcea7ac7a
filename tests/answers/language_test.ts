import { layOut } from "../../lib/answers/columns.ts";
import { WORD_TEMPLATES } from "../../lib/answers/english.ts";
import { useLanguage } from "../../lib/common/phrases.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { assert, assertEquals } from "../assert.ts";
import { sweep } from "../support.ts";
import { everyExhibit } from "./examples.ts";

/** A language in which every phrase stands in guillemets. */
const MARKED = {
  ...Object.fromEntries(
    Object.entries(WORD_TEMPLATES).map(([key, text]) => [`word.${key}`, `«${text}»`]),
  ),
  "column.win": "«win»",
};

function describeAll() {
  return everyExhibit().map(toTable).map((table) => ({
    name: table.name,
    title: table.title,
    subtitle: table.subtitle ?? "",
    header: [...csvChunks(table.rows.slice(0, 1))].join("").split("\n")[0],
    labels: layOut(table.rows.slice(0, 1)).map(({ label }) => label),
  }));
}

sweep("another language changes every title, and no file name or CSV heading", () => {
  const english = describeAll();
  useLanguage(MARKED);
  try {
    const marked = describeAll();
    assertEquals(marked.filter(({ title }) => !title.startsWith("«")), []);
    // Outside the phrases there may be names and numbers, but no English.
    const unworded = marked.flatMap(({ title, subtitle }) =>
      `${title} ${subtitle}`.replace(/«.*»/, "").match(/\b(the|rules|of)\b/) ?? []
    );
    assertEquals(unworded, []);
    assertEquals(
      marked.map(({ name, header }) => [name, header]),
      english.map(({ name, header }) => [name, header]),
    );
    assert(marked.some(({ labels }) => labels.includes("«win»")));
  } finally {
    useLanguage({});
  }
});
