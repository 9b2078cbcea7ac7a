/** Sliders and menus that choose one of several frames. */

export interface Control {
  label: string;
  values: readonly (number | string | boolean)[];
}

/**
 * Puts them at the top of `holder`. The last changes fastest in the number that `onPick` gets. This
 * is also run from its own source text, so it may use nothing outside itself.
 */
export function addControls(
  holder: HTMLElement,
  controls: readonly Control[],
  onPick: (frame: number) => void,
): void {
  const make = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    style: string = "",
  ): HTMLElementTagNameMap[Tag] => {
    const element = holder.ownerDocument.createElement(tag);
    element.style.cssText = style;
    return element;
  };
  const bar = make(
    "div",
    "display:flex;flex-wrap:wrap;gap:0 1.5em;max-width:90vw;font:16px system-ui,sans-serif",
  );
  const places = controls.map(() => 0);
  controls.forEach(({ label, values }, i) => {
    const isSlider = values.every((value) => typeof value === "number");
    const input = isSlider
      ? Object.assign(make("input", "min-width:0;height:2.5em"), {
        type: "range",
        min: "0",
        max: `${values.length - 1}`,
        value: "0",
      })
      : make("select", "min-width:0;height:2.25em;font:inherit");
    if (!isSlider) {
      input.append(...values.map((value, place) => new Option(`${value}`, `${place}`)));
    }
    const reading = make("b", "min-width:2em");
    const read = (): void => {
      places[i] = Number(input.value);
      if (isSlider) input.ariaValueText = reading.textContent = `${values[places[i]]}`;
    };
    input.ariaLabel = label;
    input.oninput = () => {
      read();
      onPick(places.reduce((frame, place, j) => frame * controls[j]!.values.length + place, 0));
    };
    read();
    const field = make(
      "label",
      "display:flex;align-items:center;gap:0.5em;max-width:100%;min-height:2.75em",
    );
    field.append(label, input, reading);
    bar.append(field);
  });
  // JupyterLab would take the arrow keys.
  bar.dataset.lmSuppressShortcuts = "true";
  bar.onkeydown = (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation();
  };
  holder.prepend(bar);
}
