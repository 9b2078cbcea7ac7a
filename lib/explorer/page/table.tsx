/** A table whose deciding column stays in view. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SCREEN } from "../words.ts";
import type { TableCell, TableSection } from "../messages.ts";
import { Downloads } from "./downloads.tsx";

export function TableView(
  { section, isExact }: { section: TableSection; isExact: boolean },
): VNode {
  const { title, subtitle, headings, rows } = section;
  const box = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => setScrolls(box.current!.scrollWidth > box.current!.clientWidth + 1));
  const classes = headings.map(({ numeric, decides }) =>
    [numeric && "number", decides && "decides"].filter(Boolean).join(" ")
  );
  return (
    <>
      <h2>{title}</h2>
      {subtitle && <p class="hint">{subtitle}</p>}
      {scrolls && <p class="hint more">{SCREEN.scrollForMore()}</p>}
      <div
        class="scroll"
        ref={box}
        tabIndex={scrolls ? 0 : undefined}
        role="group"
        aria-label={title}
      >
        <table>
          <thead>
            <tr>
              {headings.map(({ text }, i) => <th key={i} scope="col" class={classes[i]}>{text}
              </th>)}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ best, cells }, row) => (
              <tr key={row} class={best ? "best" : ""}>
                {cells.map((cell, i) => (
                  <td key={i} class={classes[i]}>
                    <CellView cell={cell} isExact={isExact} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Downloads section={section} />
    </>
  );
}

function CellView({ cell, isExact }: { cell: TableCell; isExact: boolean }): VNode {
  const { text, items, exact } = cell;
  if (items) {
    return <span class="group">{items.map((item, i) => <span key={i}>{`${item} `}</span>)}</span>;
  }
  // A fraction wraps at its slash before it wraps inside a number.
  const [top, bottom] = exact?.split(/(?<=\/)/) ?? [];
  return (
    <>
      {text}
      {exact && (
        <small hidden={!isExact}>
          {top}
          <wbr />
          {bottom}
        </small>
      )}
    </>
  );
}
