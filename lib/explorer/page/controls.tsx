/** The inputs that the views share. */
import type { ComponentChildren, VNode } from "preact";
import type { Field } from "../messages.ts";
import { CHOICES, itemsOf, type QuestionOf, type View } from "../question.ts";

export interface Fault {
  field: Field;
  message: string;
}

export interface ViewProps<V extends View> {
  question: QuestionOf<V>;
  /** A change that is `typed` joins the one before it in the browser's history. */
  change(changes: Partial<QuestionOf<V>>, typed?: boolean): void;
  fault?: Fault;
}

interface GroupProps {
  legend: string;
  field?: Field;
  fault?: Fault;
  children: ComponentChildren;
}

/** A group of inputs, with its error beside it. */
export function Group({ legend, field, fault, children }: GroupProps): VNode {
  const error = fault && fault.field === field && sentence(fault.message);
  return (
    <fieldset>
      <legend>{legend}</legend>
      {children}
      {error && <p class="error" role="alert">{error}</p>}
    </fieldset>
  );
}

/** The solvers word their errors for a command line. */
function sentence(message: string): string {
  const plain = message.replaceAll("--layout", "Layout").replaceAll("--columns", "Columns");
  return plain.replace(/^./, (letter) => letter.toUpperCase()).replace(/\.?$/, ".");
}

interface SelectProps {
  label: string;
  value: string;
  choices: readonly string[];
  /** What to call the choices, where that is not what they are. */
  names?: Readonly<Record<string, string>>;
  onPick(value: string): void;
}

export function Select({ label, value, choices, names = {}, onPick }: SelectProps): VNode {
  return (
    <label class="select">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onPick(currentTarget.value)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {Object.hasOwn(names, choice) ? names[choice] : choice}
          </option>
        ))}
      </select>
    </label>
  );
}

type Binding = Pick<SelectProps, "value" | "choices" | "onPick">;

/** Binds a `Select` to a key of the question. A pick makes the changes in `also` too. */
export function binder<V extends View>(
  { question, change }: ViewProps<V>,
): (key: keyof typeof CHOICES[V] & keyof QuestionOf<V>, also?: Partial<QuestionOf<V>>) => Binding {
  const choices = CHOICES[question.view] as Record<PropertyKey, readonly string[]>;
  return (key, also = {}) => ({
    value: question[key],
    choices: choices[key]!,
    onPick: (value) => change({ ...also, [key]: value }),
  });
}

/** A list with the item taken out, or else put in at the end. */
export function toggled(list: string, item: string): string[] {
  const items = itemsOf(list);
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

interface TicksProps {
  list: string;
  names: Readonly<Record<string, string>>;
  onPick(list: string): void;
}

export function Ticks({ list, names, onPick }: TicksProps): VNode {
  return (
    <div class="row">
      {Object.entries(names).map(([item, name]) => (
        <label key={item} class="tick">
          <input
            type="checkbox"
            checked={itemsOf(list).includes(item)}
            onChange={() => onPick(toggled(list, item).join(" "))}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
