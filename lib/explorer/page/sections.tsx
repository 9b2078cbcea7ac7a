/** The evidence under a verdict: its tables, charts and notes. */
import type { VNode } from "preact";
import { SCREEN } from "../words.ts";
import type { Question } from "../question.ts";
import { ChartView, type MapDeal } from "./chart.tsx";
import { Tick } from "./controls.tsx";
import { useKept } from "./kept.ts";
import type { Shown } from "./solver.ts";
import type { Explorer } from "./state.ts";
import { TableView } from "./table.tsx";

/** The sections in the order that they are shown, whichever is ready first. */
// deno-fmt-ignore
const ORDER = [
  "keeps", "fairness", "map",
  "options",
  "advice", "likely", "theirs", "odds", "outcomes", "bounds",
  "teams", "selection", "duels", "heatmap", "read",
  "summary", "distribution", "curves", "unsaved",
];

function placeOf({ id }: Shown): number {
  return ORDER.indexOf(id.replace(/-\d+$/, ""));
}

export function Evidence(
  { explorer, question }: { explorer: Explorer; question: Question },
): VNode {
  const [isExact, setExact] = useKept("exact", false);
  const sections = explorer.sectionsOf().filter((section) => placeOf(section) >= 0)
    .sort((x, y) => placeOf(x) - placeOf(y) || x.id.localeCompare(y.id));
  const hasFractions = sections.some((section) =>
    section.kind === "table" && section.rows.some(({ cells }) => cells.some(({ exact }) => exact))
  );
  return (
    <>
      {hasFractions && (
        <Tick
          label={SCREEN.showFractions()}
          checked={isExact}
          onToggle={() => setExact(!isExact)}
        />
      )}
      {sections.map((section) => (
        <section key={section.id} id={section.id} aria-busy={section.stale}>
          {section.kind === "note" && <p class="hint">{section.text}</p>}
          {section.kind === "table" && <TableView section={section} isExact={isExact} />}
          {section.kind === "chart" && (
            <ChartView
              section={section}
              deal={section.stale ? undefined : dealIn(explorer, question)}
            />
          )}
        </section>
      ))}
    </>
  );
}

function dealIn(explorer: Explorer, question: Question): MapDeal | undefined {
  if (question.view !== "dice") return undefined;
  const [own, other] = question.player === "A" ? ["a", "b"] as const : ["b", "a"] as const;
  return {
    mine: question[own],
    theirs: question[other],
    onPick: (mine, theirs) => explorer.ask({ ...question, [own]: mine, [other]: theirs }, "dice"),
  };
}
