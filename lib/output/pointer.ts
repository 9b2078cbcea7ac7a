/** Makes the picture of a deal map answer the pointer and the arrow keys. */
import type { Chart, HoverGrid } from "../answers/charts/chart.ts";
import type { Block } from "./svg/blocks.ts";

/** A grid, and where it lies as shares of the picture's width and height. */
export interface PlacedGrid extends HoverGrid {
  box: [left: number, top: number, width: number, height: number];
}

export interface Chosen {
  panel: number;
  row: number;
  column: number;
}

export function placedGrids({ hover, panels }: Chart, drawing: Block): PlacedGrid[] {
  return hover!().map((grid, i) => {
    const { width, height, marginLeft, marginRight, marginTop, marginBottom } = panels[i]!;
    const { x, y } = drawing.origins![i]!;
    const box: PlacedGrid["box"] = [
      (x + marginLeft!) / drawing.width,
      (y + marginTop!) / drawing.height,
      (width! - marginLeft! - marginRight!) / drawing.width,
      (height! - marginTop! - marginBottom!) / drawing.height,
    ];
    return { ...grid, box };
  });
}

/**
 * `figure` is a positioned element that holds just the picture. `marked` stays marked, and a click
 * or Enter calls `onPick`. This is also run from its own source text, so it may use nothing outside
 * itself.
 */
export function answerPointer(
  figure: HTMLElement,
  grids: readonly PlacedGrid[],
  marked?: Chosen,
  onPick?: (chosen: Chosen) => void,
): void {
  const add = (style: string): HTMLElement => {
    const element = figure.appendChild(figure.ownerDocument.createElement("div"));
    element.style.cssText = `position:absolute;pointer-events:none;box-sizing:border-box;${style}`;
    element.hidden = true;
    return element;
  };
  const ring =
    "min-width:11px;min-height:11px;transform:translate(-50%,-50%);box-shadow:0 0 0 2px #fff;";
  const cursor = add(`${ring}border:2px solid #1f2328`);
  const tip = add(
    "white-space:pre-wrap;width:max-content;max-width:100%;padding:6px 10px;border-radius:4px;" +
      "font:13px/1.5 sans-serif;background:#1f2328;color:#fff;border:1px solid #fff;z-index:1",
  );
  cursor.className = "chosen-cell";
  tip.setAttribute("role", "tooltip");
  tip.setAttribute("aria-live", "polite");
  let chosen = marked;

  const moveTo = (element: HTMLElement, { panel, row, column }: Chosen): [x: number, y: number] => {
    const { box: [left, top, width, height], rows, columns } = grids[panel]!;
    const x = left + width * (column + 0.5) / columns.length;
    const y = top + height * (1 - (row + 0.5) / rows.length);
    element.hidden = false;
    element.style.left = `${100 * x}%`;
    element.style.top = `${100 * y}%`;
    element.style.width = `${100 * width / columns.length}%`;
    element.style.height = `${100 * height / rows.length}%`;
    return [x * figure.clientWidth, y * figure.clientHeight];
  };
  const choose = (next?: Chosen): void => {
    tip.hidden = cursor.hidden = !next;
    if (!next) return;
    chosen = next;
    const { rows, columns, lines } = grids[next.panel]!;
    const details = lines.map(({ texts, cells }) =>
      texts[cells[next.row * columns.length + next.column]!]
    );
    tip.textContent = [rows[next.row], columns[next.column], ...details].join("\n");
    const [x, y] = moveTo(cursor, next);
    tip.style.left = "0";
    const room = figure.clientWidth - tip.offsetWidth;
    const above = y - tip.offsetHeight - 14;
    tip.style.left = `${Math.max(0, Math.min(room, x - tip.offsetWidth / 2))}px`;
    tip.style.top = `${above >= 0 ? above : y + 14}px`;
  };
  const under = ({ clientX, clientY }: MouseEvent): Chosen | undefined => {
    const frame = figure.getBoundingClientRect();
    const x = (clientX - frame.left) / frame.width;
    const y = (clientY - frame.top) / frame.height;
    return grids.map(({ box: [left, top, width, height], rows, columns }, panel) => ({
      panel,
      column: Math.floor((x - left) / width * columns.length),
      row: Math.floor((top + height - y) / height * rows.length),
    })).find(({ panel, row, column }) => grids[panel]!.rows[row] && grids[panel]!.columns[column]);
  };

  if (marked) {
    const circle = "min-width:15px;min-height:15px;border:3px solid #000;border-radius:50%";
    const mark = add(ring + circle);
    mark.className = "marked-cell";
    moveTo(mark, marked);
  }
  figure.tabIndex = 0;
  figure.onpointermove = figure.onpointerdown = (event) => choose(under(event));
  figure.onpointerleave = ({ pointerType }) => pointerType === "touch" || choose();
  figure.onblur = () => choose();
  // A click's position is rounded to whole pixels, so it can miss the cell that the pointer chose.
  figure.onclick = (event) => under(event) && chosen && onPick?.(chosen);
  figure.onkeydown = (event) => {
    const { panel, row, column } = chosen ?? { panel: 0, row: 0, column: 0 };
    const { rows, columns } = grids[panel]!;
    const step = event.shiftKey ? 10 : 1;
    const moved = (place: number, less: string, more: string, { length }: string[]): number => {
      const change = event.key === more ? step : event.key === less ? -step : 0;
      return Math.max(0, Math.min(length - 1, place + change));
    };
    if (event.key === "Enter" && chosen) onPick?.(chosen);
    else if (event.key === "Escape") choose();
    else if (event.key === "PageDown") {
      choose({ panel: (panel + 1) % grids.length, row: 0, column: 0 });
    } else if (event.key.startsWith("Arrow")) {
      choose({
        panel,
        row: moved(row, "ArrowDown", "ArrowUp", rows),
        column: moved(column, "ArrowLeft", "ArrowRight", columns),
      });
    } else return;
    // JupyterLab would move to another cell.
    event.preventDefault();
    event.stopPropagation();
  };
}
