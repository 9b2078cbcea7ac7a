/** The sections of an answer. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { answerPointer, type Chosen } from "../../output/pointer.ts";
import type { ChartSection, Section, TableSection, TurnSection } from "../messages.ts";
import { download, imageUrl, pngOf } from "./download.ts";

/** What the reader can do with an answer. */
interface Actions {
  saveCsv(id: string): void;
  change(changes: Record<string, string>): void;
}

interface Props<S> extends Actions {
  section: S;
}

/** A `stale` section answers the question before, and is faded until its successor arrives. */
export function SectionView(
  { section, stale, ...actions }: Props<Section> & { stale: boolean },
): VNode {
  const ignore = (): void => {};
  const live = stale
    ? { saveCsv: ignore, change: section.kind === "turn" ? ignore : actions.change }
    : actions;
  return (
    <section id={section.id} aria-busy={stale}>
      {section.kind === "note" && <p>{section.text}</p>}
      {section.kind === "turn" && <Turn section={section} {...live} />}
      {section.kind === "table" && <Table section={section} {...live} />}
      {section.kind === "chart" && <Chart section={section} {...live} />}
    </section>
  );
}

function Turn({ section: { title, actions }, change }: Props<TurnSection>): VNode {
  return (
    <>
      <h2 aria-live="polite">{title}</h2>
      <div class="row">
        {actions.map(({ label, history }, i) => (
          <button
            key={i}
            type="button"
            class="primary"
            onClick={() => change({ history })}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function Table(
  { section: { id, title, subtitle, headings, rows }, saveCsv }: Props<TableSection>,
): VNode {
  const align = (column: number): string => headings[column]!.numeric ? "number" : "";
  return (
    <>
      <h2>{title}</h2>
      {subtitle && <p>{subtitle}</p>}
      <div class="scroll" tabIndex={0} role="region" aria-label={title}>
        <table>
          <thead>
            <tr>
              {headings.map(({ text }, i) => <th key={i} scope="col" class={align(i)}>{text}</th>)}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ best, cells }, row) => (
              <tr key={row} class={best ? "best" : ""}>
                {cells.map(({ text, exact }, i) => (
                  <td key={i} class={align(i)}>{text}{exact && <Exact text={exact} />}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <button type="button" onClick={() => saveCsv(id)}>CSV</button>
      </div>
    </>
  );
}

/** A fraction that wraps at its slash before it wraps inside a number. */
function Exact({ text }: { text: string }): VNode {
  return (
    <small>
      {text.split(/(?<=\/)/).map((part) => (
        <>
          {part}
          <wbr />
        </>
      ))}
    </small>
  );
}

function Chart({ section, saveCsv, change }: Props<ChartSection>): VNode {
  const { id, name, title, svg, width, map } = section;
  const [enlarged, setEnlarged] = useState(false);
  const figure = useRef<HTMLDivElement>(null);
  const url = useMemo(() => imageUrl(svg), [svg]);
  useLayoutEffect(() => {
    if (!map) return;
    const { grids, hands, marked } = map;
    const element = figure.current!;
    const pick = ({ row, column }: Chosen): void => change({ a: hands[row]!, b: hands[column]! });
    answerPointer(element, grids, marked, pick);
    return () => element.querySelectorAll("div").forEach((added) => added.remove());
  }, [map]);
  const toggle = (): void => setEnlarged(!enlarged);
  const saveSvg = (): void => download(`${name}.svg`, new Blob([svg], { type: "image/svg+xml" }));
  const savePng = async (): Promise<void> => download(`${name}.png`, await pngOf(svg));
  return (
    <>
      {map && (
        <p>
          The ring marks these two hands as opening rolls. Pick a cell to set the hands, or use the
          arrow keys and Enter.
        </p>
      )}
      <div class="scroll">
        <div
          ref={figure}
          class="figure"
          role={map && "application"}
          aria-label={map && title}
          style={{ width: enlarged ? width : "100%", maxWidth: width }}
        >
          <img src={url} alt={title} />
        </div>
      </div>
      <div class="row">
        <button type="button" class="enlarge" aria-pressed={enlarged} onClick={toggle}>
          Enlarge
        </button>
        <button type="button" onClick={saveSvg}>SVG</button>
        <button type="button" onClick={savePng}>PNG</button>
        <button type="button" onClick={() => saveCsv(id)}>CSV</button>
      </div>
    </>
  );
}
