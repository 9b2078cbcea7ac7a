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

export interface Pointer {
  /** Puts a ring on a cell, or takes it away. */
  mark(cell?: Chosen): void;
  remove(): void;
}

/**
 * `figure` is a positioned element that holds just the picture. A click, Enter or a step by touch
 * calls `onPick`. This is also run from its own source text, so it may use nothing outside itself.
 */
export function answerPointer(
  figure: HTMLElement,
  grids: readonly PlacedGrid[],
  onPick?: (chosen: Chosen) => void,
): Pointer {
  const GAP = 14;
  const STEPS = { ArrowLeft: "←", ArrowDown: "↓", ArrowUp: "↑", ArrowRight: "→" };
  const add = (parent: HTMLElement, style: string, tag = "div"): HTMLElement => {
    const element = parent.appendChild(figure.ownerDocument.createElement(tag));
    element.style.cssText = `box-sizing:border-box;${style}`;
    return element;
  };
  const ring = "position:absolute;pointer-events:none;transform:translate(-50%,-50%);" +
    "box-shadow:0 0 0 2px #fff;scroll-margin:40px;";
  const marker = add(
    figure,
    `${ring}min-width:15px;min-height:15px;border:3px solid #000;border-radius:50%`,
  );
  const cursor = add(figure, `${ring}min-width:11px;min-height:11px;border:2px solid #1f2328`);
  const readout = add(
    figure,
    "position:fixed;pointer-events:none;z-index:4;padding:6px 10px;border-radius:4px;" +
      "font:13px/1.5 sans-serif;background:#1f2328;color:#fff;border:1px solid #fff",
  );
  const tip = add(readout, "white-space:pre-wrap;overflow-wrap:anywhere");
  const stepper = add(readout, "pointer-events:auto;white-space:nowrap");
  marker.className = "marked-cell";
  cursor.className = "chosen-cell";
  tip.setAttribute("role", "tooltip");
  tip.setAttribute("aria-live", "polite");
  marker.hidden =
    cursor.hidden =
    readout.hidden =
    stepper.hidden =
      true;
  let chosen: Chosen | undefined;

  const moveTo = (element: HTMLElement, { panel, row, column }: Chosen): void => {
    const { box: [left, top, width, height], rows, columns } = grids[panel]!;
    element.style.left = `${100 * (left + width * (column + 0.5) / columns.length)}%`;
    element.style.top = `${100 * (top + height * (1 - (row + 0.5) / rows.length))}%`;
    element.style.width = `${100 * width / columns.length}%`;
    element.style.height = `${100 * height / rows.length}%`;
  };
  // Beside the cell for a mouse or the keys. After a tap it keeps to the far edge of the screen, with
  // its arrows outermost, so that they stay under the finger however its text changes.
  let isAtTop = false;
  const placeReadout = (): void => {
    const { clientWidth: width } = figure.ownerDocument.documentElement;
    const isDocked = !stepper.hidden;
    if (isDocked && isAtTop === (readout.firstChild === tip)) readout.append(readout.firstChild!);
    Object.assign(readout.style, {
      left: "0",
      top: "0",
      width: isDocked ? "340px" : "max-content",
      maxWidth: `${width - GAP}px`,
    });
    // Where that put it, since JupyterLab's panels are their own frame for what is fixed.
    const origin = readout.getBoundingClientRect();
    const cell = cursor.getBoundingClientRect();
    const centred = (isDocked ? width : 2 * cell.left + cell.width) / 2 - origin.width / 2;
    const above = cell.top - GAP - origin.height;
    const docked = isAtTop ? GAP : innerHeight - GAP - origin.height;
    const top = isDocked ? docked : above >= Math.max(0, origin.top) ? above : cell.bottom + GAP;
    const left = Math.max(Math.max(0, origin.left), Math.min(width - origin.width, centred));
    Object.assign(readout.style, { left: `${left - origin.left}px`, top: `${top - origin.top}px` });
  };
  const choose = (next?: Chosen, reveal = false): void => {
    readout.hidden = cursor.hidden = !next;
    if (!next) return;
    chosen = next;
    const { rows, columns, lines } = grids[next.panel]!;
    const details = lines.map(({ texts, cells }) =>
      texts[cells[next.row * columns.length + next.column]!]
    );
    tip.textContent = [rows[next.row], columns[next.column], ...details].join("\n");
    moveTo(cursor, next);
    if (reveal) cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
    placeReadout();
  };
  const step = (key: string, size: number): void => {
    const { panel, row, column } = chosen ?? { panel: 0, row: 0, column: 0 };
    const { rows, columns } = grids[panel]!;
    const moved = (place: number, less: string, more: string, { length }: string[]): number => {
      const change = key === more ? size : key === less ? -size : 0;
      return Math.max(0, Math.min(length - 1, place + change));
    };
    choose({
      panel,
      row: moved(row, "ArrowDown", "ArrowUp", rows),
      column: moved(column, "ArrowLeft", "ArrowRight", columns),
    }, true);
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
  const isOnStepper = ({ target }: Event): boolean => stepper.contains(target as Node);

  for (const [key, arrow] of Object.entries(STEPS)) {
    const style = "width:25%;height:40px;padding:0;border:1px solid #fff;border-radius:4px;" +
      "background:none;color:#fff;font:18px sans-serif;touch-action:manipulation";
    const button = Object.assign(add(stepper, style, "button"), {
      textContent: arrow,
      tabIndex: -1,
    });
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => {
      step(key, 1);
      onPick?.(chosen!);
    };
  }
  figure.tabIndex = 0;
  let isTouch = false;
  figure.onpointermove = figure.onpointerdown = (event) => {
    isTouch = event.pointerType === "touch";
    // A finger may be scrolling, so it chooses only when it has tapped.
    if (isTouch || isOnStepper(event)) return;
    stepper.hidden = true;
    choose(under(event));
  };
  figure.onpointerleave = ({ pointerType }) => pointerType === "touch" || choose();
  figure.onblur = () => choose();
  figure.onclick = (event) => {
    if (isOnStepper(event)) return;
    stepper.hidden = !isTouch;
    isAtTop = event.clientY > innerHeight / 2;
    // A click's position is rounded to whole pixels, so it can miss the cell that a mouse chose.
    if (isTouch) choose(under(event));
    if (under(event) && chosen) onPick?.(chosen);
  };
  figure.onkeydown = (event) => {
    if (event.key === "Enter" && chosen) onPick?.(chosen);
    else if (event.key === "Escape") choose();
    else if (event.key === "PageDown" && grids.length > 1) {
      choose({ panel: ((chosen?.panel ?? 0) + 1) % grids.length, row: 0, column: 0 }, true);
    } else if (event.key in STEPS) step(event.key, event.shiftKey ? 10 : 1);
    else return;
    // JupyterLab would move to another cell.
    event.preventDefault();
    event.stopPropagation();
  };
  return {
    mark(cell): void {
      marker.hidden = !cell;
      if (cell) moveTo(marker, chosen = cell);
    },
    remove: () => [marker, cursor, readout].forEach((element) => element.remove()),
  };
}
