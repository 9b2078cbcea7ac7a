import { speak } from "../../lib/common/phrases.ts";
import { toTable } from "../../lib/notebook/exhibits.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { assert, assertEquals } from "../assert.ts";
import { sweep } from "../support.ts";
import { everyExhibit } from "./examples.ts";

function describeAll() {
  return everyExhibit().map(toTable).map(({ name, title, rows }) => (
    { name, title, header: [...csvChunks(rows.slice(0, 1))].join("").split("\n")[0] }
  ));
}

sweep("Korean changes titles, and no file name or CSV heading", () => {
  const english = describeAll();
  speak("ko");
  try {
    const korean = describeAll();
    assert(korean.filter(({ title }, i) => title !== english[i]!.title).length > 30);
    assertEquals(
      korean.map(({ name, header }) => [name, header]),
      english.map(({ name, header }) => [name, header]),
    );
  } finally {
    speak("en");
  }
});
